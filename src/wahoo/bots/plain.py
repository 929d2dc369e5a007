"""The evaluator's back end in plain Python. The engine plays the moves."""

import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import mul

from wahoo.bots.hole_facts import hole_facts
from wahoo.bots.network.features import Description, Race, describe, in_play
from wahoo.bots.network.inputs import MEASURE_NAMES, inputs_by_fact
from wahoo.bots.network.race import possible_rolls, race_of
from wahoo.bots.network.survey import survey_of
from wahoo.bots.network.weights import weights_for
from wahoo.engine.position import Position, state_of
from wahoo.engine.routes import RouteMap
from wahoo.engine.state import State
from wahoo.engine.turn import after_move, after_roll

_BITS = 22  # after the binary point
_ONE = 1 << _BITS

# How hard `expert` thinks here, which may be in a phone's browser.
_DOUBT = 0.03
_MOST_CANDIDATES = 3
_BUDGET = 300  # positions evaluated: unlike a time limit, this repeats exactly


def chances(positions: Sequence[Position]) -> list[list[float]]:
    return [list(_settled(state, state)) for state in map(state_of, positions)]


def roll_chances(positions: Sequence[Position]) -> list[list[list[float]]]:
    rolls = possible_rolls(positions[0].rules)
    return [
        [list(_settled(state, after_roll(state, dice))) for dice in rolls]
        for state in map(state_of, positions)
    ]


def best_move(position: Position) -> int:
    state = state_of(position)
    worth = [_settled(state, after_move(state, route))[state.turn] for route in state.routes]
    return worth.index(max(worth))


def searched_move(position: Position, seed: int) -> int:
    """The moves that come close to the best are judged again, by their mean over the next roll."""
    start, rolls = state_of(position), possible_rolls(position.rules)

    def worth(state: State) -> float:
        return _settled(start, state)[start.turn]

    ends = [max(_endings(start, after_move(start, route)), key=worth) for route in start.routes]
    best_first = sorted(range(len(ends)), key=lambda move: -worth(ends[move]))
    best = worth(ends[best_first[0]])
    doubt = _DOUBT * math.sqrt(best * (1 - best))  # the network errs less in a game that is nearly decided
    close: dict[object, int] = {}
    for move in best_first:
        if worth(ends[move]) > best - doubt and ends[move].places == start.places:
            close.setdefault(ends[move].identity(), move)

    outcomes: dict[int, list[State]] = {}
    work = 0
    for move in [*close.values()][:_MOST_CANDIDATES] if len(close) > 1 else ():
        rolled = [after_roll(ends[move], dice) for dice in rolls]
        work += len({ending.identity() for state in rolled for ending in _endings(start, state)})
        if work > _BUDGET:
            break
        outcomes[move] = rolled
    if len(outcomes) < 2:
        return best_first[0]
    return max(outcomes, key=lambda move: sum(map(mul, rolls.values(), map(worth, outcomes[move]))))


def _endings(start: State, state: State) -> Iterator[State]:
    """Every way to play out the roll, as far as the next side to finish."""
    if state.places != start.places or not state.routes:
        yield state
    else:
        for route in state.routes:
            yield from _endings(start, after_move(state, route))


def _settled(start: State, state: State) -> Sequence[float]:
    """The chances of the place that was open at `start`, once the roll is played out as well as can be."""
    if len(state.places) > len(start.places):
        return [float(arm in state.places[len(start.places)]) for arm in range(len(state.marbles))]
    if not state.routes:
        return _evaluated(state.route_map, race_of(state))
    endings = (_settled(start, after_move(state, route)) for route in state.routes)
    return max(endings, key=lambda ending: ending[state.turn])


@lru_cache(maxsize=2048)  # many rolls and orders of moves end alike
def _evaluated(route_map: RouteMap, race: Race) -> Sequence[float]:
    return _network(route_map).chances(race)


class _Lanes:
    """A row of fixed-point numbers, side by side in one long integer.

    Python scales and adds such a row in one operation, about ten times as fast as a list of floats.
    """

    def __init__(self, width: int) -> None:
        self._layout = struct.Struct(f"<{width}q")
        self._signs = int.from_bytes(self._layout.pack(*[-(2**63)] * width), "little")

    def packed(self, row: Iterable[float]) -> int:
        lanes = int.from_bytes(self._layout.pack(*(round(number * _ONE) for number in row)), "little")
        return (lanes ^ self._signs) - self._signs

    def rectified(self, products: int) -> list[int]:
        """A sum of packed rows times fixed-point numbers, unpacked, with 0 for what is negative."""
        lanes = ((products + self._signs) ^ self._signs).to_bytes(self._layout.size, "little")
        return [number >> _BITS if number > 0 else 0 for number in self._layout.unpack(lanes)]


class _Network:
    """The weights, fitted to one rule set."""

    def __init__(self, route_map: RouteMap) -> None:
        weights = weights_for(route_map.rules)
        self._holes, self._survey = hole_facts(route_map.rules), survey_of(route_map.rules)
        self._first, self._second = _Lanes(len(weights.side)), _Lanes(len(weights.bias))
        by_input = {name: self._first.packed(row) for name, row in weights.player.items()}
        self._measures = [by_input.get(name, 0) for name in MEASURE_NAMES]
        self._facts = [
            sum(round(value * _ONE) * by_input.get(name, 0) for name, value in inputs.items())
            for inputs in inputs_by_fact(route_map.rules)
        ]
        self._side = list(map(self._second.packed, weights.side))
        self._field = list(map(self._second.packed, weights.field))
        self._bias = self._second.packed(weights.bias) * _ONE
        self._score = [weight / _ONE for weight in weights.score]

    def chances(self, race: Race) -> list[float]:
        described, side_of = Description(), self._holes.side
        describe(self._holes, self._survey, race, described)
        units = {arm: self._units(described, arm) for arm in range(len(side_of)) if in_play(race, arm)}
        field = _mean_product(list(units.values()), self._field) + self._bias
        scores = {}
        for side in {side_of[arm] for arm in units}:
            own = _mean_product([units[arm] for arm in units if side_of[arm] == side], self._side)
            scores[side] = sum(map(mul, self._second.rectified(own + field), self._score))
        highest = max(scores.values())
        odds = {side: math.exp(score - highest) for side, score in scores.items()}
        total = sum(odds.values())
        return [odds.get(side, 0) / total for side in side_of]

    def _units(self, described: Description, arm: int) -> list[int]:
        measured = zip(described.measures[arm], self._measures, strict=True)
        total = sum([round(measure * _ONE) * row for measure, row in measured if measure])
        return self._first.rectified(total + sum([self._facts[fact] for fact in described.facts[arm]]))


def _mean_product(players: list[list[int]], rows: list[int]) -> int:
    """The mean of some players' units, times a matrix."""
    count = len(players)
    totals = map(sum, zip(*players, strict=True)) if count > 1 else players[0]
    return sum([total // count * row for total, row in zip(totals, rows, strict=True) if total])


_network = lru_cache(maxsize=16)(_Network)
