"""A rule set, the three presets, and some ready-made house rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from wahoo.engine.errors import RulesError, as_text, expect, quoted, suggestion
from wahoo.engine.option_kinds import Value
from wahoo.engine.options import OPTIONS, option_named
from wahoo.engine.phrases import listed
from wahoo.engine.typed_text import fold

# Those of the first release, in its order. Every record names them.
FIRST_OPTIONS = (
    *("arms", "arm_holes", "marbles", "dice", "start_on", "again_on", "again_on_doubles", "again_when_stuck"),
    *("capture_bonus", "arrows", "arrow_exit", "center_entry", "center_exit_on", "center_exit_to"),
    *("backward_four", "pass_own", "move_front_marble", "safe_holes", "partners", "partner_landing"),
)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A value for every option. Any mix is a valid game, and the defaults are the Classic sheet's."""

    arms: int = 4
    arm_holes: int = 14
    start_after_door: int = 2
    marbles: int = 4
    head_start: bool = False
    dice: int = 1
    dice_use: Literal["each", "each-or-total", "total-on-one"] = "each"
    start_on: tuple[int, ...] = (1, 6)
    again_on: tuple[int, ...] = (1, 6)
    again_on_doubles: bool = False
    again_when_stuck: bool = False
    three_in_a_row: Literal["none", "lose-turn", "last-moved", "lead-marble"] = "none"
    capture_bonus: Literal["none", "capturer", "victim"] = "none"
    arrows: Literal["off", "next-turn", "any-roll"] = "next-turn"
    ride_from: Literal["any-corner", "first-corner"] = "any-corner"
    arrow_exit: Literal["last-corner", "door", "any-corner", "exact"] = "last-corner"
    center_entry: Literal["off", "end-of-turn", "from-start", "first-corner", "any-corner"] = "end-of-turn"
    center_from: Literal["anywhere", "corner", "start-or-corner", "total"] = "anywhere"
    center_exit_on: tuple[int, ...] = (1,)
    center_exit_to: Literal["last-corner", "diagonal", "any-corner"] = "last-corner"
    backward_four: bool = False
    pass_own: bool = False
    move_front_marble: bool = False
    safe_holes: Literal["none", "start", "corners"] = "none"
    partners: bool = False
    two_teams: bool = False
    partner_landing: Literal["blocked", "capture"] = "blocked"

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.read(getattr(self, name)))

    @classmethod
    def preset(cls, name: str, /, **options: object) -> Rules:
        """The preset `classic`, `fire-station` or `simple`, or ready-made rules, with any options changed."""
        changes: dict[str, Any] = {}
        for key, value in options.items():
            option = option_named(key)
            if changes.setdefault(option.name, option.read(value)) != option.read(value):
                raise RulesError(f"{option.name} is given twice, with different values.")
        return replace(preset_named(name).rules, **changes)

    def __repr__(self) -> str:
        preset, changes = nearest_preset(self)
        keywords = "".join(f", {name}={value!r}" for name, value in changes.items())
        return f"Rules.preset({preset.name!r}{keywords})"


class HouseRules(NamedTuple):
    """A rule set, and what a family calls it."""

    title: str
    rules: Rules

    @property
    def is_named(self) -> bool:
        return self.title != default_title(self.rules)


class Preset(NamedTuple):
    name: str
    title: str
    summary: str
    rules: Rules


_PRESETS = (
    Preset("classic", "Classic", "One die. Ride the corner arrows, or risk the center.", Rules()),
    Preset(
        "fire-station",
        "Fire Station",
        "Two dice and a quick game. Doubles and captures roll again.",
        Rules(
            dice=2,
            again_on=(),
            again_on_doubles=True,
            capture_bonus="capturer",
            arrows="off",
            center_entry="from-start",
            center_exit_on=(1, 6),
            center_exit_to="diagonal",
            move_front_marble=True,
        ),
    ),
    Preset(
        "simple",
        "Simple",
        "One die and one shortcut. The easiest to learn.",
        Rules(again_on=(6,), again_when_stuck=True, arrows="off", center_entry="first-corner"),
    ),
)
PRESETS: Mapping[str, Preset] = {preset.name: preset for preset in _PRESETS}

# House rules to offer beside the presets. A file may begin from one, so they never change.
_READY_MADE = (
    Preset(
        "aggravation",
        "Aggravation",
        "The six-player game as it is sold in a box, with two shortcuts.",
        Rules(arms=6, again_on=(6,), center_entry="any-corner", center_exit_to="any-corner"),
    ),
    Preset(
        "children",
        "Short game for children",
        "Two marbles each, and one is already out. Over in minutes.",
        replace(
            PRESETS["simple"].rules,
            arm_holes=12,
            marbles=2,
            head_start=True,
            start_on=(1, 2, 6),
            center_exit_on=(1, 2, 6),
            pass_own=True,
            safe_holes="start",
        ),
    ),
)
READY_MADE: Mapping[str, Preset] = {house.name: house for house in _READY_MADE}


def plays_totals(rules: Rules) -> bool:
    return rules.dice == 2 and rules.dice_use != "each"


def side_of(rules: Rules, arm: int) -> tuple[int, ...]:
    """An arm and its partners, in order."""
    apart = rules.arms if not rules.partners else 2 if rules.two_teams else rules.arms // 2
    return tuple(range(arm % apart, rules.arms, apart))


def expect_rules(rules: object) -> None:
    expect(rules, Rules, 'rules, as from Rules.preset("classic")', RulesError)


def preset_named(name: object) -> Preset:
    spelled, known = fold(as_text(name)), {**PRESETS, **READY_MADE}
    if spelled not in known:
        hint = suggestion(spelled, known) or f" The presets are {listed(known)}."
        raise RulesError(f"There is no preset {quoted(name)}.{hint}")
    return known[spelled]


def option_values(rules: Rules) -> dict[str, Value]:
    return {name: getattr(rules, name) for name in OPTIONS}


def nearest_preset(rules: Rules) -> tuple[Preset, dict[str, Value]]:
    """The preset that differs least from `rules`, and the options that differ."""

    def changes(preset: Preset) -> dict[str, Value]:
        return {
            name: value
            for name, value in option_values(rules).items()
            if value != getattr(preset.rules, name)
        }

    preset = min(_PRESETS, key=lambda preset: len(changes(preset)))
    return preset, changes(preset)


def default_title(rules: Rules) -> str:
    """What to call a rule set that nobody has named."""
    exact = (each.title for each in (*_PRESETS, *_READY_MADE) if each.rules == rules)
    return next(exact, None) or f"{nearest_preset(rules)[0].title} with house rules"
