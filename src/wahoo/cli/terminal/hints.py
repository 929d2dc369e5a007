"""A hint for the move at hand."""

from wahoo import bots
from wahoo.engine.position import Position


def hint(position: Position) -> str:
    move = bots.bot("medium", seed=0)(position)
    return f"Hint: medium would play {position.legal_moves().index(move) + 1}."
