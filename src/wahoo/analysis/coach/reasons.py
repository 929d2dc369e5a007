"""What sets a move apart from a rival, as clauses: `gets out of Blue's reach`.

A clause must hold after the move, and still hold when the rest of the roll has been played. Whatever the
rival achieves too, with any of its moves, is no reason.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from wahoo.analysis.coach.danger import at_stake, attackers, shots, targets
from wahoo.analysis.coach.plays import Play, holes_gained, holes_to_home, is_arrow, is_shortcut, opponent_at
from wahoo.engine.board import BASE, CENTER, HOME, START, on_track
from wahoo.engine.phrases import ORDINALS, counted, listed
from wahoo.engine.routes import STAY
from wahoo.engine.state import Side, State
from wahoo.engine.words.narration import three_in_a_row

_ROOM = 90  # letters, past which a second clause would not fit a phone

_Merits = Iterator[tuple[str, str]]  # what is achieved, and the clause that says so


class Case:
    """The first move of a play, the play that it is set against, and what its reasons may mention."""

    def __init__(self, play: Play, rival: Play | None, names: Sequence[str], leader: Side = ()) -> None:
        self.play, self.rival, self.names, self.leader = play, rival, names, leader
        self.state, self.after, self.end = play.start, play.states[1], play.end
        self.route = play.routes[0]
        self.color = self.state.color_moved_by(self.state.turn)
        # Where the roll leaves the marble that this move takes.
        self.rest = BASE if self.route is STAY else play.moved[0][1]


def reason(case: Case) -> str:
    """One short sentence, or nothing: `It sends Blue back to base, and gets out of Green's reach.`"""
    place = len(case.state.places)
    if len(case.end.places) > place:
        deed = f"takes {ORDINALS[place]} place" if place else "wins the game"
        rest = f", with the {case.play.routes[1].die} to follow" if case.play.routes[1:] else ""
        return f"It {deed}{rest}."
    said = list(islice(clauses(case), 2))
    return f"It {', and '.join(said) if sum(map(len, said)) <= _ROOM else said[0]}." if said else ""


def clauses(case: Case) -> Iterator[str]:
    """All that speaks for the move and not for its rival, the weightiest first."""
    if rival := case.rival:
        tails = (Play(rival.states[n], rival.routes[n:]) for n in range(len(rival.routes)))
        shared = {merit for tail in tails for merit, _ in _merits(Case(tail, None, case.names))}
        yield from (clause for merit, clause in _merits(case) if merit not in shared)


def drawback(tried: Play, best: Play, names: Sequence[str]) -> str:
    """A sentence against a play that does not hold against the best one too, or nothing."""
    if (partner := tried.partner_sent_back(0)) is not None:
        is_shared = any(best.partner_sent_back(number) is not None for number in range(len(best.routes)))
        return "" if is_shared else f"It sends a partner, {names[partner]}, back to base."
    case = Case(tried, None, names)
    if case.rest != case.route.target or case.route is STAY or not _is_careful(Case(best, None, names)):
        return ""
    now, later = (set(attackers(state, case.color, case.rest)) for state in (case.after, case.end))
    threats = (now & later) - _threats_to(best, case.color, case.route.source)
    return f"It leaves that marble in {_reach_of(threats, names)}." if threats else ""


def _merits(case: Case) -> _Merits:
    weighty = (_captures, _gains, _stakes, _safety, _prospects, _caution, _tidiness)
    for source in (_captures, _caution) if case.route is STAY else weighty:
        yield from source(case)


def _captures(case: Case) -> _Merits:
    for number, (state, route) in enumerate(case.play.moves):
        if (victim := opponent_at(state, route)) is None:
            continue
        who, merit = case.names[victim], f"capture {victim}"
        if number:
            means = f"with the {route.die}" if route.die else "in the center"
            yield merit, f"can be followed by capturing {who} {means}"
        else:
            yield merit, f"sends {f'the leader, {who},' if victim in case.leader else who} back to base"


def _gains(case: Case) -> _Merits:
    route, route_map = case.route, case.state.route_map
    if route.target in HOME and route.source not in HOME:
        yield "home", "brings a marble safely home"
    elif route.kind == "start":
        racing = any(hole == CENTER or on_track(hole) for hole in case.state.marbles[case.color])
        yield "out", f"gets {'another' if racing else 'a'} marble into the race"
    elif route.kind == "leave-center":
        distance = counted(holes_to_home(route_map, route.target), "hole")
        yield "exit", f"leaves the center for a corner {distance} from home"
    elif route.source not in HOME and is_shortcut(route_map, route):
        if route.target == CENTER:
            yield "center", "takes the shortcut into the center"
        else:
            yield "shortcut", f"takes a shortcut that gains {counted(holes_gained(route_map, route), 'hole')}"
    if case.rest in HOME and route.target not in HOME:
        yield "home", "can be followed by bringing that marble home"


def _stakes(case: Case) -> _Merits:
    """What one more roll could cost, after two that count toward three in a row."""
    if case.rival and case.end.streak and _exposure(case.rival.end) > (exposure := _exposure(case.end)):
        what = "only a marble that has not come so far" if exposure else "no marble"
        yield "stakes", f"leaves {what} to lose for {three_in_a_row(case.state.rules)}"


def _safety(case: Case) -> _Merits:
    state, route, color = case.state, case.route, case.color
    if route.source in HOME or not _is_careful(case):
        return
    left_in_reach = _threats_to(case.rival, color, route.source) if case.rival else set()
    if escaped := left_in_reach.intersection(attackers(state, color, route.source)):
        yield "escape", f"gets out of {_reach_of(escaped, case.names)}"
    elif case.rest == route.target and route.target in state.route_map.safe:
        yield "safe", "lands on a safe hole"


def _prospects(case: Case) -> _Merits:
    route, route_map = case.route, case.state.route_map
    onward = next((each for each in case.play.routes[1:] if each.source == route.target), None)
    if is_arrow(route_map, route.target) and (not onward or onward.kind == "ride"):
        yield "arrow", "lands on an arrow"
    if onward and onward.target == CENTER and is_shortcut(route_map, onward):
        yield "center", "opens the way into the center"
    if not onward and (chased := _chased(case)):
        yield "chase", f"gets close enough to capture {listed(case.names[arm] for arm in sorted(chased))}"


def _caution(case: Case) -> _Merits:
    """Whose reach the rival would land in, of those from whom this play really keeps that marble."""
    rival = case.rival
    if not rival or not _is_careful(case):
        return
    if case.route is not STAY and attackers(case.state, case.color, case.route.source):
        return  # that is an escape
    threats = set[int]()
    for color, source in rival.taken:
        threats |= _threats_to(rival, color, source) - _threats_to(case.play, color, source)
    if threats:
        yield "caution", f"avoids landing in {_reach_of(threats, case.names)}"


def _tidiness(case: Case) -> _Merits:
    route, color = case.route, case.color
    if route.source in HOME and not case.after.all_home(color):
        yield "room", "makes room in home"
    if route.source == START and BASE in case.after.marbles[color]:
        refill = next((each for each in case.play.routes[1:] if each.target == START), None)
        if not refill or refill.kind == "start":
            yield "start", "clears the start for the next marble"
    if case.rival:
        other = case.rival.routes[0]
        is_kept = (color, other.source) not in case.play.taken and other.source in case.end.marbles[color]
        if other.kind == "forward" and is_kept and is_arrow(case.state.route_map, other.source):
            yield "kept arrow", "keeps another marble on its arrow"


def _is_careful(case: Case) -> bool:
    """Whether the move lands out of reach, and its roll leaves no marble that it moves at any risk."""
    if case.route is not STAY and attackers(case.after, case.color, case.route.target):
        return False
    return not case.play.threats and at_stake(case.end) not in case.play.moved


def _threats_to(play: Play, color: int, hole: int) -> set[int]:
    """Who could capture a marble after a play, whether or not that moves it."""
    places = dict(zip(play.taken, play.moved, strict=True))
    return set(attackers(play.end, *places.get((color, hole), (color, hole))))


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
