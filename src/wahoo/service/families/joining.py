"""The family's link: giving it out, coming in by it, and changing it."""

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.engine.errors import WahooError
from wahoo.engine.players import clean_name
from wahoo.families import facts
from wahoo.families.facts import FACES, Face
from wahoo.families.family import Family
from wahoo.service.caller import Caller
from wahoo.service.families.people import (
    MOST_PEOPLE,
    FamilyView,
    Looks,
    PersonView,
    newcomer,
    person_view,
    read_family,
    rename_seats,
)
from wahoo.service.play.invitations import Link, link_to
from wahoo.storage.failures import one_moment
from wahoo.storage.families import Families, Home, family_with_key, homes_of
from wahoo.storage.store import Store
from wahoo.tables.errors import NotFoundError, NotNowError
from wahoo.tables.play.commands import Message, Text
from wahoo.tables.play.table import new_secret


class Founding(Message):
    name: Text = Field(default="", description="The family's.")
    me: Text
    others: list[Text] = Field(default=[], max_length=MOST_PEOPLE - 1)
    another: bool = Field(default=False, description="Beside the family that this device is already in.")


class Door(TypedDict):
    """All that the link shows before its question is answered.

    This device is already used by `us`, and `brings` so many results of its own to whoever it joins as.
    """

    name: str
    people: list[PersonView]
    faces: list[str]
    us: list[str]
    brings: int


class Answer(Message):
    """To "Who are you?": one of the people, or a name to add."""

    person: Text | None = None
    name: Text = ""
    face: Face | None = None
    also: bool = Field(default=False, description="Whoever has used this device so far still does.")


class Choice(Message):
    id: Text


async def invite_family(caller: Caller, founding: Founding) -> FamilyView:
    """Names the family and its people, and from now on it has a link. Sending it again does no harm."""

    def found(families: Families) -> Home:
        home, name = (
            families.home(caller.visitor),
            clean_name(founding.name.strip() or f"{founding.me[:30]}'s family"),
        )
        if founding.another and home.family.is_shared and home.family.name != name:
            home = families.found(caller.visitor)
        family = families[home.family.id]
        if not family.is_shared:
            me = family.named(founding.me) or newcomer(family, Looks(name=founding.me)).model_copy(
                update={"id": home.me.id, "face": home.me.face}
            )
            families.add(family.id, [me, facts.Named(name=name), facts.Invited(by=me.id)])
            families.admit(caller.visitor, family.id, [me.id])
        new = (each for each in founding.others if each.strip() and not family.named(each))
        families.add(family.id, (newcomer(family, Looks(name=each)) for each in new))
        return homes_of(families.database, caller.visitor)[0]

    home = await caller.change_families(found)
    await rename_seats(caller, home, home.me.id)
    return await read_family(caller)


async def read_link(caller: Caller) -> Link:
    """Whoever has it is one of the family."""
    caller.spend("slow requests")
    home = _shared((await caller.homes())[0])
    await caller.service.storage.publish()
    return await link_to(caller, f"/f/{home.key}")


async def change_link(caller: Caller) -> Link:
    """Every other device is shut out, until it opens the new link."""

    def change(families: Families) -> None:
        home = _shared(families.home(caller.visitor))
        families.add(home.family.id, [facts.Invited(by=home.me.id)])
        families.change_key(home.family.id, new_secret())
        families.admit(caller.visitor, home.family.id, [each.id for each in home.people])

    await caller.service.storage.publish()  # so that nothing is changed while the others cannot be told
    await caller.change_families(change)
    return await read_link(caller)


async def read_door(caller: Caller, key: str) -> Door:
    def read(store: Store) -> Door:
        with one_moment(store.database):
            homes = store.homes(caller.visitor)
            us = [each.id for home in homes if home.key == key for each in home.people]
            brings = sum(len(home.family.results) for home in homes if not home.family.is_shared)
            return door_of(family_with_key(store.database, key)) | {"us": us, "brings": brings}

    await caller.service.storage.find_family(key)
    return await caller.service.storage.read(read)


async def join_family(caller: Caller, key: str, answer: Answer) -> FamilyView:
    """This device is now that person's, and what it has played by itself comes along."""

    def join(families: Families) -> Home:
        family = families[family_with_key(families.database, key).id]
        person = family.person(answer.person) if answer.person else family.named(answer.name)
        if answer.person and not person:
            raise NotFoundError("They are no longer one of the family.")
        if not person:
            if not answer.name.strip():
                raise WahooError("Tap your name, or type it.")
            person = newcomer(family, Looks(name=answer.name, face=answer.face))
            families.add(family.id, [person])
        us = [
            each.id
            for home in homes_of(families.database, caller.visitor)
            if home.key == key
            for each in home.people
        ]
        families.add(family.id, [facts.Joined(person=person.id)] * (person.id not in us))
        families.join(caller.visitor, family.id, [person.id, *us * (answer.also or person.id in us)])
        return homes_of(families.database, caller.visitor)[0]

    await caller.service.storage.find_family(key)
    home = await caller.change_families(join)
    await rename_seats(caller, home, home.me.id)
    return await read_family(caller)


async def switch(caller: Caller, chosen: Choice) -> FamilyView:
    """To another of this device's families, or to another of the people who use it."""

    def choose(families: Families) -> None:
        for home in homes_of(families.database, caller.visitor):
            us = [each.id for each in home.people]
            if chosen.id in (home.family.id, *us):
                return families.admit(
                    caller.visitor, home.family.id, sorted(us, key=lambda each: each != chosen.id)
                )
        raise NotFoundError("This device is not theirs. Open the family's link on it.")

    await caller.change_families(choose)
    return await read_family(caller)


async def leave_family(caller: Caller) -> FamilyView:
    """This device forgets its family. Its link brings everything back."""
    await caller.change_families(
        lambda families: families.dismiss(caller.visitor, _shared(families.home(caller.visitor)))
    )
    return await read_family(caller)


def door_of(family: Family) -> Door:
    people = [person_view(each) for each in family.members if each.name]
    return {"name": family.name, "people": people, "faces": list(FACES), "us": [], "brings": 0}


def _shared(home: Home) -> Home:
    if not home.family.is_shared:
        raise NotNowError("Invite the family first.")
    return home
