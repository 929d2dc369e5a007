"""Moves, events and positions in plain words. `names` are by arm, and default to the colors."""

from collections.abc import Sequence

from wahoo.engine.board import BASE, CENTER, HOME, START, on_track
from wahoo.engine.phrases import ORDINALS, counted, faces_in_words, listed
from wahoo.engine.players import COLORS
from wahoo.engine.routes import Route
from wahoo.engine.state import Event, State
from wahoo.engine.words.reasons import why_stuck

_RANKS = {
    1: ("the marble",),
    2: ("the lead marble", "the rear marble"),
    3: ("the lead marble", "the middle marble", "the rear marble"),
    4: ("the lead marble", "the second marble", "the third marble", "the rear marble"),
}


def move_label(state: State, route: Route, names: Sequence[str] = COLORS) -> str:
    """A legal move as an offer, told apart from every other on offer: `Move the lead marble ahead 3`."""
    verb, rest = _action(state, route, names)
    return f"{verb.capitalize()} {rest}{_capture(state, route, names)}"


def move_deed(state: State, route: Route, names: Sequence[str] = COLORS) -> str:
    """A legal move as what its player does, to follow a name: `moves the marble ahead 3, capturing Jo`."""
    verb, rest = _action(state, route, names)
    return f"{verb}s {rest}{_capture(state, route, names)}"


def tell_move(state: State, route: Route, names: Sequence[str] = COLORS) -> str:
    """A legal move as news: `Ann moves the lead marble ahead 3.` A capture is an event of its own."""
    verb, rest = _action(state, route, names)
    return f"{names[state.turn]} {verb}s {rest}."


def tell_roll(arm: int, dice: Sequence[int], names: Sequence[str] = COLORS) -> str:
    doubles = len(dice) == 2 and dice[0] == dice[1]
    return f"{names[arm]} rolls {f'double {dice[0]}s' if doubles else faces_in_words(dice, 'and')}."


def tell_event(state: State, event: Event, names: Sequence[str] = COLORS) -> str:
    """One of `state.events`."""
    name = names[event.arm]
    dice = listed(dict.fromkeys(event.dice), "or the")
    forfeit = " The extra roll is lost too." if event.reason else ""
    match event.kind:
        case "capture":
            return f"{name}'s marble is captured, and goes back to base."
        case "stuck":
            return f"{name} cannot play the {dice}. {why_stuck(state, event.arm, event.dice)}{forfeit}"
        case "declined":
            return f"{name} leaves the {dice} unplayed.{forfeit}"
        case "again":
            reason = {"doubles": "doubles", "capture": "the capture"}.get(event.reason, f"the {event.reason}")
            return f"{name} rolls again for {reason}."
        case "helping":
            return f"{name} is all home, and now moves {names[state.color_moved_by(event.arm)]}'s marbles."
        case "extra-turn":
            return f"{name} takes an extra turn for being captured."
        case "finished":
            side = state.side(event.arm)
            who, ending = listed(names[arm] for arm in side), "s" if len(side) == 1 else ""
            place = state.places.index(side)
            return f"{who} take{ending} {ORDINALS[place]} place." if place else f"{who} win{ending}!"


def tell_marbles(state: State, arm: int, names: Sequence[str] = COLORS) -> str:
    """Where one color's marbles are, and who is close behind them, for those who do not see the board."""
    holes = state.marbles[arm]
    places = [f"{count} {where}" for where, count in _tallies(holes).items() if count]
    ranked = _ranked(state, arm)
    parts = [f"{names[arm]} has {listed(places)}."]
    for hole, rank in zip(ranked, _RANKS.get(len(ranked), ()), strict=True):
        parts.append(
            f"{rank.capitalize()} is {_whereabouts(state, hole)}{_neighbors(state, arm, hole, names)}."
        )
    return " ".join(parts)


def marble_name(state: State, color: int, hole: int) -> str:
    """What tells one marble from the others of its color: `the rear marble`."""
    if hole in HOME:
        return f"the marble in the {ORDINALS[HOME.index(hole)]} home hole"
    if not on_track(hole):
        return "a marble in base" if hole == BASE else "the marble in the center"
    ranked = _ranked(state, color)
    return _RANKS[len(ranked)][ranked.index(hole)]


def _action(state: State, route: Route, names: Sequence[str]) -> tuple[str, str]:
    if route.kind == "stay":
        return "stay", "out of the center" if state.stage == "offer" else "put"
    board, color = state.board, state.color_moved_by(state.turn)
    marble = "a marble" if route.source in (BASE, CENTER) else marble_name(state, color, route.source)
    if marble == _RANKS[1][0] and any(other.holes and other.source != route.source for other in state.routes):
        marble += " on the track"
    if color != state.turn:
        marble = f"{names[color]}'s {marble.split(' ', 1)[1]}"
    homeward = " into home" if route.target in HOME and route.source not in HOME else ""
    with_die = f" with the {route.die}" if len(set(state.dice)) > 1 else ""
    match route.kind:
        case "start":
            return "bring", f"{marble} out{with_die}"
        case "ride":
            return "ride", f"the arrows {route.die} with {marble}{homeward}"
        case "enter-center":
            return "move", f"{marble} ahead {route.die} into the center"
        case "leave-center":
            index = board.corners.index(route.target)
            corner = "last" if route.target == board.corners[-1] else ORDINALS[index]
            return "take", f"{marble} from the center to the {corner} corner{with_die}"
        case "backward":
            return "move", f"{marble} back {route.die}"
        case "place":
            return "put", f"{marble} in the center"
        case _:
            return "move", f"{marble} ahead {route.die}{homeward}"


def _capture(state: State, route: Route, names: Sequence[str]) -> str:
    occupant = state.occupant(state.color_moved_by(state.turn), route.target)
    return f", capturing {names[occupant[0]]}" if occupant else ""


def _ranked(state: State, color: int) -> list[int]:
    """A color's marbles on the track, nearest home first. One just past the door has a whole lap to go."""
    track = state.board.track
    return sorted(filter(on_track, state.marbles[color]), key=lambda hole: (hole + 1) % track, reverse=True)


def _tallies(holes: tuple[int, ...]) -> dict[str, int]:
    return {
        "in base": holes.count(BASE),
        "on the track": sum(map(on_track, holes)),
        "in the center": holes.count(CENTER),
        "in home": sum(hole in HOME for hole in holes),
    }


def _whereabouts(state: State, hole: int) -> str:
    board = state.board
    to_home = f"{counted((board.door - hole) % board.track + 1, 'hole')} from home"
    if hole in board.corners:
        return f"on the {ORDINALS[board.corners.index(hole)]} corner, {to_home}"
    return f"on the start, {to_home}" if hole == START else to_home


def _neighbors(state: State, color: int, hole: int, names: Sequence[str]) -> str:
    near = [
        f"{names[occupant[0]]} {abs(gap)} {'ahead' if gap > 0 else 'behind'}"
        for gap in range(-6, 7)
        if (occupant := state.occupant(color, (hole + gap) % state.board.track))
    ]
    return f", with {listed(near)}" if near else ""
