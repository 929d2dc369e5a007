"""All games and families as one file, which is a database like the server's."""

import asyncio
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from typing_extensions import TypedDict

from wahoo.engine.errors import WahooError
from wahoo.engine.phrases import counted, listed
from wahoo.service.caller import Caller
from wahoo.service.replies import Download
from wahoo.storage.database import FILE_NAME, HEADER_SIZE, version_in_header
from wahoo.storage.merging import Merging, copy_of
from wahoo.storage.schema import VERSION, tables_of
from wahoo.storage.store import Store
from wahoo.tables.errors import DamagedError, StorageError

_DAMAGED = "That file is damaged or cut short, so nothing was added."
_MOST_NAMED = 5


class Opened(TypedDict):
    news: str


async def save_all_games(caller: Caller) -> Download:
    content = await caller.service.storage.read(copy_of)
    return Download(f"wahoo-games-{date.today()}.sqlite", content, "application/vnd.sqlite3")


async def check_all_games(caller: Caller, content: bytes) -> None:
    """By a file's first bytes, so that a wrong one is refused before it is read."""
    version = version_in_header(content[:HEADER_SIZE])
    if version is None:
        raise WahooError("That file did not come from Save all games. For one game, use Open a game file.")
    if version > VERSION:
        raise WahooError("That file is from a newer Wahoo. Open Wahoo with the internet on, to update it.")


async def open_all_games(caller: Caller, content: bytes) -> Opened:
    """Adds what is not here yet, from this file or from a server's backup."""
    await check_all_games(caller, content)
    service = caller.service
    with TemporaryDirectory() as folder:
        Path(folder, FILE_NAME).write_bytes(content)
        with closing(_whole_store(Path(folder))) as other:
            merging = Merging(other, caller.visitor)
            parts = await service.storage.read(merging.parts)
            try:
                while (share := await service.storage.write(lambda _: next(parts, None))) is not None:
                    service.opening_progress = share
                    await asyncio.sleep(0.001)  # for whoever asks how far it is
            finally:
                service.opening_progress = 0
                for table_id in merging.replaced:
                    await service.rooms.reread(table_id)
    return {"news": _news(merging)}


async def read_progress(caller: Caller) -> float:
    return caller.service.opening_progress


def _whole_store(folder: Path) -> Store:
    """The store's own refusals speak of folders and flags."""
    try:
        store = Store(folder)
        if store.rows("PRAGMA quick_check(1)") == [("ok",)] and tables_of(VERSION) <= {
            name for (name,) in store.rows("SELECT name FROM sqlite_master")
        }:
            return store
        store.close()
    except (DamagedError, StorageError):
        pass
    raise WahooError(_DAMAGED)


def _news(merged: Merging) -> str:
    added = [counted(merged.games, "game")] * bool(merged.games)
    added += [counted(merged.results, "result")] * bool(merged.results and not merged.games)
    added += [f"{counted(merged.rule_sets, 'set')} of house rules"] * (merged.rule_sets > 0)
    news = f"Added {listed(added)}." if added else "That file has no new games."
    named = "; ".join(listed(players) or "players unknown" for players in merged.damaged[:_MOST_NAMED])
    return f"{news} Left out {counted(len(merged.damaged), 'damaged game')}: {named}." if named else news
