"""What can truly be said for a move, as clauses: `gets out of Blue's reach`."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wahoo.analysis.coach.danger import attackers, targets
from wahoo.engine.board import BASE, HOME, START, Board, on_track
from wahoo.engine.routes import STAY, Route
from wahoo.engine.state import Side, State
from wahoo.engine.turn import after_move
from wahoo.engine.words.phrases import ORDINALS, counted, listed

_MOST_CLAUSES = 2


class Case(NamedTuple):
    """A legal move, with what its reasons may mention."""

    state: State
    route: Route
    names: Sequence[str]
    leader: Side = ()
    sequel: Route | None = None  # the best move after it, if the same roll has another

    @property
    def color(self) -> int:
        return self.state.color_moved_by(self.state.turn)

    @property
    def after(self) -> State:
        return after_move(self.state, self.route)

    @property
    def others(self) -> list[Route]:
        return [route for route in self.state.routes if route is not self.route]

    def reach_of(self, arms: Sequence[int]) -> str:
        return listed(f"{self.names[arm]}'s" for arm in arms) + " reach"


def reason(case: Case) -> str:
    """One short sentence: `It sends Blue back to base and gets out of Green's reach.`"""
    place, after = len(case.state.places), case.after
    if len(after.places) > place:
        return f"It takes {ORDINALS[place]} place." if place else "It wins the game."
    return f"It {' and '.join(islice(clauses(case), _MOST_CLAUSES)) or _plain_fact(case)}."


def clauses(case: Case) -> Iterator[str]:
    """All that speaks for the move, the weightiest first."""
    if case.route is STAY:
        yield from _caution(case)
        return
    for source in (_captures, _gains, _safety, _prospects):
        yield from source(case)


def _captures(case: Case) -> Iterator[str]:
    if victim := _victim(case.state, case.route):
        who = case.names[victim[0]]
        yield (
            f"sends the leader, {who}, back to base"
            if victim[0] in case.leader
            else f"sends {who} back to base"
        )
    if case.sequel and (victim := _victim(case.after, case.sequel)):
        means = f"with the {case.sequel.die}" if case.sequel.die else "in the center"
        yield f"can be followed by capturing {case.names[victim[0]]} {means}"


def _gains(case: Case) -> Iterator[str]:
    route, board = case.route, case.state.board
    if route.target in HOME and route.source not in HOME:
        yield "brings a marble safely home"
    elif route.kind == "start":
        yield "gets another marble into the race" if _in_race(case) else "gets a marble into the race"
    elif route.kind in ("enter-center", "place"):
        yield "takes the shortcut into the center"
    elif route.kind == "leave-center":
        yield f"leaves the center, {_from_home(board, route.target)}"
    elif route.kind in ("ride", "backward"):
        saved = _holes_to_home(board, route.source) - _holes_to_home(board, route.target)
        if saved > route.die:
            yield f"takes a shortcut that gains {saved} holes"


def _safety(case: Case) -> Iterator[str]:
    state, route, color = case.state, case.route, case.color
    if route.source in HOME or attackers(case.after, color, route.target):
        return
    if escaped := attackers(state, color, route.source):
        yield f"gets out of {case.reach_of(escaped)}"
    elif route.target in state.route_map.safe:
        yield "lands on a safe hole"


def _prospects(case: Case) -> Iterator[str]:
    state, route, after, color = case.state, case.route, case.after, case.color
    board, rules = state.board, state.rules
    if rules.arrows != "off" and route.target in board.corners[:-1]:
        yield "lands on an arrow"
    if case.sequel and case.sequel.kind in ("place", "enter-center") and case.sequel.source == route.target:
        yield "opens the way into the center"
    if route.source in HOME and not after.all_home(color):
        yield "makes room in home"
    if route.source == START and BASE in after.marbles[color]:
        yield "clears the start for the next marble"
    if chased := {arm for arm, _ in targets(after, state.turn) - targets(state, state.turn)}:
        yield f"gets close enough to capture {listed(case.names[arm] for arm in sorted(chased))}"
    if not attackers(after, color, route.target) and not attackers(state, color, route.source):
        yield from _caution(case)
    if rules.arrows != "off" and any(
        other.source in board.corners[:-1] and other.source != route.source and other.kind == "forward"
        for other in case.others
    ):
        yield "keeps another marble on its arrow"


def _caution(case: Case) -> Iterator[str]:
    if threats := _threats_to_others(case):
        yield f"avoids landing in {case.reach_of(threats)}"


def _plain_fact(case: Case) -> str:
    route = case.route
    if route is STAY:
        return "keeps the marble on the track" if case.state.stage == "offer" else "avoids going backward"
    if route.target in HOME:
        return "moves a marble deeper into home"
    return f"leaves that marble {_from_home(case.state.board, route.target)}"


def _threats_to_others(case: Case) -> list[int]:
    """Who could capture the marble that some other move would put down."""
    for other in case.others:
        if other is not STAY and (
            found := attackers(after_move(case.state, other), case.color, other.target)
        ):
            # Only those from whom this move really keeps that marble.
            hole = case.route.target if other.source == case.route.source else other.source
            if spared := [arm for arm in found if arm not in attackers(case.after, case.color, hole)]:
                return spared
    return []


def _victim(state: State, route: Route) -> tuple[int, int] | None:
    occupant = state.occupant(state.color_moved_by(state.turn), route.target)
    return occupant if occupant and occupant[0] not in state.side(state.turn) else None


def _in_race(case: Case) -> bool:
    return any(map(on_track, case.state.marbles[case.color]))


def _holes_to_home(board: Board, hole: int) -> int:
    return (board.door - hole) % board.track + 1


def _from_home(board: Board, hole: int) -> str:
    return f"{counted(_holes_to_home(board, hole), 'hole')} from home"
