"""The game that plays itself on the first page: a real one, the same every time, cut down to its moves."""

import random
from functools import cache
from typing import NamedTuple

from wahoo import bots
from wahoo.engine.position import Position, state_of
from wahoo.engine.rules import PRESETS
from wahoo.tables.views.happenings import step_happenings
from wahoo.tables.views.holes import BoardView, board_view
from wahoo.tables.views.view import marbles_view

_SEED = 3


class ShownMove(NamedTuple):
    """`routes` each begin where a marble stands: the one that moves, and then any that it captures."""

    arm: int
    die: int | None
    routes: list[list[int]]


class DemoGame(NamedTuple):
    """The page opens in mid-game, at `picture`, where `moves[first]` is next."""

    board: BoardView
    opening: list[list[int]]
    picture: list[list[int]]
    first: int
    moves: list[ShownMove]


@cache
def demo_game() -> DemoGame:
    rules, dice, choose = PRESETS["classic"].rules, random.Random(_SEED), bots.bot("medium", _SEED)
    position, moves, befores = Position.start(rules), [], []
    while not position.places:
        if position.phase == "roll":
            position = position.roll(dice.randint(1, 6))
            continue
        before, move = position, choose(position)
        position = before.play(move)
        events = step_happenings(before, move, position, [""] * rules.arms)
        if routes := [[event["source"], *event["route"]] for event in events if "route" in event]:
            moves.append(ShownMove(before.turn, move.die, routes))
            befores.append(state_of(before))
    first = len(moves) // 2
    return DemoGame(board_view(rules), marbles_view(befores[0]), marbles_view(befores[first]), first, moves)
