"""Computer players, and the evaluator that gives them and the coach each side's chances."""

from wahoo.bots.levels import LEVELS, NETWORK_LEVELS, SUMMARIES, Bot, bot, level_summaries

__all__ = ["LEVELS", "NETWORK_LEVELS", "SUMMARIES", "Bot", "bot", "level_summaries"]
