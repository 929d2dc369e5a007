"""All games and house rules as one file, which is a database like the server's."""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from wahoo.service.answers import Download
from wahoo.service.caller import Caller
from wahoo.tables.storage.database import FILE_NAME, failures_as
from wahoo.tables.storage.store import Store
from wahoo.web.api import API
from wahoo.web.routing import Route


async def save_all_games(caller: Caller) -> Download:
    content = await caller.service.storage.read(_copy)
    return Download(f"wahoo-games-{date.today()}.sqlite", content, "application/vnd.sqlite3")


def _copy(store: Store) -> bytes:
    """A fresh copy holds nothing of deleted games."""
    with TemporaryDirectory() as folder, failures_as("The games could not be copied"):
        store.database.execute("VACUUM INTO ?", (str(Path(folder, FILE_NAME)),))
        return Path(folder, FILE_NAME).read_bytes()


ROUTES = [Route("GET", f"{API}/all-games", save_all_games)]
