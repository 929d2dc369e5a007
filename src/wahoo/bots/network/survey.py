"""What the network's features need to know about one rule set, all of it drawn from the route map."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wahoo.bots.hole_facts import HOLES, dice_to_home, hole_facts, shortcuts_by_total
from wahoo.engine.board import BASE, CENTER
from wahoo.engine.dice import FACES
from wahoo.engine.players import partners_of
from wahoo.engine.routes import NO_DIE, RouteMap, route_map_of
from wahoo.engine.rules import Rules

STRETCHES = 8
_PATIENCE = 0.8  # how much a landing counts for each die that it lies further off

Row = list[float]  # [hole]


class Survey(NamedTuple):
    """A set of faces has bit d - 1 for the first route of a die d, and bit d + 5 for its others."""

    arms: int
    marbles: int
    side_size: int
    loses_lead_marble: bool  # to three in a row
    partner: list[int]  # [arm] the next of its side clockwise, which without partners is itself
    waiting_bit: list[int]  # [hole] for a corner on which a marble may have to wait
    rolls_to_home: Row
    stake: Row  # the share of the way from base to home that is done
    exposed: list[bool]  # [hole] to capture
    home_bit: list[int]  # [hole]
    stretch: list[int]  # [hole] which eighth of the track
    faces: list[int]  # [source] that have a route
    gain: list[list[float]]  # [source][die - 1] the most dice to home that the die saves
    blocked: list[list[int]]  # [source][own marble's hole] faces whose route it stops
    lands: list[list[int]]  # [hole][source] faces that land there
    chance: list[float]  # [six bits] that a roll shows one of these faces
    later: list[list[tuple[float, ...]]]  # [hole][source] of landing there this turn, soon, and some time


@lru_cache(maxsize=32)
def survey_of(rules: Rules) -> Survey:
    route_map, to_go, holes = route_map_of(rules), hole_facts(rules).to_go, range(HOLES)
    board = route_map.board
    faces, lands, blocked = [0] * HOLES, [[0] * HOLES for _ in holes], [[0] * HOLES for _ in holes]
    gain = [[0.0] * len(FACES) for _ in holes]
    for source, by_die in route_map.routes.items():
        for die in FACES:
            gain[source][die - 1] = max(
                (to_go[source] - to_go[route.target] for route in by_die[die]), default=0
            )
            for index, route in enumerate(by_die[die]):
                bit = 1 << (die - 1 if index == 0 else die + 5)
                faces[source] |= bit
                lands[route.target][source] |= bit
                for blocker in route.blockers if index < 2 else ():
                    blocked[source][blocker] |= bit
    return Survey(
        arms=rules.arms,
        marbles=rules.marbles,
        side_size=len(route_map.sides[0]),
        loses_lead_marble=route_map.three_in_a_row == "lead-marble",
        partner=[(*partners_of(rules, arm), arm)[0] for arm in range(rules.arms)],
        waiting_bit=_bits(route_map.ride_corners if rules.arrows == "next-turn" else ()),
        rolls_to_home=dice_to_home(route_map, idle_die=1),
        stake=[1 - dice / to_go[BASE] for dice in to_go],
        exposed=[(hole < board.track or hole == CENTER) and hole not in route_map.safe for hole in holes],
        home_bit=_bits(board.home),
        stretch=[min(hole * STRETCHES // board.track, STRETCHES) for hole in holes],
        faces=faces,
        gain=gain,
        blocked=blocked,
        lands=lands,
        chance=[1 - (1 - faces.bit_count() / len(FACES)) ** rules.dice for faces in range(64)],
        later=_later_landings(route_map, to_go),
    )


def _bits(holes: Iterable[int]) -> list[int]:
    bits = {hole: 1 << index for index, hole in enumerate(holes)}
    return [bits.get(hole, 0) for hole in range(HOLES)]


def _later_landings(route_map: RouteMap, to_go: Row) -> list[list[tuple[float, ...]]]:
    """How likely a lone marble is to land on each hole, with some die after its next."""
    rules, nothing = route_map.rules, [0.0] * HOLES
    lands = [[0.0] * HOLES for _ in range(HOLES)]  # [source][hole] that the next die offers the landing
    taken = {}  # [source][face] where a marble in a hurry goes
    for source, by_die in route_map.routes.items():
        offered = [[route.target for route in by_die[die]] for die in FACES]
        taken[source] = [min(some, key=to_go.__getitem__, default=source) for some in offered]
        for hole in (hole for some in offered for hole in set(some)):
            lands[source][hole] += 1 / len(FACES)

    # With two dice, any die may be followed by another.
    again = FACES if rules.dice == 2 else rules.again_on
    places = [hole for hole, by_die in route_map.routes.items() if by_die[NO_DIE]]
    this_turn, soon, some_time = [nothing] * HOLES, [nothing] * HOLES, [nothing] * HOLES
    for source, ends in taken.items():
        this_turn[source] = _per_face([nothing, *(lands[ends[die - 1]] for die in again)], 2 * rules.dice)
        this_turn[source][CENTER] += 2 * ((source in places) + sum(lands[source][hole] for hole in places))
        for _, targets in shortcuts_by_total(route_map, source):
            for hole in targets:
                this_turn[source][hole] += 2 / len(FACES) ** 2
        soon[source] = _per_face([lands[end] for end in ends], 2)
    onward = _ever_after(taken, soon, sorted(taken, key=to_go.__getitem__))
    for source, ends in taken.items():
        some_time[source] = _per_face([onward[end] for end in ends], 0.5)
    by_hole = (zip(*rows, strict=True) for rows in (this_turn, soon, some_time))
    return [list(zip(*columns, strict=True)) for columns in zip(*by_hole, strict=True)]


def _ever_after(taken: dict[int, list[int]], rows: list[Row], nearest_first: list[int]) -> list[Row]:
    """Each source's row, plus the fading rows of all the holes that the marble goes on to."""
    sums, change = rows.copy(), 1.0
    while change > 1e-5:
        change = 0.0
        for source in nearest_first:
            moved = _per_face(
                [[0.0] * HOLES, *(sums[end] for end in taken[source] if end != source)], _PATIENCE
            )
            leaving = 1 - _PATIENCE * taken[source].count(source) / len(FACES)
            row = [(here + beyond) / leaving for here, beyond in zip(rows[source], moved, strict=True)]
            change, sums[source] = max(change, sum(row) - sum(sums[source])), row
    return sums


def _per_face(rows: list[Row], weight: float) -> Row:
    share = weight / len(FACES)
    return [share * total for total in map(sum, zip(*rows, strict=True))]
