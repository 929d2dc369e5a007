"""The house rules that each browser has named and kept, stored as the files that they export to."""

from contextlib import suppress

from wahoo.engine.errors import RulesError
from wahoo.engine.rules import HouseRules
from wahoo.formats.house_rules import read_house_rules, write_house_rules
from wahoo.storage.database import transaction
from wahoo.storage.store import Store
from wahoo.tables.errors import NotNowError
from wahoo.tables.play.table import THIS_COMPUTER, Visitor

MOST_KEPT = 50


def kept_rules(store: Store, owner: str) -> list[HouseRules]:
    return list(_by_row(store, owner).values())


def rules_of(store: Store, visitor: Visitor) -> list[HouseRules]:
    """Rules that came in a file of all games belong to the computer, as its games do."""
    by_title = {house.title: house for owner in _owners(visitor) for house in kept_rules(store, owner)}
    return [by_title[title] for title in sorted(by_title)]


def keep_rules(store: Store, visitor: Visitor, house: HouseRules, replace: bool = True) -> None:
    """Keeps these rules. Other rules with the same title give way only if `replace`."""
    owner = visitor.id
    with transaction(store.database):
        if not replace and any(old.title == house.title and old != house for old in rules_of(store, visitor)):
            raise NotNowError(
                f"You already keep other rules as “{house.title}”. Replace them, or choose another name."
            )
        _remove(store, owner, house.title)
        if store.rows("SELECT count(*) FROM house_rules WHERE owner = ?", owner)[0][0] >= MOST_KEPT:
            raise RulesError(f"A browser keeps at most {MOST_KEPT} sets of house rules. Remove one first.")
        store.database.execute(
            "INSERT INTO house_rules VALUES (?, ?, ?)", (owner, house.title, write_house_rules(house))
        )


def forget_rules(store: Store, visitor: Visitor, title: str) -> None:
    with transaction(store.database):
        for owner in _owners(visitor):
            _remove(store, owner, title)


def _by_row(store: Store, owner: str) -> dict[int, HouseRules]:
    kept = {}
    for row, file in store.rows(
        "SELECT rowid, CAST(file AS BLOB) FROM house_rules WHERE owner = ? ORDER BY title", owner
    ):
        with suppress(RulesError):  # one damaged entry must not hide the others
            kept[row] = read_house_rules(file)
    return kept


def _remove(store: Store, owner: str, title: str) -> None:
    """By the title as it is shown too, since the first release stored titles with their invisible marks."""
    rows = [(row,) for row, house in _by_row(store, owner).items() if house.title == title]
    store.database.executemany("DELETE FROM house_rules WHERE rowid = ?", rows)
    store.database.execute("DELETE FROM house_rules WHERE owner = ? AND title = ?", (owner, title))


def _owners(visitor: Visitor) -> list[str]:
    return [THIS_COMPUTER, visitor.id] if visitor.local else [visitor.id]
