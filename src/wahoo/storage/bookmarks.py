"""How far this database and each of the mailbox's logs agree."""

from sqlite3 import Connection
from typing import NamedTuple

DELETED = -1
_MOST_SENT_AGAIN = 50


class Bookmark(NamedTuple):
    """So many `entries` of the log of this `epoch` are read. They hold our first `sent` steps or facts."""

    epoch: str = ""
    entries: int = 0
    sent: int = 0


def bookmark(database: Connection, key: str) -> Bookmark:
    row = database.execute("SELECT epoch, entries, sent FROM bookmarks WHERE key = ?", (key,)).fetchone()
    return Bookmark(*row or ())


def keep_bookmark(database: Connection, key: str, mark: Bookmark) -> None:
    if mark != bookmark(database, key) or not mark.epoch:
        database.execute("INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?, ?)", (key, *mark))


def unsent_tables(database: Connection) -> list[str]:
    """A game that was won before the mailbox heard of it needs only its result kept there."""
    query = """
        SELECT id FROM tables LEFT JOIN bookmarks ON key = id
        WHERE (key NOT NULL OR id NOT IN (SELECT table_id FROM results))
        AND ifnull(sent, 0) <= (SELECT max(step) FROM steps WHERE table_id = id)
    """
    return [table_id for (table_id,) in database.execute(query)]


def unfetched_rematches(database: Connection, table_id: str) -> list[str]:
    query = """
        SELECT table_id FROM evenings WHERE evening = (SELECT evening FROM evenings WHERE table_id = ?)
        AND table_id NOT IN (SELECT id FROM tables) AND table_id NOT IN (SELECT key FROM bookmarks)
    """
    return [rematch for (rematch,) in database.execute(query, (table_id,))]


def send_latest_again(database: Connection) -> None:
    """Of older games that are won, only the results go back to a mailbox that has lost them."""
    database.execute(
        "UPDATE bookmarks SET epoch = '', entries = 0, sent = 0"
        " WHERE key IN (SELECT id FROM tables ORDER BY opened DESC LIMIT ?)"
        " OR key IN (SELECT id FROM tables EXCEPT SELECT table_id FROM results)",
        (_MOST_SENT_AGAIN,),
    )
