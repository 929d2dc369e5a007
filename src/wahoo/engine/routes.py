"""A rule set compiled: for each hole and die, the routes that leave it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from wahoo.engine.board import BASE, CENTER, HOME, START, board_of, hole_name, on_track
from wahoo.engine.move import Kind, Move
from wahoo.engine.options import FACES
from wahoo.engine.rules import Rules

NO_DIE = 0
BACKWARD_DIE = 4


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


STAY = Route("stay", NO_DIE, BASE, BASE, (), frozenset(), Move("stay", None, None, None, ()))


def _blockers(holes: tuple[int, ...], pass_own: bool) -> tuple[int, ...]:
    return tuple(hole for hole in holes if not pass_own or not on_track(hole) or hole == holes[-1])


@cache  # rule sets share most of their routes
def _route(kind: Kind, die: int, source: int, holes: tuple[int, ...], pass_own: bool) -> Route:
    names = tuple(map(hole_name, holes))
    move = Move(kind, die or None, hole_name(source), names[-1], names)
    return Route(kind, die, source, holes[-1], holes, frozenset(_blockers(holes, pass_own)), move)


class RouteMap:
    """All the geometry of one rule set. Get one from `route_map_of`.

    `routes[hole][die]` are the routes on an empty board. Under `NO_DIE` are the end-of-turn placings.
    `ahead[hole][die]` are the holes, nearest first, in which an own marble would be a front marble.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.board = board_of(rules)
        dice = (NO_DIE, *FACES)
        self.routes = {
            hole: tuple(
                tuple(_route(kind, die, hole, holes, rules.pass_own) for kind, holes in self._ways(hole, die))
                for die in dice
            )
            for hole in self.board.holes
        }
        self.ahead = {
            hole: tuple(_blockers(self._walk(hole, die), rules.pass_own) for die in dice)
            for hole in self.board.holes
        }
        # In the count of the marble that stands there.
        self.safe = frozenset(
            {"none": (), "start": (START,), "corners": self.board.corners}[rules.safe_holes]
        )
        self.partner_blocks = rules.partners and rules.partner_landing == "blocked"

    def _ways(self, hole: int, die: int) -> Iterator[tuple[Kind, tuple[int, ...]]]:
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
            forward = self._walk(hole, die)
            if len(forward) == die:
                yield "forward", forward
                if self._enters_center(hole, last_step_from=(hole, *forward)[-2]):
                    yield "enter-center", (*forward[:-1], CENTER)
            if rules.arrows != "off" and hole in board.corners:
                ride = self._ride(hole, die)
                if len(ride) == die and ride != forward:
                    yield "ride", ride
            if rules.backward_four and die == BACKWARD_DIE and hole not in HOME:
                yield "backward", tuple((hole - step) % board.track for step in range(1, die + 1))

    def _walk(self, hole: int, steps: int) -> tuple[int, ...]:
        """Ordinary steps forward, as far as they go."""
        ahead = self.board.ahead(hole) if steps and hole not in (BASE, CENTER) else None
        return () if ahead is None else (ahead, *self._walk(ahead, steps - 1))

    def _ride(self, corner: int, steps: int) -> tuple[int, ...]:
        hops = [later for later in self.board.corners if later > corner]
        if self.rules.arrow_exit == "door":
            hops.append(self.board.door)
        hops = hops[:steps]
        return (*hops, *self._walk(hops[-1] if hops else corner, steps - len(hops)))

    def _enters_center(self, source: int, last_step_from: int) -> bool:
        corners = self.board.corners
        match self.rules.center_entry:
            case "any-corner":
                return last_step_from in corners
            case "first-corner":
                return last_step_from == corners[0]
            case "from-start":
                return last_step_from == corners[0] and source == START
            case _:
                return False

    def _center_exits(self) -> tuple[int, ...]:
        board = self.board
        exits = {
            "last-corner": board.corners[-1:],
            "diagonal": (board.diagonal,),
            "any-corner": board.corners,
        }
        return exits[self.rules.center_exit_to]


route_map_of = lru_cache(maxsize=128)(RouteMap)
