"""Wahoo, the marble race game, under any house rules."""

from importlib import import_module
from typing import TYPE_CHECKING

from wahoo.bots import bot
from wahoo.bots.winning import chances
from wahoo.engine.errors import IllegalMoveError, PositionError, RecordError, RulesError, WahooError
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.players import Player
from wahoo.engine.position import Position
from wahoo.engine.rules import Rules
from wahoo.formats.house_rules import load_rules
from wahoo.formats.record import read_record, write_record

__version__ = "1.2.0"

__all__ = [
    "Game",
    "IllegalMoveError",
    "Move",
    "Player",
    "Position",
    "PositionError",
    "RecordError",
    "Rules",
    "RulesError",
    "WahooError",
    "bot",
    "chances",
    "load_rules",
    "read_record",
    "write_record",
]


def _draw(position: Position) -> str:
    from wahoo.paper.position_picture import position_svg

    return position_svg(position)


# The drawing code is built on the engine, so a position is given its picture from here.
Position._repr_svg_ = _draw

if not TYPE_CHECKING:  # or type checkers would take any name for one of ours

    def __getattr__(name: str) -> object:
        """`wahoo.pettingzoo` needs an extra, so it is imported only when it is asked for."""
        if name == "pettingzoo":
            return import_module("wahoo.pettingzoo")
        raise AttributeError(f"module 'wahoo' has no attribute {name!r}")
