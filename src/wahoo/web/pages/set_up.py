"""The page that sets up a game. All that Start needs is in the page."""

from collections.abc import Iterator

from wahoo import bots
from wahoo.engine.players import COLORS, LONGEST_NAME, LONGEST_TITLE, player_counts
from wahoo.engine.rules import PRESETS, READY_MADE, HouseRules, Rules
from wahoo.families.facts import SetUp
from wahoo.families.family import Family
from wahoo.service.caller import UNSETTLED, Caller
from wahoo.service.families.people import FamilyView, read_family
from wahoo.service.rules.rule_sets import described
from wahoo.tables.play.characters import CAST
from wahoo.tables.play.commands import SeatPlan
from wahoo.web.messages import Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route


async def set_up_page(caller: Caller, house: HouseRules) -> Reply:
    """Rules in the query are chosen in place of those in force."""
    family, view = (await caller.homes())[0].family, await read_family(caller)
    last, guests = family.set_up or SetUp(), "guests" in caller.service.can
    seats = _last_seats(family, view, last.seats) if last.seats else _first_seats(view, house.rules)
    offered = _rule_sets(family, house)
    return render(
        caller,
        "set-up.html",
        last=last,
        shared=view["shared"],
        data={
            "cards": [
                {"kind": kind, "summary": summary, "named": each.is_named, **described(each)}
                for each, (kind, summary) in offered.items()
            ],
            "chosen": list(offered).index(house),
            "family": {key: view[key] for key in ("shared", "me", "us", "people")},
            "seats": [_on_offer(plan, guests).model_dump(exclude={"face"}) for plan in seats],
            "guests": guests,
            "colors": COLORS,
            "levels": list(bots.level_summaries().items()),  # easiest first
            "cast": {level: [each.name for each in characters] for level, characters in CAST.items()},
            "longest_name": LONGEST_NAME,
            "longest_title": LONGEST_TITLE,
        },
    )


def _rule_sets(family: Family, chosen: HouseRules) -> dict[HouseRules, tuple[str, str]]:
    """Each with its kind and a line about it, the family's own first."""
    built_in = {
        HouseRules(each.title, each.rules): ("built-in", each.summary)
        for each in (*PRESETS.values(), *READY_MADE.values())
    }
    own = {chosen: ("passing", "Not kept."), family.rules: ("passing", "As you last played.")}
    kept = {family.kept[title]: ("kept", "Your own rules.") for title in sorted(family.kept)}
    for house in built_in | kept:
        own.pop(house, None)
    return own | kept | {house: about for house, about in built_in.items() if house not in kept}


def _on_offer(plan: SeatPlan, guests: bool) -> SeatPlan:
    """What was chosen last time may have gone: someone's own bot, or the way to other phones."""
    if plan.kind == "computer" and plan.level not in bots.level_summaries():
        return SeatPlan(kind="computer")
    return (
        plan
        if guests or plan.kind not in ("open", "relative")
        else plan.model_copy(update={"kind": "person"})
    )


def _first_seats(family: FamilyView, rules: Rules) -> list[SeatPlan]:
    """The family's people, those who are here first, and as many more as a game needs."""
    people = sorted(family["people"], key=lambda each: (each["id"] != family["me"], not each["here"]))
    plans = [
        SeatPlan(
            kind="relative" if family["shared"] and person["id"] not in family["us"] else "person",
            person=person["id"],
            name=person["name"],
        )
        for person in people[: rules.arms]
    ]
    count = next(count for count in player_counts(rules) if count >= len(plans))
    plans += [SeatPlan(kind="person")] * (count - len(plans))
    by_arm = {index * rules.arms // count: plan for index, plan in enumerate(plans)}
    return [by_arm.get(arm, SeatPlan(kind="empty")) for arm in range(rules.arms)]


def _last_seats(family: Family, view: FamilyView, plans: list[SeatPlan]) -> Iterator[SeatPlan]:
    """As this device has them. They may have been set on another, and people renamed or merged since."""
    people = [family.person(view["me"] if plan.person == UNSETTLED else plan.person or "") for plan in plans]
    seats = list(zip(plans, people, strict=True))
    set_elsewhere = any(plan.kind == "relative" and who and who.id in view["us"] for plan, who in seats)
    for arm, (plan, person) in enumerate(seats):
        if not plan.person:
            yield plan
        elif not person or person.left or person in people[:arm]:
            yield SeatPlan(kind="empty")
        else:
            is_away = person.id not in view["us"] and (set_elsewhere or plan.kind == "relative")
            name = person.name or plan.name
            yield SeatPlan(kind="relative" if is_away else "person", person=person.id, name=name)


ROUTES = [Route("GET", "/new", set_up_page)]
