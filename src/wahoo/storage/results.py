"""Each game's result. It is written, and credited to its families, with the step that wins it."""

from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection

from pydantic import TypeAdapter, ValidationError

from wahoo.families.crediting import Win, count_of, credit
from wahoo.storage import steps
from wahoo.storage.families import Families
from wahoo.tables.errors import DamagedError
from wahoo.tables.play.replaying import Stored, replayed
from wahoo.tables.play.table import Result, Table

_RESULT = TypeAdapter(Result)


def keep_result(database: Connection, table: Table, won_at: float) -> None:
    if (
        table.result
        and write_result(database, table.id, table.result, won_at, counted=True)
        and not table.practice
    ):
        win = Win(table.id, won_at, table.result, count_of(table.game()))
        credit_families(Families(database), win, [table.host])


def write_result(database: Connection, table_id: str, result: Result, won_at: float, counted: bool) -> bool:
    values = table_id, won_at, _RESULT.dump_json(result).decode(), counted
    return bool(database.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?)", values).rowcount)


def read_result(text: bytes | None) -> Result | None:
    """One that is damaged counts as none, so that it hides no other."""
    try:
        return _RESULT.validate_json(text) if text else None
    except ValidationError:
        return None


def credit_families(families: Families, win: Win, others: Iterable[str]) -> None:
    """Those of everyone who played, and of these others."""
    holders = set(others).union(*(seat.keepers for seat in win.result.credited.values()))
    people = dict[str, dict[str | None, str]]()
    for holder in sorted(holders):
        for family, person in families.of_holder(holder):
            people.setdefault(family.id, {})[holder] = person.id
    for family_id, ids in people.items():
        family = families[family_id]
        known = family.results.get(win.id)
        if not (known and known.course):  # or another phone was first
            families.add(family_id, credit(family, win, {each: family.person(ids[each]) for each in ids}.get))


def credit_old_win(families: Families, win: Win) -> None:
    """Database 2 counted a game for every browser that listed it, and no total may shrink."""
    members = families.database.execute("SELECT member FROM members WHERE table_id = ?", (win.table_id,))
    credit_families(families, win, [member for (member,) in members])


def uncounted(database: Connection) -> set[str]:
    """Games from database 2, whose wins were credited at once, and whose captures wait for a replay."""
    return {table_id for (table_id,) in database.execute("SELECT table_id FROM results WHERE NOT counted")}


def count(families: Families, table_id: str) -> None:
    database = families.database
    row = database.execute(
        "SELECT won_at + 0, CAST(result AS BLOB) FROM results WHERE table_id = ? AND NOT counted",
        (table_id,),
    ).fetchone()
    if row and (result := read_result(row[1])):
        with suppress(DamagedError):
            table = replayed(Stored(table_id, [each.fact for each in steps.rows_of(database, table_id)]))
            if table.result:
                credit_old_win(families, Win(table_id, row[0], result, count_of(table.game())))
    database.execute("UPDATE results SET counted = 1 WHERE table_id = ? AND NOT counted", (table_id,))
