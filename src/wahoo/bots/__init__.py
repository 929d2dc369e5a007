"""Computer players. NumPy and Numba are loaded only when `hard`, `expert` or the simulator needs them."""

from wahoo.bots.levels import LEVELS, NETWORK_LEVELS, SUMMARIES, Bot, bot
from wahoo.bots.warmup import is_warm, unavailable_reason, warm_up

__all__ = ["LEVELS", "NETWORK_LEVELS", "SUMMARIES", "Bot", "bot", "is_warm", "unavailable_reason", "warm_up"]
