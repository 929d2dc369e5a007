"""All games and house rules as one file, which is a database like the server's."""

from datetime import date

from wahoo.engine.errors import WahooError
from wahoo.engine.phrases import counted, listed
from wahoo.service.caller import Caller
from wahoo.service.replies import Download
from wahoo.storage.database import version_in_header
from wahoo.storage.merging import Merged, copy_of, merge_copy
from wahoo.storage.schema import VERSION

LARGEST_FILE = 100 * 1024 * 1024


async def save_all_games(caller: Caller) -> Download:
    content = await caller.service.storage.read(copy_of)
    return Download(f"wahoo-games-{date.today()}.sqlite", content, "application/vnd.sqlite3")


async def open_all_games(caller: Caller, content: bytes) -> dict[str, str]:
    """Adds what is not here yet, from this file or from a server's backup."""
    _check(content)
    merged = await caller.service.storage.write(lambda store: merge_copy(store, content, caller.visitor.id))
    return {"news": _news(merged)}


def _check(content: bytes) -> None:
    """By SQLite's header, since the store's own refusals speak of folders and flags."""
    version = version_in_header(content)
    if version is None:
        raise WahooError("That file did not come from Save all games. For one game, use Open a game file.")
    if version > VERSION:
        raise WahooError("That file is from a newer Wahoo. Open Wahoo with the internet on, to update it.")
    if len(content) > LARGEST_FILE:
        raise WahooError(f"That file is too large: the limit is {LARGEST_FILE >> 20} MB.")


def _news(merged: Merged) -> str:
    games = [counted(merged.games, "game")] * bool(merged.games)
    added = games + [f"{counted(merged.rule_sets, 'set')} of house rules"] * bool(merged.rule_sets)
    news = f"Added {listed(added)}." if added else "That file has nothing new."
    return f"{news} Left out {counted(merged.damaged, 'damaged game')}." if merged.damaged else news
