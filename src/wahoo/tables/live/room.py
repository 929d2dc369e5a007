"""A table in use: its commands one at a time, and what its screens are told."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from wahoo.engine.errors import WahooError
from wahoo.tables.change import changes_for, fingerprint
from wahoo.tables.errors import ForbiddenError, NotFoundError, StaleError, TableError
from wahoo.tables.live.audience import Audience, Message, Screen
from wahoo.tables.live.interfaces import RunSlow, TableStorage
from wahoo.tables.live.own_turns import OwnTurns
from wahoo.tables.play.commands import Command
from wahoo.tables.play.computers import moves_on
from wahoo.tables.play.evening import Evening
from wahoo.tables.play.facts import Fact, apply, read_fact
from wahoo.tables.play.table import Table, Visitor
from wahoo.tables.referee import Referee
from wahoo.tables.views.happenings import Happening, happenings_of
from wahoo.tables.views.people import evening_view, you_view
from wahoo.tables.views.view import SharedView, View, shared_view

_LOG_LINES = 60


class Contents(NamedTuple):
    """What a room begins with. The table's last step was `idle_s` ago."""

    table: Table
    log: list[Happening]
    evening: Evening
    idle_s: float = 0


class Room:
    """`on_rematch` is given the table that has just called one, and must tell its evening's rooms."""

    def __init__(
        self,
        storage: TableStorage,
        run_slow: RunSlow,
        contents: Contents,
        on_rematch: Callable[[Table], None],
    ) -> None:
        self._storage, self._on_rematch = storage, on_rematch
        self.table, log, self.evening, idle_s = contents
        self._log = deque(log, _LOG_LINES)
        self._latest: Sequence[Happening] = ()
        self._shared: SharedView | None = None
        self._lock = asyncio.Lock()
        self._audience = Audience(self.table, idle_s, self._tell)
        self._own_turns = OwnTurns(self, run_slow)
        self.holds_back_s = 0.0  # before its own steps, where another copy of it may take them
        self.is_closed = False
        self.touch()
        self._own_turns.wake()

    @property
    def screens(self) -> Sequence[Screen]:
        return self._audience.screens

    @property
    def is_busy(self) -> bool:
        plays_on = moves_on(self.table) and self._own_turns.are_going_on
        return bool(self.screens) or self._lock.locked() or plays_on

    def touch(self) -> None:
        self.last_used = asyncio.get_running_loop().time()

    def referee(self, visitor: Visitor) -> Referee:
        return Referee(self.table, visitor, self._audience.present, self._audience.gone)

    def view(self, visitor: Visitor) -> View:
        table, audience = self.table, self._audience
        self._shared = self._shared or shared_view(table, audience.present, self._latest, audience.gone)
        return {
            "you": you_view(self.referee(visitor)),
            "evening": evening_view(self.evening, table),
            **self._shared,
        }

    async def submit(self, command: Command, visitor: Visitor) -> None:
        """Stores a command and then tells every screen. A repeat of a stored command does nothing more."""
        async with self._lock:
            if self.is_closed:
                raise NotFoundError
            if command.step != self.table.step:
                await self._catch_up()
            if command.step == self.table.step:
                try:
                    return await self._take_step(command, visitor)
                except StaleError:
                    await self._catch_up()
            return await self._need_repeat(command, visitor)

    async def submit_now(self, command: Command, visitor: Visitor) -> None:
        """For a command that means the same at any step."""
        async with self._lock:
            while True:
                await self._catch_up()
                try:
                    return await self._take_step(
                        command.model_copy(update={"step": self.table.step}), visitor
                    )
                except StaleError:
                    continue

    async def refresh(self) -> None:
        """Takes in any steps that the terminal, or another phone, has stored meanwhile."""
        async with self._lock:
            await self._catch_up()

    def follow_evening(self, evening: Evening) -> None:
        """A game has been added to this table's evening, or deleted from it."""
        if evening != self.evening and self.table.id in evening.games:
            self.evening = evening
            self._move_on(replace(self.table, rematch=evening.game_after(self.table.id)))

    def expect_screen(self) -> None:
        """A page is loading. If it will be the first, the roll-off and the computers wait for it."""
        self._own_turns.expect_screen()

    def skip(self, visitor: Visitor) -> None:
        """A player who watches alone need not sit through what the table plays by itself."""
        if self.table.arms_of(visitor) and all(screen.visitor.id == visitor.id for screen in self.screens):
            self._own_turns.skip()

    def join(self, screen: Screen) -> None:
        if self._audience.add(screen):
            self._tell(skip=screen)
        screen.send(self._message("welcome", screen) | {"log": list(self._log)})

    def leave(self, screen: Screen) -> None:
        self.touch()
        if self._audience.remove(screen) and not self.is_closed:
            self._tell()

    def react(self, visitor: Visitor, reaction: str) -> None:
        arms = self.table.arms_of(visitor)
        if not arms:
            raise ForbiddenError("Only someone with a seat can send a reaction.")
        arm = self.table.turn if self.table.turn in arms else arms[0]
        self.send_all({"type": "reaction", "arm": arm, "reaction": reaction})

    def send_all(self, message: Message) -> None:
        for screen in self.screens:
            screen.send(message)

    def close(self, last_message: Message | None = None) -> None:
        if last_message and not self.is_closed:
            self.send_all(last_message)
        self.is_closed = True
        self._audience.close()
        self._own_turns.stop()

    async def _take_step(self, command: Command, visitor: Visitor) -> None:
        changes = changes_for(self.referee(visitor), command)
        await self._storage.save(changes)
        self._show(changes[0].fact, changes[0].after, visitor)

    def _show(self, fact: Fact, table: Table, sender: Visitor | None = None) -> None:
        self._latest = self._own_turns.paced(happenings_of(self.table, fact, table))
        self._log += self._latest
        if fact["type"] == "rematch":
            self.evening = self.evening.with_rematch(table)
        elif table.rematch != self.table.rematch:  # its rematch was deleted meanwhile
            table = replace(table, rematch=self.table.rematch)
        self._move_on(table, sender)
        if fact["type"] == "rematch":
            self._on_rematch(table)

    def _move_on(self, table: Table, sender: Visitor | None = None) -> None:
        self.table = table
        self._audience.follow(table, sender)
        self._tell()
        self._own_turns.wake()

    async def _need_repeat(self, command: Command, visitor: Visitor) -> None:
        stored = (self.table.id, command.step, visitor, fingerprint(command))
        if await self._storage.read(lambda store: store.has_stored(*stored)):
            return
        try:
            self.referee(visitor).decide(command)
        except TableError as refusal:
            raise StaleError(str(refusal)) from None
        except WahooError:
            pass
        raise StaleError("The game has moved on since that was sent.")

    async def _catch_up(self) -> None:
        table = self.table
        try:
            missed = await self._storage.read(lambda store: store.facts_since(table.id, table.step))
        except NotFoundError:  # deleted meanwhile, by another program
            self.close({"type": "deleted"})
        if self.is_closed:
            raise NotFoundError
        for fact in map(read_fact, missed):
            self._show(fact, apply(self.table, fact))

    def _tell(self, skip: Screen | None = None) -> None:
        self._shared = None
        for screen in self.screens:
            if screen is not skip:
                screen.send(self._message("view", screen))

    def _message(self, kind: str, screen: Screen) -> Message:
        return {"type": kind, "wait_ms": self._audience.wait_ms(), "view": self.view(screen.visitor)}
