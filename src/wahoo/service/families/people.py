"""The caller's family as its page shows it, and its people."""

import time
from collections.abc import Iterable
from contextlib import suppress

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.engine.errors import WahooError
from wahoo.engine.players import clean_name
from wahoo.families import facts
from wahoo.families.facts import FACES, Face, FamilyFact, Person, SetUp
from wahoo.families.family import Family, is_real_name
from wahoo.service.caller import UNSETTLED, Caller
from wahoo.service.rules.rule_sets import DescribedRules, described
from wahoo.storage.families import Home, shut_out_of
from wahoo.tables.errors import NotFoundError, NotNowError, TableError
from wahoo.tables.play.commands import Message, Sit, Text
from wahoo.tables.play.table import Visitor, new_secret

MOST_PEOPLE = 60
_NEWS_LASTS_S = 8 * 24 * 60 * 60
_MOST_NEWS = 5


class PersonView(TypedDict):
    id: str
    name: str
    face: str | None


class Member(PersonView):
    """Someone is `here` while they have Wahoo open."""

    here: bool


class News(TypedDict):
    at: float
    text: str


class OtherFamily(TypedDict):
    id: str
    name: str


class FamilyView(TypedDict):
    """Until it is `shared`, it has no link, and `me` may have no name. This device is used by `us`.

    `shut_out` is the name of a family whose link has been changed without this device.
    """

    name: str
    revision: str  # changes with anything that the family has stored
    shared: bool
    me: str
    us: list[str]
    people: list[Member]
    faces: list[str]
    rules: DescribedRules
    set_up: SetUp | None
    news: list[News]
    others: list[OtherFamily]
    shut_out: str | None


class Looks(Message):
    name: Text
    face: Face | None = None


class Double(Message):
    of: Text = Field(description="The person who gets all of this one's seats and wins.")


class FamilyName(Message):
    name: Text


async def read_family(caller: Caller) -> FamilyView:
    """Asking counts as being here."""
    home, *others = await caller.homes()
    family, now = home.family, time.time()
    here = caller.service.attend(person.id for person in home.people[:1])
    shut_out = await caller.service.storage.read(lambda store: shut_out_of(store.database, caller.visitor))
    return {
        "name": family.name,
        "revision": f"{home.me.id} {family.revision}",
        "shared": family.is_shared,
        "me": home.me.id,
        "us": [person.id for person in home.people],
        "people": [
            {**person_view(person), "here": not here.isdisjoint(family.ids_of(person))}
            for person in family.people.values()
            if not person.left or person is home.me
        ],
        "faces": list(FACES),
        "rules": described(family.rules),
        "set_up": family.set_up,
        "news": [
            {"at": fact.at, "text": _told(family, fact)}
            for fact in family.news[: -_MOST_NEWS - 1 : -1]
            if now - fact.at < _NEWS_LASTS_S
        ],
        "others": [{"id": other.family.id, "name": other.family.name} for other in others],
        "shut_out": shut_out.name if shut_out else None,
    }


async def name_family(caller: Caller, new: FamilyName) -> None:
    await caller.change_family(lambda _: [facts.Named(name=clean_name(new.name))])


async def keep_set_up(caller: Caller, set_up: SetUp) -> None:
    """The seats and settings that the next set-up begins with."""
    await caller.change_family(lambda home: [facts.LastSetUp(set_up=set_up)] * (home.family.set_up != set_up))


async def add_person(caller: Caller, looks: Looks) -> FamilyView:
    await caller.change_family(
        lambda home: [newcomer(home.family, looks)] * (not home.family.named(looks.name))
    )
    return await read_family(caller)


async def name_me(caller: Caller, looks: Looks) -> FamilyView:
    return await change_person(caller, UNSETTLED, looks)


async def change_person(caller: Caller, person_id: str, looks: Looks) -> FamilyView:
    """Their wins stay theirs, and their seats in games under way take the new name."""
    person_id = (await caller.settle()).me.id if person_id == UNSETTLED else person_id

    def changed(home: Home) -> Iterable[FamilyFact]:
        person, name = _person(home.family, person_id), _checked_name(looks.name)
        if home.family.named(name) not in (None, person):
            raise NotNowError(
                f"The family already has someone called {name}. If they are one person, merge them."
            )
        return [Person(id=person.id, name=name, face=looks.face or person.face)]

    await rename_seats(caller, await caller.change_family(changed), person_id)
    return await read_family(caller)


async def merge_person(caller: Caller, person_id: str, double: Double) -> FamilyView:
    """Two entries are one person."""

    def merged(home: Home) -> Iterable[FamilyFact]:
        return [facts.Same(id=_person(home.family, person_id).id, person=_person(home.family, double.of).id)]

    await rename_seats(caller, await caller.change_family(merged), person_id)
    return await read_family(caller)


async def remove_person(caller: Caller, person_id: str) -> FamilyView:
    """They are no longer offered, and their results stay. Adding their name again brings them back."""

    def removed(home: Home) -> Iterable[FamilyFact]:
        person = _person(home.family, person_id)
        if person.id == home.me.id:
            raise NotNowError("You cannot take yourself off the list.")
        return [Person(id=person.id, name=person.name, face=person.face, left=True)]

    await caller.change_family(removed)
    return await read_family(caller)


def newcomer(family: Family, looks: Looks) -> Person:
    name = _checked_name(looks.name)
    if len(family.members) >= MOST_PEOPLE:
        raise WahooError(f"A family has at most {MOST_PEOPLE} people.")
    gone = (each for each in family.people.values() if each.left and each.name == name)
    known = next(gone, Person(id=new_secret()))
    return Person(id=known.id, name=name, face=looks.face or known.face)


def person_view(person: Person) -> PersonView:
    return {"id": person.id, "name": person.name, "face": person.face}


async def rename_seats(caller: Caller, home: Home, person_id: str) -> None:
    """In unfinished games, and in the latest, whose rematch would copy them."""
    person = _person(home.family, person_id)
    them = Visitor(person.id, people=tuple(home.family.ids_of(person)))
    games = await caller.service.storage.read(lambda store: store.listings(them))
    for game in (
        game for game in games if game["id"] == game["current"] and (game is games[0] or not game["winners"])
    ):
        with suppress(TableError):  # the score does not rest on it
            room = await caller.service.rooms.room(game["id"])
            for arm, seat in room.table.seats.items():
                if them.is_(seat.person) and (seat.name, seat.face) != (person.name, person.face):
                    rename = Sit(type="rename", step=0, arm=arm, name=person.name, face=person.face)
                    await room.submit_now(rename, them)


def _checked_name(typed: str) -> str:
    name = clean_name(typed)
    if not is_real_name(name):
        raise WahooError(f"{name} is one of the board's colors. Add an initial to tell them apart.")
    return name


def _person(family: Family, person_id: str) -> Person:
    if not (person := family.person(person_id)):
        raise NotFoundError("Your family has no such person.")
    return person


def _told(family: Family, fact: facts.Joined | facts.Invited | facts.Struck) -> str:
    person = family.person(fact.person if isinstance(fact, facts.Joined) else fact.by)
    name = person.name if person and person.name else "Someone"
    if isinstance(fact, facts.Struck):
        return f"{name} {'struck out' if fact.struck else 'restored'} a result."
    return (
        f"{name} joined on a new device." if isinstance(fact, facts.Joined) else f"{name} changed the link."
    )
