"""Rule sets for the set-up page: described, timed, kept, exported and imported."""

import dataclasses
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.engine.errors import RulesError
from wahoo.engine.idle_options import idle_options
from wahoo.engine.options import OPTIONS
from wahoo.engine.players import LONGEST_TITLE, clean_name
from wahoo.engine.rules import (
    PRESETS,
    READY_MADE,
    HouseRules,
    Rules,
    default_title,
    nearest_preset,
    option_values,
)
from wahoo.engine.state import opening_holes
from wahoo.engine.words.rulebook import option_sentences
from wahoo.families.facts import Ruled
from wahoo.formats.house_rules import read_house_rules, write_house_rules, write_query
from wahoo.service.caller import Caller
from wahoo.service.replies import Download, file_name
from wahoo.storage.families import Home
from wahoo.tables.errors import NotNowError
from wahoo.tables.play.commands import Arm, Message, Text
from wahoo.tables.views.holes import BoardView, board_view, holes_of

MOST_KEPT = 50
OptionValue = bool | int | Text | list[int]


class RulesSpec(Message):
    """A preset with any options changed, as in a house-rules file."""

    preset: Text = "classic"
    options: dict[Text, OptionValue] = Field(default={}, max_length=len(OPTIONS))
    title: Text = ""

    @property
    def is_given(self) -> bool:
        return bool(self.model_fields_set)

    def house_rules(self) -> HouseRules:
        rules = Rules.preset(self.preset, **self.options)
        title = clean_name(self.title, LONGEST_TITLE) if self.title.strip() else default_title(rules)
        return HouseRules(title, rules)


class DescribedRules(TypedDict):
    """`options` has every option's value, and `sentences` has those that apply, in words."""

    title: str
    preset: str
    changed: list[str]
    options: dict[str, bool | int | str | tuple[int, ...]]
    sentences: dict[str, str]
    query: str


class Preview(DescribedRules):
    """`marbles` are the holes in which each arm's marbles begin. `warnings` name values that do nothing."""

    board: BoardView
    marbles: list[list[int]]
    warnings: list[str]


class Seating(Message):
    rules: RulesSpec
    arms: list[Arm] = Field(max_length=6, description="The arms in play.")
    phones: list[Annotated[list[Arm], Field(max_length=6)]] = Field(
        default=[], max_length=7, description="The arms that each device plays."
    )


class Estimate(TypedDict):
    """Means to the win, in simulated games. If those are `endless`, they are far too low.

    A game `passes` from one of the `phones` to another that has a real choice to make.
    """

    rolls: int
    passes: int
    endless: bool


async def preview_rules(caller: Caller, spec: RulesSpec) -> Preview:
    return previewed(spec.house_rules())


async def estimate_length(caller: Caller, seating: Seating) -> Estimate:
    from wahoo.analysis.length import length_of

    caller.spend("slow requests")
    rules = seating.rules.house_rules().rules
    rolls, passes, endless = await caller.slowly(lambda: length_of(rules, seating.arms, seating.phones))
    return {"rolls": round(rolls), "passes": round(passes), "endless": endless}


async def export_rules(caller: Caller, house: HouseRules) -> Download:
    """A house-rules file. Any option may be given in the query."""
    return Download(file_name(house.title, ".toml"), write_house_rules(house))


async def import_rules(caller: Caller, content: bytes) -> DescribedRules:
    """What a house-rules file says."""
    caller.spend("slow requests")
    return described(await caller.slowly(lambda: read_house_rules(content)))


async def rules_in_force(caller: Caller) -> HouseRules:
    return (await caller.homes())[0].family.rules


async def given_or_in_force(caller: Caller, spec: RulesSpec) -> HouseRules:
    return spec.house_rules() if spec.is_given else await rules_in_force(caller)


async def list_kept_rules(caller: Caller) -> list[DescribedRules]:
    """The rules that the family has kept."""
    kept = (await caller.homes())[0].family.kept
    return [described(kept[title]) for title in sorted(kept)]


async def keep_rules(caller: Caller, spec: RulesSpec, replace: bool = True) -> DescribedRules:
    """Keep rules, and put them in force. Others of their title are replaced, or else this is refused."""
    house = spec.house_rules()

    def kept(home: Home) -> list[Ruled]:
        old = home.family.kept.get(house.title)
        if old and old != house and not replace:
            raise NotNowError(
                f"You already keep other rules as “{house.title}”. Replace them, or choose another name."
            )
        if not old and len(home.family.kept) >= MOST_KEPT:
            raise RulesError(f"A family keeps at most {MOST_KEPT} sets of house rules. Remove one first.")
        return [Ruled(type="keep", file=write_house_rules(house))] * (old != house) + _in_force(home, house)

    await caller.change_family(kept)
    return described(house)


async def put_in_force(caller: Caller, spec: RulesSpec) -> DescribedRules:
    """From now on, the family plays by these rules."""
    house = spec.house_rules()
    await caller.change_family(lambda home: _in_force(home, house))
    return described(house)


async def forget_rules(caller: Caller, title: Text) -> None:
    """If they are in force, they stay so until others are."""

    def forgotten(home: Home) -> list[Ruled]:
        house = home.family.kept.get(title)
        return [Ruled(type="forget", file=write_house_rules(house))] if house else []

    await caller.change_family(forgotten)


def _in_force(home: Home, house: HouseRules) -> list[Ruled]:
    """Rules that make way are kept, if nothing else would bring them back."""
    old, kept = home.family.rules, home.family.kept
    known = [each.rules for each in (*PRESETS.values(), *READY_MADE.values())]
    known += [each.rules for each in (house, *kept.values())]
    seating = {
        name: getattr(old.rules, name) for name in ("arms", "partners", "two_teams", "partner_landing")
    }
    is_lost = all(dataclasses.replace(rules, **seating) != old.rules for rules in known)
    saved = is_lost and old.title not in (house.title, *kept) and len(kept) < MOST_KEPT - 1
    facts = [Ruled(type="keep", file=write_house_rules(old))] * saved
    return facts + [Ruled(type="in-force", file=write_house_rules(house))] * (
        home.family.chosen_rules != house
    )


def previewed(house: HouseRules) -> Preview:
    rules = house.rules
    marbles = [holes_of(rules).placed(opening_holes(rules), arm) for arm in range(rules.arms)]
    warnings = [idle.why for idle in idle_options(rules).values()]
    return {"board": board_view(rules), "marbles": marbles, "warnings": warnings, **described(house)}


def described(house: HouseRules) -> DescribedRules:
    values, (preset, changes) = option_values(house.rules), nearest_preset(house.rules)
    return {
        "title": house.title,
        "preset": preset.name,
        "changed": list(changes),
        "options": values,
        "sentences": option_sentences(house.rules),
        "query": write_query(house),
    }


def spec_of(house: HouseRules) -> RulesSpec:
    options = {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in option_values(house.rules).items()
    }
    return RulesSpec(options=options, title=house.title)
