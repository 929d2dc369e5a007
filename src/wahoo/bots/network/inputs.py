"""The network's inputs, by name. Weights know them by these names, so a name never changes its meaning.

A player is described by some *measures*, which are numbers, and some *facts*, such as "a marble on 12".
Under one rule set each fact stands for a fixed sum of general inputs, such as "nine rolls from home".
So a back end multiplies those out once, and then only adds up a row for each fact.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from wahoo.bots.hole_facts import ARMS, HOLES, MARBLES, hole_facts
from wahoo.bots.network.survey import STRETCHES, survey_of
from wahoo.engine.board import BASE, CENTER, HOME, hole_name, on_track
from wahoo.engine.dice import FACES
from wahoo.engine.option_kinds import Choice
from wahoo.engine.options import OPTIONS
from wahoo.engine.routes import route_map_of
from wahoo.engine.rules import Rules, option_values
from wahoo.engine.turn import earned_by

Inputs = dict[str, float]

_RISKS = ("before-turn", "after-turn", "this-turn", "soon", "some-time", "from-bases")
_SHOTS = ("first", "second", "soon", "some-time")
MEASURE_NAMES = (
    *("rolls-to-home", "dice-to-go", "lead-over-best", "lead-over-mean", "lead-over-partner", "partner-home"),
    *("playable", "blocked", "crowded", "waiting", "owed-a-turn", "on-extra-turn", "worst-risk", "best-shot"),
    *(f"risk-{when}{by}" for when in _RISKS for by in ("", "*stake", "*stake*stake")),
    *(f"shot-{when}{by}" for when in _SHOTS for by in ("", "*stake", "*stake*leader")),
    *(f"traffic={stretch}" for stretch in range(STRETCHES + 1)),  # the last is the center
    *(f"full-bases={third}" for third in range(3)),
    *(f"best-gain={die}" for die in FACES),
    *("movable", "lead-stake", "rear-to-go", "nearness", "favor"),
    *("shot-now*stake*favor", "shot-later*stake*favor"),
    *("streak", "penalty-after-two", "penalty-after-one"),
)
MEASURES = len(MEASURE_NAMES)

# Facts are numbered. A player has the hole of each marble, and one of each kind below.
HOME_ROWS = HOLES  # which holes of home are filled
BASE_ROWS = HOME_ROWS + 2 ** len(HOME)  # how many marbles wait in base
ORDER_ROWS = BASE_ROWS + MARBLES + 1  # how many turns come before the player's
PLAYERS_ROWS = ORDER_ROWS + ARMS + 1  # how many play
ROWS = PLAYERS_ROWS + ARMS + 1
FACTS = MARBLES + 4


@lru_cache(maxsize=32)
def inputs_by_fact(rules: Rules) -> list[Inputs]:
    """The general inputs that each fact stands for."""
    by_hole: list[Inputs] = [{} for _ in range(HOLES)]
    for hole in route_map_of(rules).board.holes:
        by_hole[hole] = {name: value for name, value in _of_hole(rules, hole).items() if value}
    options = _of_options(rules)
    return [
        *by_hole,
        *(_of_home(rules, filled) for filled in range(BASE_ROWS - HOME_ROWS)),
        *({f"in-base={count}": 1.0} for count in range(MARBLES + 1)),
        *({f"order={turns}": 1.0} for turns in range(ARMS + 1)),
        *({f"players={count}": 1.0} | options for count in range(ARMS + 1)),
    ]


def _of_hole(rules: Rules, hole: int) -> Inputs:
    route_map, to_go = route_map_of(rules), hole_facts(rules).to_go
    board, idle = route_map.board, (survey_of(rules).rolls_to_home[hole] - to_go[hole]) / 4
    kinds = {route.kind for routes in route_map.routes[hole] for route in routes}
    inputs: Inputs = {
        "safe": hole in route_map.safe,
        "can-ride": "ride" in kinds,
        "can-enter-center": "enter-center" in kinds or "place" in kinds,
        "idle-in-center": (hole == CENTER) * idle,
        "idle-in-base": (hole == BASE) * idle,
    }
    inputs |= _of_penalty(rules, hole)
    if hole != BASE and hole not in HOME:
        inputs |= _spread("to-go", to_go[hole] / to_go[BASE], 10)
    if hole in HOME:
        return inputs | {f"home-to-go={board.home[-1] - hole}": 1}
    if not on_track(hole):
        return inputs | {f"at={hole_name(hole)}": 1}
    return inputs | {
        f"past-start={hole}": hole < 7,
        f"before-door={board.door - hole}": board.door - hole < 12,
        f"past-corner={(hole - board.corners[0] + 6) % board.arm_holes - 6}": 1,
        "on-a-start": hole % board.arm_holes == 0,
        **_spread("along-track", hole / board.track, 9),
    }


def _of_penalty(rules: Rules, hole: int) -> Inputs:
    """Where three in a row comes often, a marble is worth much less until it is off the track."""
    route_map = route_map_of(rules)
    if route_map.three_in_a_row not in ("last-moved", "lead-marble"):
        return {}
    if on_track(hole):
        places = _spread("track", hole / route_map.board.track, 4)
    else:
        places = {"home" if hole in HOME else hole_name(hole): 1}
    risk = 3 * _chance_to_roll_again(rules) ** 3
    return {f"{route_map.three_in_a_row}*{place}": risk * share for place, share in places.items()}


@lru_cache(maxsize=32)
def _chance_to_roll_again(rules: Rules) -> float:
    return float(
        sum(bool(earned_by(rules, dice)) for dice in product(FACES, repeat=rules.dice))
        / len(FACES) ** rules.dice
    )


def _of_home(rules: Rules, filled: int) -> Inputs:
    """The last four holes are one pattern. A deeper home has a mouth before them."""
    last_four, mouth = divmod(filled, 2 ** (len(route_map_of(rules).board.home) - 4))
    return {f"home={last_four}": 1, "home-mouth": mouth}


def _spread(name: str, share: float, points: int) -> Inputs:
    """A number from 0 to 1, split between the two nearest of some evenly spaced points."""
    place = min(share, 1) * (points - 1)
    return {f"{name}={point}": max(0, 1 - abs(point - place)) for point in range(points)}


def _of_options(rules: Rules) -> Inputs:
    inputs: Inputs = {"rolls-again": _chance_to_roll_again(rules)}
    for name, value in option_values(replace(rules, head_start=False)).items():  # the marbles show that
        option = OPTIONS[name]
        if isinstance(value, tuple):
            inputs |= {f"{name}.count": len(value) / 2} | {f"{name}={face}": 0.5 for face in value}
        elif isinstance(option, Choice) and option.applies(rules):
            inputs[f"{name}={value}"] = 1
    return inputs
