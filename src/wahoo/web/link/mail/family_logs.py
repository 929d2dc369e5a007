"""Keeping each family and its log the same.

A family's facts are stored here first, and sent afterward, so that nothing waits for the network. Whatever
reached the log before them then goes in ahead of them.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from wahoo.families import facts
from wahoo.families.facts import FamilyFact, read_family_fact
from wahoo.service.caller import Caller
from wahoo.service.families.joining import door_of
from wahoo.storage.bookmarks import Bookmark, bookmark, keep_bookmark, send_latest_again
from wahoo.storage.families import Families, Home, fact_texts, family_id_with
from wahoo.storage.store import Store
from wahoo.tables.play.table import new_secret
from wahoo.web.link.mail.mailbox import Mailbox, Page

_FACTS_IN_AN_ENTRY = 500
_MOST_KEYS = 8
_AT_THE_DOOR = (facts.Named, facts.Invited, facts.Person, facts.Same)
_Keys = dict[str, list[str]]  # each family's key, and its people who use this device
_KEYS = TypeAdapter(_Keys)


class FamilyLogs:
    def __init__(self, mailbox: Mailbox, caller: Caller) -> None:
        self._mailbox, self._caller, self._storage = mailbox, caller, caller.service.storage
        self._turn = asyncio.Lock()
        self.is_restoring = False
        self._in_cookie: _Keys | None = None
        self._unfound: _Keys = {}  # their logs may yet be refilled

    async def fetch(self, key: str, heard: Any = None) -> None:
        async with self._turn:
            await self._take_news(key, heard)

    async def send(self, home: Home) -> None:
        family_id, key = home.family.id, home.key

        def unsent(store: Store) -> tuple[Bookmark, list[bytes]]:
            mark, is_ours = bookmark(store.database, key), family_id_with(store.database, key) == family_id
            return mark, fact_texts(store.database, family_id, mark.sent)[:_FACTS_IN_AN_ENTRY] * is_ours

        async with self._turn:
            door_has_changed = False
            while (found := await self._storage.read(unsent))[1]:
                mark, texts = found
                reply = await self._mailbox.append(key, mark, facts=[text.decode() for text in texts])
                if reply["stored"]:
                    await self._keep(key, Bookmark(reply["epoch"], mark.entries + 1, mark.sent + len(texts)))
                    door_has_changed |= any(isinstance(fact, _AT_THE_DOOR) for fact in _readable(texts))
                else:
                    await self._take_news(key, reply)
            await self._close_old_link(family_id, key)
            if door_has_changed and home.family.is_shared:
                await self._mailbox.append_at_the_end(f"{key} door", Bookmark(), door=door_of(home.family))

    async def restore(self) -> None:
        """From the cookie, which outlasts the rest of what a browser keeps. Once is enough."""
        if self._in_cookie is not None:
            return
        keys = _Keys()
        with suppress(ValidationError):
            keys = _KEYS.validate_json(await self._mailbox.keys())
        self.is_restoring = bool(keys)
        for key, people in reversed(keys.items()):
            await self._restore(key, people)
        self._in_cookie = keys

    async def keep_keys(self, homes: Sequence[Home]) -> None:
        keys = {home.key: [each.id for each in home.people] for home in homes} | self._unfound
        keys = dict(list(keys.items())[:_MOST_KEYS])
        if self._in_cookie is not None and list(keys.items()) != list(self._in_cookie.items()):
            await self._mailbox.keep_keys(_KEYS.dump_json(keys).decode())
            self._in_cookie = keys

    async def _restore(self, key: str, people: list[str]) -> None:
        if await self._storage.read(lambda store: family_id_with(store.database, key)):
            return
        await self.fetch(key)
        mark = await self._storage.read(lambda store: bookmark(store.database, key))
        if family_id := await self._storage.read(lambda store: family_id_with(store.database, key)):
            await self._caller.change_families(
                lambda each: each.admit(self._caller.visitor, family_id, people)
            )
        elif not mark.epoch:
            self._unfound[key] = people

    async def _take_news(self, key: str, heard: Any) -> None:
        def known(store: Store) -> Bookmark:
            return bookmark(store.database, key) if family_id_with(store.database, key) else Bookmark()

        old = await self._storage.read(known)
        mark, page = await self._mailbox.news_since(key, old, heard)
        if page.entries or mark != old:
            await self._caller.change_families(lambda families: _take_in(families, key, mark, page))

    async def _close_old_link(self, family_id: str, key: str) -> None:
        """The key that a family was last sent under is kept as the epoch of a bookmark named for it."""
        old_key = (await self._storage.read(lambda store: bookmark(store.database, family_id))).epoch
        if old_key != key:
            if old_key:
                mark = await self._storage.read(lambda store: bookmark(store.database, old_key))
                await self._mailbox.append_at_the_end(old_key, mark, closed=True)
                await self._mailbox.append_at_the_end(f"{old_key} door", Bookmark(), door=None)
            await self._keep(family_id, Bookmark(key))

    async def _keep(self, key: str, mark: Bookmark) -> None:
        await self._caller.change_families(lambda families: keep_bookmark(families.database, key, mark))


def _take_in(families: Families, key: str, mark: Bookmark, page: Page) -> None:
    database, sent = families.database, mark.sent
    if bookmark(database, key).epoch not in ("", mark.epoch):  # the games' logs were lost with it
        send_latest_again(database)
    new = [text.encode() for entry in page.entries for text in entry.facts]
    is_closed, family_id = any(entry.closed for entry in page.entries), family_id_with(database, key)
    if is_closed and family_id:
        families.change_key(family_id, new_secret())
    elif not is_closed and (family_id := family_id or _newly_linked(families, key, new)):
        texts = fact_texts(database, family_id)
        agreed = dict.fromkeys([*texts[:sent], *new])
        families.rewrite(family_id, key, [*agreed, *(text for text in texts[sent:] if text not in agreed)])
        sent = len(agreed)
    keep_bookmark(database, key, Bookmark(mark.epoch, page.start + len(page.entries), sent))


def _newly_linked(families: Families, key: str, texts: Sequence[bytes]) -> str | None:
    """The family of a log that is new here. If we know it by another key, the later link is the one."""

    def links(among: Sequence[bytes]) -> int:
        return sum(
            isinstance(each, facts.Invited) for each in _readable([t for t in among if b'"invited"' in t])
        )

    founded = next((each for each in _readable(texts[:1]) if isinstance(each, facts.Founded)), None)
    if founded and (known := fact_texts(families.database, founded.id)):
        if links(texts) <= links(known):
            return None
        families.change_key(founded.id, key)
    return founded.id if founded else None


def _readable(texts: Sequence[bytes]) -> list[FamilyFact]:
    readable = []
    for text in texts:
        with suppress(ValidationError):
            readable.append(read_family_fact(text))
    return readable
