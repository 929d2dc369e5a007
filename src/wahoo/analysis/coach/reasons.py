"""What can truly be said for a move, as clauses: `gets out of Blue's reach`.

A clause must hold after the move, and still hold when the rest of the roll has been played.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from wahoo.analysis.coach.danger import at_stake, attackers, shots, targets
from wahoo.analysis.coach.lines import (
    Line,
    holes_gained,
    holes_to_home,
    is_arrow,
    is_shortcut,
    lines_from,
    opponent_at,
)
from wahoo.engine.board import BASE, CENTER, HOME, START, on_track
from wahoo.engine.phrases import ORDINALS, counted, listed
from wahoo.engine.routes import STAY, Route
from wahoo.engine.state import Side, State
from wahoo.engine.words.narration import three_in_a_row

_ROOM = 90  # letters, past which a second clause would not fit a phone


class Case:
    """The first move of a line, with what its reasons may mention."""

    def __init__(self, line: Line, names: Sequence[str], leader: Side = ()) -> None:
        self.line, self.names, self.leader = line, names, leader
        self.state, self.after, self.end = line.start, line.states[1], line.end
        self.route = line.routes[0]
        self.color = self.state.color_moved_by(self.state.turn)
        self.others = [route for route in self.state.routes if route is not self.route]
        # Where the roll leaves the marble that this move takes.
        self.rest = BASE if self.route is STAY else line.moved[0][1]


def reason(case: Case) -> str:
    """One short sentence: `It sends Blue back to base, and gets out of Green's reach.`"""
    place = len(case.state.places)
    if len(case.end.places) > place:
        deed = f"takes {ORDINALS[place]} place" if place else "wins the game"
        rest = f", with the {case.line.routes[1].die} to follow" if case.line.routes[1:] else ""
        return f"It {deed}{rest}."
    said = list(islice(clauses(case), 2)) or [_plain_fact(case)]
    return f"It {', and '.join(said) if sum(map(len, said)) <= _ROOM else said[0]}."


def clauses(case: Case) -> Iterator[str]:
    """All that speaks for the move, the weightiest first."""
    weighty = (_captures, _gains, _stakes, _safety, _prospects, _caution, _tidiness)
    for source in (_caution,) if case.route is STAY else weighty:
        yield from source(case)


def drawback(state: State, route: Route, names: Sequence[str]) -> str:
    """A sentence against a move that holds however the roll is finished, or nothing."""
    color = state.color_moved_by(state.turn)
    if route is STAY:
        return ""
    if (occupant := state.occupant(color, route.target)) and opponent_at(state, route) is None:
        return f"It sends a partner, {names[occupant[0]]}, back to base."
    ends = [set(attackers(line.end, *line.moved[0])) for line in lines_from(state, route)]
    threats = set.intersection(*ends)
    return f"It leaves that marble in {_reach_of(threats, names)}." if threats else ""


def _captures(case: Case) -> Iterator[str]:
    for number, (state, route) in enumerate(case.line.moves):
        if (victim := opponent_at(state, route)) is None:
            continue
        who = case.names[victim]
        if number:
            means = f"with the {route.die}" if route.die else "in the center"
            yield f"can be followed by capturing {who} {means}"
        else:
            yield f"sends {f'the leader, {who},' if victim in case.leader else who} back to base"


def _gains(case: Case) -> Iterator[str]:
    route, route_map = case.route, case.state.route_map
    if route.target in HOME and route.source not in HOME:
        yield "brings a marble safely home"
    elif route.kind == "start":
        racing = any(hole == CENTER or on_track(hole) for hole in case.state.marbles[case.color])
        yield f"gets {'another' if racing else 'a'} marble into the race"
    elif route.kind == "leave-center":
        yield f"leaves the center for a corner {_from_home(case, route.target)}"
    elif route.source not in HOME and is_shortcut(route_map, route):
        gain = counted(holes_gained(route_map, route), "hole")
        yield (
            "takes the shortcut into the center"
            if route.target == CENTER
            else f"takes a shortcut that gains {gain}"
        )
    if case.rest in HOME and route.target not in HOME:
        yield "can be followed by bringing that marble home"


def _stakes(case: Case) -> Iterator[str]:
    """What one more roll could cost, after two that count toward three in a row."""
    if not case.end.streak:
        return
    exposure, third = _exposure(case.end), three_in_a_row(case.state.rules)
    for other in case.others:
        if all(_exposure(line.end) > exposure for line in lines_from(case.state, other)):
            what = "only a marble that has not come so far" if exposure else "no marble"
            yield f"leaves {what} to lose for {third}"
            return


def _safety(case: Case) -> Iterator[str]:
    state, route, color = case.state, case.route, case.color
    if route.source in HOME or not _is_careful(case):
        return
    if escaped := attackers(state, color, route.source):
        yield f"gets out of {_reach_of(escaped, case.names)}"
    elif case.rest == route.target and route.target in state.route_map.safe:
        yield "lands on a safe hole"


def _prospects(case: Case) -> Iterator[str]:
    route, route_map = case.route, case.state.route_map
    onward = next((each for each in case.line.routes[1:] if each.source == route.target), None)
    if is_arrow(route_map, route.target) and (not onward or onward.kind == "ride"):
        yield "lands on an arrow"
    if onward and onward.target == CENTER and is_shortcut(route_map, onward):
        yield "opens the way into the center"
    if not onward and (chased := _chased(case)):
        yield f"gets close enough to capture {listed(case.names[arm] for arm in sorted(chased))}"


def _caution(case: Case) -> Iterator[str]:
    """Whose reach another move would land in, however its roll were finished."""
    state, route, color = case.state, case.route, case.color
    if not _is_careful(case) or (route is not STAY and attackers(state, color, route.source)):
        return
    for other in case.others:
        if other is STAY:
            continue
        lines = list(lines_from(state, other))
        threats = set(attackers(lines[0].states[1], color, other.target))
        for line in lines:
            threats = threats and threats & set(attackers(line.end, *line.moved[0]))
        # Only those from whom this move really keeps that marble.
        if other.source in case.end.marbles[color]:
            threats = threats and threats - set(attackers(case.end, color, other.source))
        if threats:
            yield f"avoids landing in {_reach_of(threats, case.names)}"
            return


def _tidiness(case: Case) -> Iterator[str]:
    route, color = case.route, case.color
    left = case.end.marbles[color]
    if route.source in HOME and not case.after.all_home(color):
        yield "makes room in home"
    if route.source == START and BASE in case.after.marbles[color]:
        refill = next((each for each in case.line.routes[1:] if each.target == START), None)
        if not refill or refill.kind == "start":
            yield "clears the start for the next marble"
    unmoved = set(left) - {each.source for each in case.line.routes}
    if any(
        other.kind == "forward" and other.source in unmoved and is_arrow(case.state.route_map, other.source)
        for other in case.others
    ):
        yield "keeps another marble on its arrow"


def _plain_fact(case: Case) -> str:
    route = case.route
    if route is STAY:
        return "keeps the marble on the track" if case.state.stage == "offer" else "avoids going backward"
    if route.target in HOME:
        return "moves a marble deeper into home"
    where = "in the center" if case.rest == CENTER else _from_home(case, case.rest)
    return (
        f"leaves that marble {where}"
        if case.rest == route.target
        else f"lets that marble end the roll {where}"
    )


def _is_careful(case: Case) -> bool:
    """Whether the move lands out of reach, and its roll leaves no marble that it moves at any risk."""
    if case.route is not STAY and attackers(case.after, case.color, case.route.target):
        return False
    return not case.line.threats and at_stake(case.end) not in case.line.moved


def _chased(case: Case) -> set[int]:
    """Opponents who were out of reach, and whom this marble has come up behind."""
    state, route, board = case.state, case.route, case.state.board
    chased, known = set(), targets(state, state.turn)
    for (arm, hole), source, backward in shots(case.end, state.turn):
        if source != route.target or backward or (arm, hole) in known or CENTER in (hole, source):
            continue
        there = board.recount(hole, arm, case.color)
        if (
            not on_track(route.source)
            or (there - source) % board.track < (there - route.source) % board.track
        ):
            chased.add(arm)
    return chased


def _exposure(state: State) -> int:
    """How far the marble has come that three in a row would now send back, or 0 for none."""
    marble = at_stake(state)
    return state.board.track + 1 - holes_to_home(state.route_map, marble[1]) if marble else 0


def _reach_of(arms: Iterable[int], names: Sequence[str]) -> str:
    return listed(f"{names[arm]}'s" for arm in sorted(arms)) + " reach"


def _from_home(case: Case, hole: int) -> str:
    return f"{counted(holes_to_home(case.state.route_map, hole), 'hole')} from home"
