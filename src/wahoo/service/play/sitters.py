"""Which of the caller's family each seat is for."""

from collections.abc import Sequence
from typing import TypeVar

from wahoo.engine.errors import WahooError
from wahoo.engine.players import clean_name
from wahoo.families.facts import Person
from wahoo.families.family import is_real_name
from wahoo.service.caller import UNSETTLED, Caller
from wahoo.tables.play.commands import SeatPlan, Sitter

S = TypeVar("S", bound=Sitter)


async def recognized(caller: Caller, sitters: Sequence[S], has_a_seat: bool = False) -> list[S]:
    """With their people's names and faces. Someone nameless takes the name of their only seat."""
    home, found = await caller.settle(), list[S]()
    kinds = [each.kind if isinstance(each, SeatPlan) else "person" for each in sitters]
    sole_holder = home.me if kinds.count("person") == 1 and not has_a_seat else None
    for sitter, kind in zip(sitters, kinds, strict=True):
        person = None
        if sitter.person and kind in ("person", "relative"):
            person = home.me if sitter.person == UNSETTLED else home.family.person(sitter.person)
            if not person:
                raise WahooError(f"{sitter.name.strip() or 'That person'} is not one of your family.")
        elif kind in ("person", "relative"):
            person = home.family.recognize(sitter.name, sole_holder if kind == "person" else None)
        if person and any(each.person == person.id for each in found):
            if sitter.person:
                raise WahooError(f"{person.name or 'One person'} cannot have two seats.")
            person = None
        if person and not person.name and is_real_name(sitter.name):
            person = named = Person(id=person.id, name=clean_name(sitter.name), face=person.face)
            await caller.change_family(lambda _: [named])  # noqa: B023 (it is called at once)
        name = (
            person.name
            if person and person.name and (sitter.person or not is_real_name(sitter.name))
            else sitter.name
        )
        found.append(
            sitter.model_copy(
                update={"name": name, "person": person and person.id, "face": person and person.face}
            )
        )
    return found
