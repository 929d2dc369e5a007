"""What SQL alone cannot carry over from databases 1 and 2. A damaged game counts as far as it can be read."""

import json
import math
import sqlite3
from contextlib import suppress

from wahoo.engine.errors import RulesError
from wahoo.families import facts
from wahoo.families.crediting import Win
from wahoo.formats.house_rules import read_house_rules, write_house_rules
from wahoo.storage import results, steps
from wahoo.storage.evenings import add_rematch
from wahoo.storage.families import Families
from wahoo.storage.listings import keep_listing, read_summary
from wahoo.tables.errors import DamagedError
from wahoo.tables.play.computers import moves_on
from wahoo.tables.play.replaying import Stepped, Stored, replayed
from wahoo.tables.play.table import THIS_COMPUTER, Visitor

_RECORD_START = """
    WITH RECURSIVE chain (id, depth) AS (
        SELECT record_part, 0 FROM tables WHERE id = ?
        UNION ALL SELECT follows, depth + 1 FROM chain JOIN record_parts USING (id) WHERE depth < 9999
    )
    SELECT text FROM chain JOIN record_parts USING (id) ORDER BY depth DESC
"""


def to_version_3(database: sqlite3.Connection, version: int) -> None:
    """No game that database 2 knows to be won is replayed, so that a thousand take seconds."""
    for (table_id,) in database.execute("SELECT id FROM tables WHERE record_part NOT NULL").fetchall():
        _join_record(database, table_id)
    unwon = database.execute(
        "SELECT id FROM tables WHERE id NOT IN (SELECT table_id FROM results)"
    ).fetchall()
    rematches = {game: rematch for (game,) in unwon if (rematch := _work_out_game(database, game))}
    for game in rematches.keys() - rematches.values() if version == 1 else ():
        while rematch := rematches.pop(game, None):
            add_rematch(database, game, rematch)
            game = rematch
    families = Families(database)
    _found_families(families)
    for table_id, summary, won_at, text in database.execute(
        "SELECT id, CAST(summary AS BLOB), won_at + 0, CAST(result AS BLOB)"
        " FROM results JOIN tables ON id = table_id ORDER BY won_at"
    ).fetchall():
        if (result := results.read_result(text)) and not read_summary(summary)["practice"]:
            at = won_at if math.isfinite(won_at) and 0 <= won_at < 1e11 else 0
            results.credit_old_win(families, Win(table_id, at, result))
            database.execute("UPDATE results SET won_at = ? WHERE table_id = ?", (at, table_id))
        else:
            database.execute("UPDATE results SET counted = 1 WHERE table_id = ?", (table_id,))
        with suppress(sqlite3.DatabaseError):
            steps.pack(database, table_id)


def _join_record(database: sqlite3.Connection, table_id: str) -> None:
    """Database 2 kept the beginnings of records apart."""
    first = "table_id = ? AND step = 0"
    with suppress(ValueError, TypeError, LookupError, sqlite3.DatabaseError):
        fact = json.loads(
            database.execute(f"SELECT fact FROM steps WHERE {first}", (table_id,)).fetchone()[0]
        )
        fact["record"] = (
            "".join(text for (text,) in database.execute(_RECORD_START, (table_id,))) + fact["record"]
        )
        database.execute(f"UPDATE steps SET fact = ? WHERE {first}", (json.dumps(fact), table_id))


def _work_out_game(database: sqlite3.Connection, table_id: str) -> str | None:
    """Its result, which database 1 lacks, and its listing. Gives its rematch."""
    rows, won_in = steps.rows_of(database, table_id), [0]

    def note(step: Stepped) -> None:
        if step.after.result and not step.before.result:
            won_in.append(step.before.step)

    try:
        table = replayed(Stored(table_id, [row.fact for row in rows or [steps.UNREADABLE]]), True, note)
    except DamagedError:
        return None
    if table.result:  # as it was released: whoever sat there at the end
        result = table.result._replace(earned=(), helped=())
        results.write_result(database, table_id, result, rows[won_in[-1]].at, counted=False)
    if table.step == len(rows):
        keep_listing(database, table)
        database.execute(
            "UPDATE steps SET turn = ?, moves_on = ? WHERE table_id = ? AND step = ?",
            (table.turn, moves_on(table), table_id, table.step - 1),
        )
    return table.rematch


def _found_families(families: Families) -> None:
    """Each browser becomes a family of one, with the seats that it held and the rules that it kept."""
    database = families.database
    for (device,) in database.execute(
        "SELECT member FROM members UNION SELECT owner FROM house_rules"
    ).fetchall():
        home = families.home(Visitor(device))
        if device != THIS_COMPUTER:  # which every phone is, to itself
            families.add(home.family.id, [facts.Same(id=device, person=home.me.id)])
        query = "SELECT CAST(file AS BLOB) FROM house_rules WHERE owner = ? ORDER BY title"
        for (file,) in database.execute(query, (device,)).fetchall():
            with suppress(RulesError):
                text = write_house_rules(read_house_rules(file))
                families.add(home.family.id, [facts.Ruled(type="keep", file=text)])
