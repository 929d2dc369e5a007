"""Wahoo, the marble race game, under any house rules."""

from wahoo.bots import bot
from wahoo.engine.errors import IllegalMoveError, PositionError, RecordError, RulesError, WahooError
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.players import Player
from wahoo.engine.position import Position
from wahoo.engine.rules import Rules
from wahoo.formats.house_rules import load_rules
from wahoo.formats.record import read_record, write_record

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
    "load_rules",
    "read_record",
    "write_record",
]
