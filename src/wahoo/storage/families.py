"""Families in the database, and which of their people use each device.

A device belongs to a family for as long as it holds the family's key. Its current one is its latest.
"""

import logging
import time
from collections.abc import Iterable, Sequence
from sqlite3 import Connection
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from wahoo.families import facts
from wahoo.families.absorbing import absorbing
from wahoo.families.facts import FamilyFact, Person, read_family_fact
from wahoo.families.family import Family
from wahoo.tables.errors import NotFoundError
from wahoo.tables.play.table import THIS_COMPUTER, Visitor, new_secret


class Home(NamedTuple):
    """A family as one device has it. The first of its `people` is the one who uses it now."""

    family: Family
    key: str
    people: list[Person]

    @property
    def me(self) -> Person:
        return self.people[0]


def homes_of(database: Connection, visitor: Visitor) -> list[Home]:
    """The current one first. Whatever is in them is shared, and must not be changed."""
    homes = dict[str, Home]()
    for family_id, key, revision, people in database.execute(
        "SELECT id, key, revision, people FROM memberships JOIN families USING (key)"
        " WHERE device IN (?, ?) ORDER BY used DESC",
        _devices(visitor),
    ).fetchall():
        family = _family_at(database, family_id, revision)
        if found := {each.id: each for each in map(family.person, people.split()) if each}:
            homes.setdefault(family_id, Home(family, key, list(found.values())))
    return list(homes.values())


def with_people(visitor: Visitor, homes: Iterable[Home]) -> Visitor:
    ids = (each for home in homes for person in home.people for each in home.family.ids_of(person))
    return visitor._replace(people=tuple(ids))


def family_with_key(database: Connection, key: str) -> Family:
    row = database.execute("SELECT id, revision FROM families WHERE key = ?", (key,)).fetchone()
    if not row:
        raise NotFoundError(
            "This link does not work. It may have been changed, so ask your family for it again."
        )
    return _family_at(database, *row)


def shut_out_of(database: Connection, visitor: Visitor) -> Family | None:
    """The family whose link was changed without this device, unless it is in another."""
    row = database.execute(
        "SELECT id, revision FROM memberships JOIN families ON id = family"
        " WHERE device IN (?, ?) AND memberships.key != families.key ORDER BY used DESC",
        _devices(visitor),
    ).fetchone()
    is_settled = row and any(home.family.is_shared for home in homes_of(database, visitor))
    return _family_at(database, *row) if row and not is_settled else None


def family_id_with(database: Connection, key: str) -> str | None:
    return next(
        (str(each) for (each,) in database.execute("SELECT id FROM families WHERE key = ?", (key,))), None
    )


def fact_texts(database: Connection, family_id: str, since: int = 0) -> list[bytes]:
    query = "SELECT CAST(fact AS BLOB) FROM family_facts WHERE family = ? AND number >= ? ORDER BY number"
    return [text for (text,) in database.execute(query, (family_id, since))]


class Families:
    """Changes families, within one transaction."""

    def __init__(self, database: Connection) -> None:
        self.database = database
        self._open: dict[str, Family] = {}
        self._own: Home | None = None

    def __getitem__(self, family_id: str) -> Family:
        if family_id not in self._open:
            self._open[family_id] = _folded(self.database, family_id)
        return self._open[family_id]

    def add(self, family_id: str, new: Iterable[FamilyFact]) -> None:
        family = self[family_id]
        for fact in new:
            family.add(fact)
            self.database.execute(
                "INSERT INTO family_facts"
                " SELECT :id, ifnull(max(number) + 1, 0), :fact FROM family_facts WHERE family = :id",
                {"id": family_id, "fact": fact.model_dump_json(exclude_none=True)},
            )
        self._note_change(family)

    def rewrite(self, family_id: str, key: str, texts: Sequence[bytes]) -> None:
        """Stores a family that came from elsewhere, or the order of its facts that its phones agree on."""
        self.database.execute("INSERT OR IGNORE INTO families VALUES (?, ?, '')", (family_id, key))
        known = fact_texts(self.database, family_id)
        if known == texts:
            return
        self.database.execute(
            "DELETE FROM family_facts WHERE family = ? AND number >= ?", (family_id, len(texts))
        )
        rows = [(family_id, n, text) for n, text in enumerate(texts) if known[n : n + 1] != [text]]
        self.database.executemany("INSERT OR REPLACE INTO family_facts VALUES (?, ?, CAST(? AS TEXT))", rows)
        self._open.pop(family_id, None)
        self._note_change(self[family_id])

    def home(self, visitor: Visitor) -> Home:
        """Its current one. A new device becomes a family of one, and one that has two such keeps one."""
        homes = homes_of(self.database, visitor)
        if not homes:
            return self.found(visitor)
        if strays := strays_among(homes):
            home = next(each for each in homes if each not in strays)
            people = [each.id for each in home.people]
            for stray in strays:
                people += self.absorb(stray.family, home, is_me=False)
                self.database.execute("DELETE FROM families WHERE id = ?", (stray.family.id,))
            self.admit(visitor, home.family.id, people)
        return homes_of(self.database, visitor)[0]

    def found(self, visitor: Visitor) -> Home:
        family_id, me = new_secret(), Person(id=new_secret())
        self.rewrite(family_id, new_secret(), [])
        self.add(family_id, [facts.Founded(id=family_id), me])
        self.admit(visitor, family_id, [me.id])
        return homes_of(self.database, visitor)[0]

    def join(self, visitor: Visitor, family_id: str, people: Sequence[str]) -> None:
        """What this device has played by itself becomes the first of these people's."""
        alone = [home.family for home in homes_of(self.database, visitor) if not home.family.is_shared]
        self.admit(visitor, family_id, people)
        home = homes_of(self.database, visitor)[0]
        for old in (each for each in alone if each.id != family_id):
            self.absorb(old, home, is_me=len(old.people) == 1)
            self.database.execute("DELETE FROM families WHERE id = ?", (old.id,))

    def absorb(self, old: Family, home: Home, is_me: bool) -> list[str]:
        """Gives the ids of its people."""
        self.add(home.family.id, absorbing(old, self[home.family.id], home.me, is_me))
        return list(old.people)

    def admit(self, visitor: Visitor, family_id: str, people: Sequence[str]) -> None:
        """Makes it the device's current family."""
        self.database.executemany(
            "INSERT OR REPLACE INTO memberships SELECT :device, id, key, :people,"
            " max(:now, (SELECT ifnull(max(used), 0) + 1e-3 FROM memberships WHERE device = :device))"
            " FROM families WHERE id = :family",
            [
                {
                    "device": each,
                    "family": family_id,
                    "people": " ".join(dict.fromkeys(people)),
                    "now": time.time(),
                }
                for each in set(_devices(visitor))
            ],
        )

    def dismiss(self, visitor: Visitor, home: Home) -> None:
        query = "DELETE FROM memberships WHERE device IN (?, ?) AND family = ?"
        self.database.execute(query, (*_devices(visitor), home.family.id))

    def change_key(self, family_id: str, key: str) -> None:
        """Every device is shut out, until it is admitted again."""
        self.database.execute("UPDATE families SET key = ? WHERE id = ?", (key, family_id))

    def of_holder(self, holder: str) -> list[tuple[Family, Person]]:
        """Whose a seat is. The terminal holds seats as the computer, whose owner plays them."""
        if holder == THIS_COMPUTER:
            home = self._own = self._own or self.home(Visitor(THIS_COMPUTER))
            return [(self[home.family.id], self[home.family.id].person(home.me.id) or home.me)]
        rows = self.database.execute("SELECT family FROM people WHERE id = ?", (holder,)).fetchall()
        return [(self[each], person) for (each,) in rows if (person := self[each].person(holder))]

    def _note_change(self, family: Family) -> None:
        self.database.execute("UPDATE families SET revision = ? WHERE id = ?", (new_secret(), family.id))
        self.database.executemany(
            "INSERT OR IGNORE INTO people VALUES (?, ?)", [(each, family.id) for each in family.ids]
        )


def strays_among(homes: Sequence[Home]) -> list[Home]:
    """A family that was never shared is no more than a device's own games, so a device has one at most."""
    alone = [home for home in homes if not home.family.is_shared]
    return alone if len(alone) < len(homes) else alone[1:]


def _devices(visitor: Visitor) -> tuple[str, str]:
    return visitor.id, THIS_COMPUTER if visitor.local else visitor.id


@cached(LRUCache(256), key=lambda _database, _id, revision: revision, lock=Lock())
def _family_at(database: Connection, family_id: str, revision: str) -> Family:
    return _folded(database, family_id)


def _folded(database: Connection, family_id: str) -> Family:
    family = Family(family_id)
    for number, text in enumerate(fact_texts(database, family_id)):
        try:
            family.add(read_family_fact(text))
        except ValueError:  # one damaged fact must not hide the others
            logging.getLogger(__name__).error("Fact %s of family %s cannot be read.", number, family_id)
    return family
