"""A rule set compiled: for each hole and die, the routes that leave it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from wahoo.engine.board import BASE, CENTER, HOME, START, board_of, hole_name, on_track
from wahoo.engine.dice import FACES
from wahoo.engine.move import Kind, Move
from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import Rules, plays_totals, side_of

NO_DIE = 0
BACKWARD_DIE = 4
HIGHEST_TOTAL = 2 * FACES[-1]

_Way = tuple[Kind, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Route:
    """A move in the engine's own numbers."""

    kind: Kind
    die: int
    source: int
    target: int
    holes: tuple[int, ...]  # every hole stepped on, the target included
    blockers: frozenset[int]  # the holes in which an own marble stops it
    move: Move
    total: bool = False  # whether `die` is the total of two dice, and spends both


STAY = Route("stay", NO_DIE, BASE, BASE, (), frozenset(), Move("stay", None, None, None, ()))


def _blockers(holes: tuple[int, ...], pass_own: bool) -> tuple[int, ...]:
    return tuple(hole for hole in holes if not pass_own or not on_track(hole) or hole == holes[-1])


@cache  # rule sets share most of their routes
def _route(kind: Kind, die: int, source: int, holes: tuple[int, ...], pass_own: bool, total: bool) -> Route:
    names = tuple(map(hole_name, holes))
    move = Move(kind, die or None, hole_name(source), names[-1], names)
    return Route(kind, die, source, holes[-1], holes, frozenset(_blockers(holes, pass_own)), move, total)


class RouteMap:
    """All the geometry of one rule set. Get one from `route_map_of`.

    `routes[hole][die]` are the routes on an empty board. Under `NO_DIE` are the end-of-turn placings.
    `totals[hole][total]` are those of both dice at once. It is empty where totals are not played.
    `ahead[hole][pips]` are the holes, nearest first, in which an own marble would be a front marble.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.board = board_of(rules)
        # The corners from which a move may step into the center, if `center_from` lets it.
        self.ways_in = {"any-corner": self.board.corners, "first-corner": self.board.corners[:1]}.get(
            rules.center_entry, ()
        )
        # The corners on which a ride may begin.
        arrows = self.board.corners if rules.arrows != "off" else ()
        self.ride_corners = arrows[:1] if rules.ride_from == "first-corner" else arrows
        dice = (NO_DIE, *FACES)
        pips = range(HIGHEST_TOTAL + 1) if plays_totals(rules) else dice
        self.routes = self._by_hole(dice, total=False)
        self.totals = self._by_hole(pips, total=True) if plays_totals(rules) else {}
        self.ahead = {
            hole: tuple(_blockers(self._walk(hole, steps), rules.pass_own) for steps in pips)
            for hole in self.board.holes
        }
        # In the count of the marble that stands there.
        self.safe = frozenset(
            {"none": (), "start": (START,), "corners": self.board.corners}[rules.safe_holes]
        )
        self.partner_blocks = rules.partners and rules.partner_landing == "blocked"
        self.sides = tuple(side_of(rules, arm) for arm in range(rules.arms))
        # These two are switched off where they have nothing to act on.
        self.total_on_one = plays_totals(rules) and rules.dice_use == "total-on-one"
        self.three_in_a_row = rules.three_in_a_row if OPTIONS["three_in_a_row"].applies(rules) else "none"
        self.only_own_can_bar = not (self.safe or self.partner_blocks or self.total_on_one)

    def _by_hole(self, dice: Sequence[int], total: bool) -> dict[int, tuple[tuple[Route, ...], ...]]:
        ways, pass_own = self._ways_of_total if total else self._ways, self.rules.pass_own
        return {
            hole: tuple(
                tuple(_route(kind, die, hole, holes, pass_own, total) for kind, holes in ways(hole, die))
                for die in dice
            )
            for hole in self.board.holes
        }

    def _ways_of_total(self, hole: int, total: int) -> Iterator[_Way]:
        if total >= 2:
            yield from self._ways_ahead(hole, total, total=True)

    def _ways(self, hole: int, die: int) -> Iterator[_Way]:
        rules, board = self.rules, self.board
        if die == NO_DIE:
            if rules.center_entry == "end-of-turn" and hole - 1 in board.corners:
                yield "place", (CENTER,)
        elif hole == BASE:
            if die in rules.start_on:
                yield "start", (START,)
        elif hole == CENTER:
            if die in rules.center_exit_on:
                yield from (("leave-center", (corner,)) for corner in self._center_exits())
        else:
            yield from self._ways_ahead(hole, die, total=False)
            if rules.backward_four and die == BACKWARD_DIE and hole not in HOME:
                yield "backward", tuple((hole - step) % board.track for step in range(1, die + 1))

    def _ways_ahead(self, hole: int, pips: int, total: bool) -> Iterator[_Way]:
        forward = self._walk(hole, pips)
        if len(forward) == pips:
            yield "forward", forward
            if self._enters_center(hole, (hole, *forward)[-2], total):
                yield "enter-center", (*forward[:-1], CENTER)
        if hole in self.ride_corners:
            for hops in self._hops(hole, pips):
                ride = (*hops, *self._walk(hops[-1], pips - len(hops)))
                if len(ride) == pips:
                    yield "ride", ride

    def _walk(self, hole: int, steps: int) -> tuple[int, ...]:
        """Ordinary steps forward, as far as they go."""
        ahead = self.board.ahead(hole) if steps and hole not in (BASE, CENTER) else None
        return () if ahead is None else (ahead, *self._walk(ahead, steps - 1))

    def _hops(self, corner: int, pips: int) -> list[tuple[int, ...]]:
        """The hops with which each ride from a corner begins."""
        corners = self.board.corners
        index = corners.index(corner)
        later = corners[index + 1 :]
        match self.rules.arrow_exit:
            case "door":
                return [(*later, self.board.door)[:pips]]
            case "any-corner":
                return [later[:count] for count in range(1, min(pips, len(later)) + 1)]
            case "exact":
                return [(later + corners[:index])[:pips]] if pips < len(corners) else []
            case _:
                return [later[:pips]] if later else []

    def _enters_center(self, source: int, last_step_from: int, total: bool) -> bool:
        rules = self.rules
        if rules.center_entry == "from-start":
            return last_step_from == self.board.corners[0] and source == START
        if last_step_from not in self.ways_in:
            return False
        match rules.center_from:
            case "corner":
                return source == last_step_from
            case "start-or-corner":
                return source in (last_step_from, START)
            case "total":
                return total or not plays_totals(rules)
            case _:
                return True

    def _center_exits(self) -> tuple[int, ...]:
        board = self.board
        exits = {
            "last-corner": board.corners[-1:],
            "diagonal": (board.diagonal,),
            "any-corner": board.corners,
        }
        return exits[self.rules.center_exit_to]


route_map_of = lru_cache(maxsize=128)(RouteMap)
