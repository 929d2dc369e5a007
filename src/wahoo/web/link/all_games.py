"""All games and house rules as one file, which is a database like the server's."""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from wahoo.engine.errors import WahooError
from wahoo.engine.phrases import counted, listed
from wahoo.service.answers import Download
from wahoo.service.caller import Caller
from wahoo.tables.errors import DamagedError, StorageError
from wahoo.tables.storage.database import FILE_NAME, failures_as
from wahoo.tables.storage.merging import Merged, merge
from wahoo.tables.storage.schema import APPLICATION_ID, VERSION
from wahoo.tables.storage.store import Store
from wahoo.web.api import API
from wahoo.web.routing import Route

LARGEST_FILE = 100 * 1024 * 1024


async def save_all_games(caller: Caller) -> Download:
    content = await caller.service.storage.read(_copy)
    return Download(f"wahoo-games-{date.today()}.sqlite", content, "application/vnd.sqlite3")


async def open_all_games(caller: Caller, content: bytes) -> dict[str, str]:
    """Adds what is not here yet, from this file or from a server's backup."""
    _check(content)
    merged = await caller.service.storage.write(lambda store: _merge(store, content, caller.visitor.id))
    return {"news": _news(merged)}


def _copy(store: Store) -> bytes:
    """A fresh copy holds nothing of deleted games."""
    with TemporaryDirectory() as folder, failures_as("The games could not be copied"):
        store.database.execute("VACUUM INTO ?", (str(Path(folder, FILE_NAME)),))
        return Path(folder, FILE_NAME).read_bytes()


def _check(content: bytes) -> None:
    """By SQLite's header, since the store's own refusals speak of folders and flags."""
    version, application = int.from_bytes(content[60:64]), int.from_bytes(content[68:72])
    if not content.startswith(b"SQLite format 3\0") or application != APPLICATION_ID:
        raise WahooError("That file did not come from Save all games. For one game, use Open a game file.")
    if version > VERSION:
        raise WahooError("That file is from a newer Wahoo. Open Wahoo with the internet on, to update it.")
    if len(content) > LARGEST_FILE:
        raise WahooError(f"That file is too large: the limit is {LARGEST_FILE >> 20} MB.")


def _merge(store: Store, content: bytes, holder: str) -> Merged:
    with TemporaryDirectory() as folder:
        Path(folder, FILE_NAME).write_bytes(content)
        try:
            return merge(store, Path(folder), holder)
        except (DamagedError, StorageError):
            raise WahooError("That file is damaged or cut short, so nothing was added.") from None


def _news(merged: Merged) -> str:
    games = [counted(merged.games, "game")] * bool(merged.games)
    added = games + [f"{counted(merged.rule_sets, 'set')} of house rules"] * bool(merged.rule_sets)
    news = f"Added {listed(added)}." if added else "That file has nothing new."
    return f"{news} Left out {counted(merged.damaged, 'damaged game')}." if merged.damaged else news


ROUTES = [Route("GET", f"{API}/all-games", save_all_games), Route("POST", f"{API}/all-games", open_all_games)]
