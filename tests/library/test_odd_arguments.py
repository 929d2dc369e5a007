"""Whatever is passed to the library, it works or raises `WahooError`."""

from decimal import Decimal
from functools import reduce

import numpy as np
import pytest

import wahoo
from wahoo import Game, Player, Position, Rules

RULES = Rules()
START = Position.start(RULES, players=2)
MARBLES = ["B B B B", "-", "B B B B", "-"]
PLAYERS = {0: Player("Ann"), 2: Player("Jo")}
ROLL_OFF = [{0: 6, 2: 1}]
HUGE, DEEP = 10**5000, reduce(lambda inner, _: [inner], range(5000), [])
ODDITIES = [
    *(HUGE, -HUGE, [HUGE], {HUGE: HUGE}, str(10**4000) * 2, DEEP, [DEEP] * 4, {0: DEEP, 2: DEEP}),
    *(
        None,
        True,
        1.5,
        float("nan"),
        1j,
        Decimal(1),
        b"\xff",
        "\0",
        "\ud800",
        "",
        (),
        {},
        object(),
        np.eye(2),
    ),
]
CALLS = {
    **{
        name: lambda odd, name=name: Rules(**{name: odd})
        for name in ("arms", "start_on", "partners", "arrows")
    },
    "preset": Rules.preset,
    "load_rules": wahoo.load_rules,
    "start rules": Position.start,
    "start players": lambda odd: Position.start(RULES, odd),
    "setup marbles": lambda odd: Position.setup(RULES, odd),
    "setup turn": lambda odd: Position.setup(RULES, MARBLES, odd),
    "parse": lambda odd: Position.parse(RULES, odd),
    "marbles": START.marbles,
    "roll": START.roll,
    "play": START.roll(6).play,
    "describe": START.roll(6).describe,
    "name": Player,
    "level": lambda odd: Player("Ann", odd),
    "game rules": lambda odd: Game(odd, PLAYERS, ROLL_OFF),
    "game players": lambda odd: Game(RULES, odd, ROLL_OFF),
    "game roll-off": lambda odd: Game(RULES, PLAYERS, odd),
    "game round": lambda odd: Game(RULES, PLAYERS, [odd]),
    "game title": lambda odd: Game(RULES, PLAYERS, ROLL_OFF, odd),
    "read_record": wahoo.read_record,
    "write_record": wahoo.write_record,
    "chances": wahoo.chances,
    "bot level": wahoo.bot,
    "bot seed": lambda odd: wahoo.bot("easy", odd),
    "bot position": wahoo.bot("easy"),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_an_odd_argument_raises_nothing_else(call):
    messages = []
    for odd in ODDITIES:
        try:
            call(odd)
        except wahoo.WahooError as error:
            messages.append(str(error))
    assert messages
    assert max(map(len, messages)) < 400
