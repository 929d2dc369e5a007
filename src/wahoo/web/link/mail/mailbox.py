"""The mailbox, through its client in site/worker/mailbox, and what Wahoo's entries in it hold."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from pydantic import BaseModel, ValidationError

from wahoo.families.facts import Time
from wahoo.storage.bookmarks import Bookmark
from wahoo.tables.errors import WaitingError

# Raise it with any new option or kind of fact. An older phone would skip the entry, and play another game.
VERSION = 1

OUT_OF_REACH = "The other phones are out of reach. Is the internet connected?"
GOES_ON = "The game is safe, and will go on by itself."
_TROUBLES = {
    "full": "This site has no room just now for what phones send each other.",
    "quota": "This site has passed on all that it may until tomorrow.",
    "too-many": "No more games can be shared from here until tomorrow.",
    "too-large": "This game is too long to share with other phones.",
}
_UPDATING = "Someone has a newer Wahoo, so this one is updating."


class Entry(BaseModel):
    """Of a table: `steps` from number `first` on, each a time, its sender, their command and the fact.

    Of a family: `facts`. Of its door: what its link shows. A log is `closed` when its game is deleted, or its
    family's link changed.
    """

    version: int
    first: int = 0
    steps: list[tuple[Time, str, str, str]] = []
    facts: list[str] = []
    door: Any = None
    closed: bool = False


class Page(NamedTuple):
    """A log's entries from `start` to its end. One that cannot be read is empty."""

    epoch: str
    start: int
    entries: list[Entry]


class Listener(Protocol):
    def card(self, text: str) -> None: ...

    def note(self, text: str) -> None: ...

    def close(self) -> None: ...


class Client(Protocol):
    """Its answers and its news are JSON."""

    def read(self, key: str, start: int) -> Awaitable[str]: ...

    def append(self, key: str, at: int, epoch: str, text: str) -> Awaitable[str]: ...

    def listen(self, key: str, hear: Callable[[str], None]) -> Listener: ...

    def keys(self) -> Awaitable[str]: ...

    def keepKeys(self, text: str) -> Awaitable[str]: ...

    def update(self) -> object: ...


class Mailbox:
    """Whatever goes wrong is a `WaitingError`."""

    def __init__(self, client: Client) -> None:
        self.client = client

    async def news_since(self, key: str, mark: Bookmark, heard: Any = None) -> tuple[Bookmark, Page]:
        """What follows a bookmark, which goes back to the start if the mailbox has lost that log.

        What was `heard` from a socket, or from a refused append, spares a request if it leaves no gap.
        """
        if not (heard and heard["start"] <= mark.entries):
            heard = await self._ask(self.client.read(key, mark.entries)) | {"start": mark.entries}
        if heard["epoch"] != mark.epoch or heard.get("length", mark.entries) < mark.entries:
            if heard["start"] or "length" not in heard:
                heard = await self._ask(self.client.read(key, 0)) | {"start": 0}
            mark = Bookmark(heard["epoch"])
        texts = heard["entries"][mark.entries - heard["start"] :]
        return mark, Page(mark.epoch, mark.entries, [self._opened(text) for text in texts])

    async def append(self, key: str, mark: Bookmark, **content: Any) -> Any:
        """The reply says whether it was `stored`, and in which `epoch`. If not, it can be taken as heard."""
        text = Entry(version=VERSION, **content).model_dump_json(exclude_unset=True)
        return await self._ask(self.client.append(key, mark.entries, mark.epoch, text)) | {
            "start": mark.entries
        }

    async def append_at_the_end(self, key: str, mark: Bookmark, **content: Any) -> None:
        while not (reply := await self.append(key, mark, **content))["stored"]:
            mark = Bookmark(reply["epoch"], reply["length"])

    async def keys(self) -> str:
        return str((await self._ask(self.client.keys()))["text"])

    async def keep_keys(self, text: str) -> None:
        await self._ask(self.client.keepKeys(text))

    async def _ask(self, request: Awaitable[str]) -> dict[str, Any]:
        reply: dict[str, Any] = json.loads(await request)
        if "trouble" in reply:
            raise WaitingError(_TROUBLES.get(reply["trouble"], OUT_OF_REACH))
        return reply

    def _opened(self, text: str | None) -> Entry:
        with suppress(ValidationError):
            if _Versioned.model_validate_json(text or "").version > VERSION:
                self.client.update()
                raise WaitingError(_UPDATING)
            return Entry.model_validate_json(text or "")
        return Entry(version=VERSION)


class _Versioned(BaseModel):
    version: int
