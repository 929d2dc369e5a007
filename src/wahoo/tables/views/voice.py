"""The game as it is said at the table: one thing at a time, and "you" to whoever it happens to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wahoo.engine.board import HOME
from wahoo.engine.phrases import ORDINALS, faces_in_words, listed
from wahoo.engine.routes import Route
from wahoo.engine.rules import Rules
from wahoo.engine.state import Event, State
from wahoo.engine.words import narration


class Said(NamedTuple):
    to_all: str
    to: dict[int, str]  # by arm


def of_move(state: State, route: Route, names: Sequence[str]) -> Said:
    if route.target in HOME and route.holes:
        does, did = ("moves up in home.", "moved up in home.")
        if route.source not in HOME:
            does, did = "gets a marble home!", "got a marble home!"
    elif route.kind == "stay" and state.stage == "offer":
        does, did = "stays out of the center.", "stayed out of the center."
    else:
        does, did = {
            "stay": ("stays put.", "stayed put."),
            "start": ("brings a marble out.", "brought a marble out."),
            "ride": ("rides the arrows.", "rode the arrows."),
            "enter-center": ("goes into the center.", "went into the center."),
            "place": ("hops into the center.", "hopped into the center."),
            "leave-center": ("leaves the center.", "left the center."),
            "backward": (f"backs up {route.die}.", f"backed up {route.die}."),
        }.get(route.kind, (f"moves {route.die}.", f"moved {route.die}."))
    return Said(f"{names[state.turn]} {does}", {state.turn: f"You {did}"})


def of_event(state: State, event: Event, mover: int, names: Sequence[str], whole_roll: bool) -> Said:
    """One of `state.events`, which came of a step by `mover`."""
    arm, name, dice = event.arm, names[event.arm], listed(dict.fromkeys(event.dice), "or the")
    match event.kind:
        case "capture":
            to = {mover: f"You knocked out {name}!", arm: f"{names[mover]} knocked you out."}
            return Said(f"{names[mover]} knocks out {name}!", to)
        case "stuck" if whole_roll:
            return Said(f"{name} has no move.", {arm: "No move this time."})
        case "stuck":
            return Said(f"{name} cannot play the {dice}.", {arm: f"No move with the {dice}."})
        case "again":
            return Said(f"{name} rolls again.", {arm: "You get another roll."})
        case "finished":
            side = state.side(arm)
            place = state.places.index(side)
            news = f"You take {ORDINALS[place]} place." if place else "You win!"
            return Said(narration.tell_event(state, event, names), dict.fromkeys(side, news))
    yours = {
        "declined": f"You left the {dice} unplayed.",
        "third-roll": f"That is {narration.three_in_a_row(state.rules)}, so your turn is over.",
        "penalty": "Three in a row! Your marble goes back to base.",
        "helping": f"You are all home! Now you move {names[state.color_moved_by(arm)]}'s marbles.",
        "extra-turn": "You were knocked out, so you get an extra turn.",
    }
    to = {arm: yours[event.kind]}
    if event.kind == "helping":
        to[state.color_moved_by(arm)] = f"{name} is all home, and now moves your marbles."
    return Said(narration.tell_event(state, event, names), to)


def of_seat(why: str, arm: int) -> dict[int, str]:
    """To whoever has a seat that has just changed."""
    yours = {"sit": "You are in.", "hand-over": "The computer plays for you.", "resume-seat": "You are back."}
    return {arm: yours[why]} if why in yours else {}


def offers(state: State, names: Sequence[str]) -> list[str]:
    """For each legal move. Two that would sound alike get their exact words."""
    short = [_offer(state, route, names) for route in state.routes]
    counts = Counter(short)
    return [
        words if counts[words] == 1 else narration.move_label(state, route, names)
        for words, route in zip(short, state.routes, strict=True)
    ]


def about_the_center(rules: Rules) -> str:
    """What it is for, and what it risks."""
    wait = f"you need {faces_in_words(rules.center_exit_on)} to get out"
    return f"The center is a shortcut. But {wait}, and whoever comes in next knocks you out."


def _offer(state: State, route: Route, names: Sequence[str]) -> str:
    if route.kind == "stay":
        return "Stay out of the center" if state.stage == "offer" else "Stay put"
    color = state.color_moved_by(state.turn)
    which = _which(state, color, route.source, names)
    with_die = f" with the {route.die}" if len(set(state.dice)) > 1 else ""
    if route.source in HOME:
        words = f"Move up in home{with_die}"
    elif route.target in HOME:
        words = f"Take {which} home{with_die}"
    else:
        words = {
            "start": f"Bring a marble out{with_die}",
            "ride": f"Ride the arrows {route.die}",
            "enter-center": f"Take {which} into the center",
            "place": "Hop into the center",
            "leave-center": f"Leave the center{with_die}",
            "backward": f"Move {which} backward {route.die}",
        }.get(route.kind, f"Move {which} ahead {route.die}")
    occupant = state.occupant(color, route.target)
    return f"{words}, and knock out {names[occupant[0]]}" if occupant else words


def _which(state: State, color: int, hole: int, names: Sequence[str]) -> str:
    ranked = state.board.lead_first(state.marbles[color])
    if hole not in ranked or len(ranked) == 1:
        return "your marble" if color == state.turn else f"{names[color]}'s marble"
    if hole in (ranked[0], ranked[-1]):
        return "the front one" if hole == ranked[0] else "the back one"
    return "the middle one" if len(ranked) == 3 else f"the {ORDINALS[ranked.index(hole)]} one"
