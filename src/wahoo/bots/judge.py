"""The value network's view of a position."""

from wahoo.engine.errors import WahooError
from wahoo.engine.position import Position


def pick_move(position: Position, level: str, seed: int) -> int:
    raise WahooError("The value network has no weights yet.")
