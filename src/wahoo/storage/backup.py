"""A checked copy of the database, made while others may be writing to it."""

import logging
import os
import secrets
import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wahoo.storage import steps
from wahoo.storage.database import FILE_NAME, HEADER_SIZE, LOCK_PATIENCE_S, checked_version, version_in_header
from wahoo.storage.failures import failures_as
from wahoo.storage.salvage import copy_what_can_be_read
from wahoo.storage.schema import VERSION, tables_of
from wahoo.tables.errors import DamagedError, StorageError, TableError

DAYS_KEPT = 7


class Backup(NamedTuple):
    """It is at `path`, which is beside the one that was asked for if that held a better backup."""

    path: Path
    games: int
    damaged: int
    lost: int  # games that the better one has more of


class _Held(NamedTuple):
    steps: int
    is_whole: bool


def back_up(folder: Path, out: Path, *, salvage: bool = False) -> Backup:
    source, target = folder / FILE_NAME, Path(os.path.realpath(out))
    with failures_as(f"Cannot read {str(source)!r}"):
        # SQLite will not say the version of a file that is cut short.
        version = (source.is_file() and (salvage and _version_of(source))) or 0
        if not source.is_file() or not (0 < version <= VERSION or checked_version(source)):
            raise StorageError(f"There is no games database in {str(folder)!r}. Name its folder with --data.")
    with failures_as(f"Cannot back up to {str(out)!r}"):
        if objection := _objection_to(target, source):
            raise OSError(objection)
        draft = target.with_name(f".wahoo-{secrets.token_hex(6)}.part")
        draft.touch(0o600, exist_ok=False)
        try:
            _copy(source, draft, salvage)
            games = _checked(draft)
            if lost := _lost_since(target, games, salvage):
                target = target.with_stem(f"{target.stem}-{date.today()}-{secrets.token_hex(2)}")
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    return Backup(target, len(games), sum(not game.is_whole for game in games.values()), lost)


def back_up_daily(folder: Path) -> None:
    """Once on each day that Wahoo is used. Older ones go only when a whole one has taken their place."""
    backups, source = folder / "backups", folder / FILE_NAME
    today = backups / f"wahoo-{date.today()}.sqlite"
    try:
        earlier = sorted(backups.glob("wahoo-????-??-??.sqlite"))
        changed = max((path.stat().st_mtime for path in folder.glob(f"{FILE_NAME}*")), default=0)
        if today.exists() or not source.exists() or (earlier and earlier[-1].stat().st_mtime > changed):
            return
        if 0 < (_version_of(source) or 0) <= VERSION:
            backups.mkdir(0o700, exist_ok=True)
            if not back_up(folder, today).damaged or len(earlier) > 4 * DAYS_KEPT:
                for old in earlier[: 1 - DAYS_KEPT]:
                    old.unlink()
    except (TableError, OSError) as problem:  # a full disk must not keep the owner from deleting games
        logging.getLogger(__name__).warning("Today's backup was not made. %s", problem)


def _version_of(path: Path) -> int | None:
    with path.open("rb") as file:
        return version_in_header(file.read(HEADER_SIZE))


def _objection_to(target: Path, source: Path) -> str | None:
    if not target.parent.is_dir():
        return f"there is no folder {str(target.parent)!r}"
    if target.is_dir():
        return "it is a folder, and --out names a file"
    if target.name.partition("-")[0] == FILE_NAME and target.parent.samefile(source.parent):
        return "that name is the database's own"
    if not target.exists():
        return None
    if target.samefile(source) or target.with_name(f"{target.name}-wal").exists():
        return "that database is in use"
    if not target.is_file():
        return "it is not an ordinary file"
    is_backup = _version_of(target) is not None or not target.stat().st_size
    return None if is_backup else "a file that is no backup of Wahoo's has that name"


def _copy(source: Path, draft: Path, salvage: bool) -> None:
    with closing(sqlite3.connect(source, timeout=LOCK_PATIENCE_S, isolation_level=None)) as database:
        if salvage:
            copy_what_can_be_read(database, draft)
        else:
            database.execute("VACUUM INTO ?", (str(draft),))


def _checked(path: Path) -> dict[str, _Held]:
    """How much it holds of each game."""
    with closing(sqlite3.connect(path)) as copy:
        (version,) = copy.execute("PRAGMA user_version").fetchone()
        if missing := tables_of(version) - {
            name for (name,) in copy.execute("SELECT name FROM sqlite_master")
        }:
            raise DamagedError(f"The database has lost its {min(missing)}, so no backup was made of it.")
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok" or copy.execute("PRAGMA foreign_key_check").fetchone():
            raise DamagedError("The copy failed its check, and was not kept. Try again with --salvage.")
        copy.execute("CREATE TEMP TABLE packs (table_id, steps)" if version < 3 else "")
        games = {}
        for (game,) in copy.execute("SELECT id FROM tables").fetchall():
            rows = steps.rows_of(copy, game)
            is_whole = bool(rows and rows[-1].fact)
            games[game] = _Held(len(rows) - (not is_whole), is_whole)
        return games


def _lost_since(target: Path, games: dict[str, _Held], salvage: bool) -> int:
    """A game that is missing from a whole database was deleted on purpose."""
    if (salvage or not all(game.is_whole for game in games.values())) and target.exists():
        with suppress(DamagedError, sqlite3.DatabaseError):
            earlier = _checked(target)
            return sum(
                games[each].steps < earlier[each].steps if each in games else salvage for each in earlier
            )
    return 0
