"""Moves, events and positions in plain words. `names` are by arm, and default to the colors."""

from collections.abc import Sequence

from wahoo.engine.board import BASE, CENTER, HOME, START, on_track
from wahoo.engine.phrases import ORDINALS, counted, faces_in_words, listed
from wahoo.engine.players import COLORS
from wahoo.engine.routes import Route
from wahoo.engine.rules import Rules
from wahoo.engine.state import Event, State
from wahoo.engine.words.reasons import why_stuck

_RANKS = {
    1: ("the marble",),
    2: ("the lead marble", "the rear marble"),
    3: ("the lead marble", "the middle marble", "the rear marble"),
    4: ("the lead marble", "the second marble", "the third marble", "the rear marble"),
    5: ("the lead marble", "the second marble", "the third marble", "the fourth marble", "the rear marble"),
}


def move_label(state: State, route: Route, names: Sequence[str] = COLORS) -> str:
    """A legal move as an offer, told apart from every other on offer: `Move the lead marble ahead 3`."""
    verb, rest = _action(state, route, names)
    return f"{verb.capitalize()} {rest}{_capture(state, route, names)}"


def move_in_brief(state: State, route: Route, names: Sequence[str] = COLORS) -> str:
    """A legal move in a few words, for a list under its `marble_name`: `ahead 3`."""
    match route.kind:
        case "start":
            words = f"out with the {route.die}"
        case "ride":
            words = f"ride {route.die}{_way_off(state, route)}"
        case "leave-center":
            words = f"{route.die} to {_corner_name(state, route.target)}"
        case "enter-center":
            words = f"{route.die} into the center"
        case "forward" | "backward":
            words = f"{'ahead' if route.kind == 'forward' else 'back'} {route.die}"
        case _:
            words = " ".join(_action(state, route, names))
    return words + _capture(state, route, names)


def tell_move(state: State, route: Route, names: Sequence[str] = COLORS) -> str:
    """A legal move as news: `Ann moves the lead marble ahead 3.` A capture is an event of its own."""
    verb, rest = _action(state, route, names)
    return f"{names[state.turn]} {verb}s {rest}."


def tell_roll(arm: int, dice: Sequence[int], names: Sequence[str] = COLORS) -> str:
    return f"{names[arm]} rolls {roll_in_words(dice)}."


def roll_in_words(dice: Sequence[int]) -> str:
    """`a 3`, `a 3 and a 5`, `double 6s`."""
    return f"double {dice[0]}s" if len(dice) == 2 and dice[0] == dice[1] else faces_in_words(dice, "and")


def tell_event(state: State, event: Event, names: Sequence[str] = COLORS) -> str:
    """One of `state.events`."""
    name = names[event.arm]
    dice = listed(dict.fromkeys(event.dice), "or the")
    forfeit = " The extra roll is lost too." if event.reason else ""
    match event.kind:
        case "capture":
            return f"{name}'s marble is captured, and goes back to base."
        case "stuck":
            return f"{name} cannot play the {dice}. {why_stuck(state, event)}{forfeit}"
        case "declined":
            return f"{name} leaves the {dice} unplayed.{forfeit}"
        case "again":
            reason = {"doubles": "doubles", "capture": "the capture"}.get(event.reason, f"the {event.reason}")
            return f"{name} rolls again for {reason}."
        case "third-roll":
            return f"That is {three_in_a_row(state.rules)}, so {name} loses the turn."
        case "penalty":
            which = "lead marble" if state.rules.three_in_a_row == "lead-marble" else "last marble moved"
            return f"{name}'s {which} goes back to base for three in a row."
        case "helping":
            return f"{name} is all home, and now moves {names[state.color_moved_by(event.arm)]}'s marbles."
        case "extra-turn":
            return f"{name} takes an extra turn for being captured."
        case "finished":
            side = state.side(event.arm)
            who, ending = listed(names[arm] for arm in side), "s" if len(side) == 1 else ""
            place = state.places.index(side)
            return f"{who} take{ending} {ORDINALS[place]} place." if place else f"{who} win{ending}!"


def three_in_a_row(rules: Rules) -> str:
    """What makes three in a row, in a family's own faces: `three 6s in a row`."""
    doubles = rules.dice == 2 and rules.again_on_doubles
    if rules.dice == 1 and len(rules.again_on) == 1:
        return f"three {rules.again_on[0]}s in a row"
    if not rules.again_on:
        return "three doubles in a row"
    reasons = [f"a {face}" for face in rules.again_on] + ["doubles"] * doubles
    return f"three rolls in a row with {listed(reasons, 'or')}"


def tell_marbles(state: State, arm: int, names: Sequence[str] = COLORS) -> str:
    """Where one color's marbles are, and who is close behind them, for those who do not see the board."""
    holes = state.marbles[arm]
    places = [f"{count} {where}" for where, count in _tallies(holes).items() if count]
    ranked = state.board.lead_first(holes)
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
    ranked = state.board.lead_first(state.marbles[color])
    return _RANKS[len(ranked)][ranked.index(hole)]


def _action(state: State, route: Route, names: Sequence[str]) -> tuple[str, str]:
    if route.kind == "stay":
        return "stay", "out of the center" if state.stage == "offer" else "put"
    color = state.color_moved_by(state.turn)
    marble = "a marble" if route.source in (BASE, CENTER) else marble_name(state, color, route.source)
    is_alone = state.board.lead_first(state.marbles[color]) == [route.source]
    if is_alone and any(other.holes and other.source != route.source for other in state.routes):
        marble += " on the track"
    if color != state.turn:
        marble = f"{names[color]}'s {marble.split(' ', 1)[1]}"
    homeward = " into home" if route.target in HOME and route.source not in HOME else ""
    with_die = f" with the {route.die}" if len(set(state.dice)) > 1 else ""
    both = ", using both dice" if route.total else ""
    match route.kind:
        case "start":
            return "bring", f"{marble} out{with_die}"
        case "ride":
            return "ride", f"the arrows {route.die} with {marble}{_way_off(state, route)}{homeward}{both}"
        case "enter-center":
            return "move", f"{marble} ahead {route.die} into the center{both}"
        case "leave-center":
            return "take", f"{marble} from the center to {_corner_name(state, route.target)}{with_die}"
        case "backward":
            return "move", f"{marble} back {route.die}"
        case "place":
            return "put", f"{marble} in the center"
        case _:
            return "move", f"{marble} ahead {route.die}{homeward}{both}"


def _capture(state: State, route: Route, names: Sequence[str]) -> str:
    occupant = state.occupant(state.color_moved_by(state.turn), route.target)
    return f", capturing {names[occupant[0]]}" if occupant else ""


def _way_off(state: State, ride: Route) -> str:
    """Where a ride leaves the arrows, under the rules that let its player choose."""
    if state.rules.arrow_exit not in ("any-corner", "exact"):
        return ""
    corner = [hole for hole in ride.holes if hole in state.board.corners][-1]
    return f" {'to' if corner == ride.target else 'by way of'} {_corner_name(state, corner)}"


def _corner_name(state: State, corner: int) -> str:
    corners = state.board.corners
    return f"the {'last' if corner == corners[-1] else ORDINALS[corners.index(corner)]} corner"


def _tallies(holes: tuple[int, ...]) -> dict[str, int]:
    return {
        "in base": holes.count(BASE),
        "on the track": sum(map(on_track, holes)),
        "in the center": holes.count(CENTER),
        "in home": sum(hole in HOME for hole in holes),
    }


def _whereabouts(state: State, hole: int) -> str:
    board = state.board
    to_home = f"{counted(board.steps_to_home(hole), 'hole')} from home"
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
