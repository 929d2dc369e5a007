"""Checking the steps that come from a table's log, and storing them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from wahoo.engine.errors import WahooError
from wahoo.storage import steps
from wahoo.storage.merging import copy_game
from wahoo.storage.store import Store
from wahoo.tables.change import Change
from wahoo.tables.play.facts import PLAY, apply, opened, read_fact
from wahoo.tables.play.table import Table, new_secret
from wahoo.web.link.mail.mailbox import Entry

Step = tuple[float, str, str, str]


class Taken(NamedTuple):
    """The log holds our first `sent` steps. If any that we had are gone, the table was `replaced`."""

    sent: int
    table: Table | None
    replaced: bool = False


def stored_steps(store: Store, table_id: str, since: int = 0) -> list[Step]:
    rows = steps.rows_of(store.database, table_id, since)
    return [(at, actor.decode(), command.decode(), fact.decode()) for at, actor, command, fact in rows]


def take_in(store: Store, table_id: str, sent: int, entries: Sequence[Entry], latest: Table | None) -> Taken:
    """`latest` is the table as it is stored, if that is at hand."""
    is_level = latest and latest.step == sent == store.steps_stored(table_id)
    known = [] if is_level else _changes(table_id, None, stored_steps(store, table_id))
    agreed, ours = known[:sent], known[sent:]
    table = latest if is_level else agreed[-1].after if agreed else None
    theirs = list[Change]()
    for entry in entries:
        # Every phone skips the same ones, since each has the same table when it comes to them.
        if entry.steps and entry.first == sent + len(theirs):
            with suppress(WahooError):
                theirs += _changes(table_id, table, entry.steps)
                table = theirs[-1].after
    sent, same = sent + len(theirs), 0
    while same < min(len(ours), len(theirs)) and _gist(ours[same]) == _gist(theirs[same]):
        same += 1
    if same == len(theirs):
        return Taken(sent, known[-1].after if known else table)
    if same == len(ours):
        store.save(theirs[same:])
        return Taken(sent, table)
    kept = _what_still_fits(store, table_id, ours[same:], theirs[same:])
    store.database.execute("DELETE FROM tables WHERE id = ?", (table_id,))
    store.save([*agreed, *theirs, *kept])
    return Taken(sent, kept[-1].after if kept else table, replaced=True)


def _what_still_fits(
    store: Store, table_id: str, ours: Sequence[Change], theirs: Sequence[Change]
) -> list[Change]:
    """We went on alone while the log went another way. If it was played on there too, both are kept."""
    if not any(change.fact["type"] in PLAY for change in ours):
        return []
    if not any(change.fact["type"] in PLAY for change in theirs):
        with suppress(WahooError):
            again, table = list[Change](), theirs[-1].after
            for change in ours:
                again.append(change._replace(before=table, after=(table := apply(table, change.fact))))
            return again
    copy_game(store, table_id, store, new_secret())
    return []


def _changes(table_id: str, table: Table | None, new: Iterable[Step]) -> list[Change]:
    changes = []
    for at, actor, command, text in new:
        fact = read_fact(text)
        before, table = table, apply(table, fact) if table else opened(table_id, fact)
        changes.append(Change(before, table, fact, actor, command, at))
    return changes


def _gist(change: Change) -> object:
    """Holders are left out, since a seat that this device holds is sent under its person's id."""
    return change.fact if change.fact["type"] in PLAY else (change.fact["type"], change.fact.get("arm"))
