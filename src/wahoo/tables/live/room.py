"""A table in use: its commands one at a time, the screens that watch it, and its computer players."""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import Sequence
from typing import Protocol

from pydantic_core import to_json

from wahoo.engine.errors import WahooError
from wahoo.tables.change import changes_for, fingerprint
from wahoo.tables.commands import Command
from wahoo.tables.computers import acts_by_itself, own_command, thinks_long
from wahoo.tables.errors import ForbiddenError, NotFoundError, StaleError, TableError
from wahoo.tables.live.carrier import RunSlow, Storage
from wahoo.tables.referee import Referee
from wahoo.tables.storage.store import Loaded
from wahoo.tables.table import COMPUTER_PLAYER, THIS_COMPUTER, Table, Visitor
from wahoo.tables.views.events import Event, events_of, moment_ms
from wahoo.tables.views.view import shared_view, you_view

HOST_PATIENCE_S = 45.0  # for a host who is not connected
IDLE_HOST_PATIENCE_S = 120.0  # for one whose screen is still on, while the table waits for them
_LOG_LINES = 60
FIRST_PAUSE_S = 0.8  # lets a browser ask for the page before the computer begins
SCREEN_PATIENCE_S = 15.0  # for that page to load and connect
RETRY_S = 2.0


class Screen(Protocol):
    visitor: Visitor

    def send(self, message: str) -> None:
        """Must not block."""


class Room:
    def __init__(self, storage: Storage, run_slow: RunSlow, loaded: Loaded) -> None:
        self.table = loaded.table
        self.screens: list[Screen] = []
        self.last_used = self._host_seen = self._last_step = time.monotonic()
        self._storage, self._run_slow = storage, run_slow
        self._log = deque(loaded.log, _LOG_LINES)
        self._events: Sequence[Event] = ()  # of the latest step
        self._present: set[str] = set()
        self._shared: str | None = None  # the view that is the same for all, written once
        self._lock = asyncio.Lock()
        self._busy_until = time.monotonic() + FIRST_PAUSE_S
        self._screen_due = 0.0
        self._computer: asyncio.Task[None] | None = None
        self._host_timer: asyncio.TimerHandle | None = None
        self.is_closed = False
        self._wake_computer()
        self._watch_for_host()

    @property
    def is_busy(self) -> bool:
        return bool(self.screens) or self._lock.locked()

    def referee(self, visitor: Visitor) -> Referee:
        if self._patience_left() > 0:
            return Referee(self.table, visitor, self._present)
        return Referee(self.table, visitor, self._present - {self.table.host}, host_gone=True)

    def view(self, visitor: Visitor) -> str:
        """A `View` as JSON."""
        self._shared = self._shared or to_json(shared_view(self.table, self._present, self._events)).decode()
        return f'{{"you":{to_json(you_view(self.referee(visitor))).decode()},{self._shared[1:]}'

    async def submit(self, command: Command, visitor: Visitor) -> None:
        """Stores a command and then tells every screen. A repeat of a stored command does nothing more."""
        async with self._lock:
            if self.is_closed:
                raise NotFoundError
            if visitor.is_(self.table.host):
                self._watch_for_host()
            if command.step != self.table.step:
                await self._catch_up()
            if command.step == self.table.step:
                try:
                    return await self._take_step(command, visitor)
                except StaleError:
                    await self._catch_up()
            return await self._need_repeat(command, visitor)

    async def refresh(self) -> None:
        """Takes in any steps that the terminal has stored meanwhile."""
        async with self._lock:
            await self._catch_up()

    def expect_screen(self) -> None:
        """A page is loading. If it will be the first, the roll-off and the computers wait for it."""
        self._screen_due = time.monotonic() + SCREEN_PATIENCE_S

    def join(self, screen: Screen) -> None:
        self.screens.append(screen)
        if screen.visitor.is_(self.table.host):
            self._watch_for_host()
        changed = self._count_present()
        log = to_json([{"arm": event["arm"], "text": event["text"]} for event in self._log]).decode()
        screen.send(f'{{"type":"welcome","log":{log},"view":{self.view(screen.visitor)}}}')
        if changed:
            self._tell(skip=screen)

    def leave(self, screen: Screen) -> None:
        self.screens.remove(screen)
        self.last_used = time.monotonic()
        if screen.visitor.is_(self.table.host):
            self._watch_for_host()
        if self._count_present():
            self._tell()

    def react(self, visitor: Visitor, reaction: str) -> None:
        arms = self.table.arms_of(visitor)
        if not arms:
            raise ForbiddenError("Only someone with a seat can send a reaction.")
        arm = self.table.turn if self.table.turn in arms else arms[0]
        self._send_all({"type": "reaction", "arm": arm, "reaction": reaction})

    def close(self, deleted: bool = False) -> None:
        self.is_closed = True
        for pending in (self._computer, self._host_timer):
            if pending:
                pending.cancel()
        if deleted:
            self._send_all({"type": "deleted"})

    async def _take_step(self, command: Command, visitor: Visitor) -> None:
        changes = changes_for(self.referee(visitor), command)
        await self._storage.save(changes)
        self._events = events_of(self.table, changes[0].fact, changes[0].after)
        self._log += self._events
        self.table, self._shared, self._last_step = changes[0].after, None, time.monotonic()
        shown_in = sum(event["ms"] for event in self._events) / 1000
        self._busy_until = max(self._busy_until, time.monotonic() + shown_in)
        self._tell()
        self._wake_computer()
        self._set_host_timer()

    async def _need_repeat(self, command: Command, visitor: Visitor) -> None:
        stored = (self.table.id, command.step, visitor.id, fingerprint(command))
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
        stored = await self._storage.read(lambda store: store.steps_stored(table.id))
        if self.is_closed or not stored:  # deleted meanwhile, here or by another program
            self.close(deleted=not self.is_closed)
            raise NotFoundError
        if stored != table.step:
            self.table, log = await self._storage.read(lambda store: store.load(table.id))
            self._log, self._events, self._shared = deque(log, _LOG_LINES), (), None
            self._tell()
            self._wake_computer()

    def _tell(self, skip: Screen | None = None) -> None:
        for screen in self.screens:
            if screen is not skip:
                screen.send(f'{{"type":"view","view":{self.view(screen.visitor)}}}')

    def _send_all(self, message: object) -> None:
        text = to_json(message).decode()
        for screen in self.screens:
            screen.send(text)

    def _count_present(self) -> bool:
        """Whether that changes what anyone sees."""
        present = {screen.visitor.id for screen in self.screens}
        if any(screen.visitor.local for screen in self.screens):
            present.add(THIS_COMPUTER)
        changed, self._present, self._shared = present ^ self._present, present, None
        return self.table.host in changed or any(seat.holder in changed for seat in self.table.seats.values())

    def _patience_left(self) -> float:
        """The seconds until the host counts as gone, if nothing happens meanwhile."""
        if self.table.host not in self._present:
            return self._host_seen + HOST_PATIENCE_S - time.monotonic()
        left = max(self._host_seen, self._last_step) + IDLE_HOST_PATIENCE_S - time.monotonic()
        return left if left > 0 or self.table.waits_for_host else IDLE_HOST_PATIENCE_S

    def _watch_for_host(self) -> None:
        """Notes that the host was just here."""
        self._host_seen = time.monotonic()
        self._set_host_timer()

    def _set_host_timer(self, seconds: float = math.inf) -> None:
        if not self._host_timer and not self.is_closed:
            wait = min(seconds + 0.01, HOST_PATIENCE_S)
            self._host_timer = asyncio.get_running_loop().call_later(wait, self._look_for_host)

    def _look_for_host(self) -> None:
        self._host_timer = None
        if (left := self._patience_left()) > 0:
            self._set_host_timer(left)
        else:
            self._tell()

    def _wake_computer(self) -> None:
        if not self._computer and not self.is_closed and acts_by_itself(self.table):
            self._computer = asyncio.create_task(self._play_computers())

    async def _play_computers(self) -> None:
        try:
            while acts_by_itself(table := self.table) and not self.is_closed:
                await asyncio.sleep(max(0, self._busy_until - time.monotonic()) + moment_ms(table) / 1000)
                while not self.screens and time.monotonic() < self._screen_due:
                    await asyncio.sleep(0.1)
                if table is self.table:
                    await self._play_computer(table)
        finally:
            self._computer = None

    async def _play_computer(self, table: Table) -> None:
        """Whatever goes wrong, it says so and tries again, because nobody else can take this step."""
        try:
            command = (
                await self._run_slow(lambda: own_command(table), table.id)
                if thinks_long(table)
                else own_command(table)
            )
            await self.submit(command, COMPUTER_PLAYER)
        except (StaleError, NotFoundError):
            pass  # a person got in first, with a take-back, a pause or a deletion
        except Exception as error:
            if not isinstance(error, WahooError):
                logging.getLogger(__name__).exception("A computer player failed.")
            message = str(error) if isinstance(error, WahooError) else "The computer player has failed."
            self._send_all({"type": "trouble", "message": message})
            await asyncio.sleep(RETRY_S)
