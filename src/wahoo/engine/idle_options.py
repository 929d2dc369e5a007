"""Values that do nothing in the mix that they are in. Words and pictures go by `as_played`, and so promise
only what a game can do."""

from dataclasses import replace
from typing import Any, NamedTuple

from wahoo.engine.board import board_of
from wahoo.engine.dice import FACES
from wahoo.engine.option_kinds import Value
from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import Rules, plays_totals


class Idle(NamedTuple):
    acts_as: Value
    why: str  # to tell whoever chose the value


def pips_to_center(rules: Rules) -> int:
    """From the start, by way of the first corner."""
    return board_of(rules).corners[0] + 1


def idle_options(rules: Rules) -> dict[str, Idle]:
    """By option. One that does not apply at all is not among them."""
    idle, pips = {}, pips_to_center(rules)
    if pips > FACES[-1] and not plays_totals(rules):
        too_far = f"On this board the center is {pips} holes from your start, too far for one die"
        if rules.center_entry == "from-start":
            idle["center_entry"] = Idle("off", f"{too_far}, so no marble can get in.")
        if rules.center_from == "start-or-corner":
            idle["center_from"] = Idle("corner", f"{too_far}, so a marble gets in only from a corner.")
    if rules.center_from == "total" and not plays_totals(rules):
        dice = "You roll only one die" if rules.dice == 1 else "Your dice are never added"
        idle["center_from"] = Idle("anywhere", f"{dice}, so it takes no total to get into the center.")
    return {name: found for name, found in idle.items() if OPTIONS[name].applies(rules)}


def as_played(rules: Rules) -> Rules:
    """The same game, with each idle value replaced by the one that it acts as."""
    changes: dict[str, Any] = {name: idle.acts_as for name, idle in idle_options(rules).items()}
    return replace(rules, **changes) if changes else rules


def uses_center(rules: Rules) -> bool:
    return as_played(rules).center_entry != "off"
