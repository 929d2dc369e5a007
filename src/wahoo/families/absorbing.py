"""What someone played by themselves comes along into the family that they join."""

from collections.abc import Iterator
from itertools import count

from wahoo.engine.players import LONGEST_TITLE
from wahoo.engine.rules import HouseRules
from wahoo.families import facts
from wahoo.families.facts import FamilyFact, Person
from wahoo.families.family import Family
from wahoo.formats.house_rules import write_house_rules


def absorbing(old: Family, family: Family, me: Person, is_me: bool) -> Iterator[FamilyFact]:
    """Each fact must be added to `family` before the next is asked for. A second time, there are none.

    Someone goes to whoever has their name, or else to `me`, if one is nameless, or if it `is_me`.
    """
    for person in old.people.values():
        heir = family.person(person.id) or family.named(person.name)
        me = family.person(me.id) or me
        if not heir and (is_me or not person.name or not me.name):
            heir = me
        if not heir:
            yield person
        elif (person.name and not heir.name) or (person.face and not heir.face):
            yield Person(id=heir.id, name=heir.name or person.name, face=heir.face or person.face)
        for alias in old.ids_of(person):
            if not family.person(alias):
                yield facts.Same(id=alias, person=(heir or person).id)
    for house in old.kept.values():
        titles = (f"{house.title[: LONGEST_TITLE - 6]} ({n})" if n > 1 else house.title for n in count(1))
        title = next(title for title in titles if family.kept.get(title, house).rules == house.rules)
        if title not in family.kept:
            yield facts.Ruled(type="keep", file=write_house_rules(HouseRules(title, house.rules)))
    if not family.is_shared:  # a newcomer does not choose for everyone
        if old.chosen_rules and not family.chosen_rules:
            yield facts.Ruled(type="in-force", file=write_house_rules(old.chosen_rules))
        if old.set_up and not family.set_up:
            yield facts.LastSetUp(set_up=old.set_up)
    for result in old.results.values():
        is_new = result.id not in family.results
        if is_new or _adds_to(family.results[result.id], result):
            yield result
        if is_new and result.id in old.struck:
            yield facts.Struck(id=result.id, struck=True, by=me.id, at=result.at)
    yield from (game for game in old.games.values() if game.table not in family.games)


def _adds_to(known: facts.Scored, other: facts.Scored) -> bool:
    people = any(
        new.person and not old.person for old, new in zip(known.players, other.players, strict=False)
    )
    return people or bool(other.course and not known.course) or not {*other.climbers} <= {*known.climbers}
