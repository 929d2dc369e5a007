"""A roll and its moves, as they are remembered."""

from collections.abc import Iterator, Sequence

from wahoo.analysis.coach.plays import is_arrow
from wahoo.engine.board import CENTER, HOME
from wahoo.engine.game import Played
from wahoo.engine.move import Move
from wahoo.engine.phrases import listed
from wahoo.engine.position import route_of, state_of
from wahoo.engine.routes import Route
from wahoo.engine.state import State
from wahoo.engine.words import narration


def recollection(roll: Sequence[Played], names: Sequence[str], roller: str = "") -> str:
    """What mattered in it, as a clause: `Ann rolled a 3 and sent Jo back to base`."""
    (position, dice, after), moves = roll[0], _moves(roll)
    assert not isinstance(dice, Move)
    deeds = list(dict.fromkeys(deed for before, route in moves for deed in _deeds(before, route, names)))
    state = state_of(after)
    if _has(state, "third-roll"):
        lost = "the turn and a marble" if _has(state, "penalty") else "the turn"
        deeds = [f"lost {lost} for {narration.three_in_a_row(state.rules)}"]
    elif not deeds and _has(state, "stuck"):
        deeds = ["could not move"]
    elif not deeds and moves:
        steps = sum(route.die for _, route in moves if route.kind == "forward")
        deeds = [f"moved ahead {steps}" if steps else "stayed put"]
    rolled = f"{roller or names[position.turn]} rolled {narration.roll_in_words(dice)}"
    if len(deeds) == 1 and len(set(dice)) > 1:  # a 2 and a 3, and...
        return f"{rolled}, and {deeds[0]}"
    return listed([rolled, *deeds])


def _moves(roll: Sequence[Played]) -> list[tuple[State, Route]]:
    return [(state_of(before), route_of(before, step)) for before, step, _ in roll if isinstance(step, Move)]


def _has(state: State, kind: str) -> bool:
    return any(event.kind == kind for event in state.events)


def _deeds(state: State, route: Route, names: Sequence[str]) -> Iterator[str]:
    if route.target == CENTER:
        yield "went into the center"
    elif route.kind not in ("forward", "stay"):
        ways = {"start": "brought a marble out", "ride": "rode the arrows", "backward": "backed up"}
        yield ways.get(route.kind, "got out of the center")
    elif route.kind == "forward" and is_arrow(state.route_map, route.target):
        yield "landed on an arrow"
    if route.target in HOME and route.source not in HOME:
        yield "brought a marble home"
    if route.holes and (occupant := state.occupant(state.color_moved_by(state.turn), route.target)):
        yield f"sent {names[occupant[0]]} back to base"
