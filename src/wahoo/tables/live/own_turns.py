"""The steps that a table takes by itself, at the pace at which its screens show them."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Protocol

from wahoo.engine.errors import WahooError
from wahoo.tables.errors import NotFoundError, StaleError
from wahoo.tables.live.audience import Message
from wahoo.tables.live.interfaces import RunSlow
from wahoo.tables.play.commands import Command
from wahoo.tables.play.computers import acts_by_itself, own_command, stand_in_note, thinks_long
from wahoo.tables.play.table import COMPUTER_PLAYER, Table, Visitor
from wahoo.tables.views.happenings import Happening, moment_ms

FIRST_PAUSE_S = 0.8  # lets a browser ask for the page before the computer begins
SCREEN_PATIENCE_S = 15.0  # for that page to load and connect
RETRY_S = 2.0
MOST_SKIPPED = 60


class _Room(Protocol):
    table: Table
    holds_back_s: float

    @property
    def screens(self) -> Sequence[object]: ...

    async def submit(self, command: Command, visitor: Visitor) -> None: ...

    def send_all(self, message: Message) -> None: ...


class OwnTurns:
    def __init__(self, room: _Room, run_slow: RunSlow) -> None:
        self._room, self._run_slow, self._now = room, run_slow, asyncio.get_running_loop().time
        self._screen_due = self._now() + FIRST_PAUSE_S
        # With nothing to watch, that pause ends as soon as a screen is there.
        self._busy_until = 0.0 if room.table.settings.pace == "instant" else self._screen_due
        self._to_skip = 0
        self._playing: asyncio.Task[None] | None = None
        self._waiting: asyncio.Task[None] | None = None
        self._is_stopped = self._is_failing = False

    @property
    def are_going_on(self) -> bool:
        return bool(self._playing) and not self._is_failing

    def wake(self) -> None:
        if not self._playing and not self._is_stopped and acts_by_itself(self._room.table):
            self._playing = asyncio.create_task(self._play())

    def paced(self, events: list[Happening]) -> list[Happening]:
        """A step's events as the screens are to show them. The next step waits until they have."""
        if self._to_skip:
            self._to_skip -= 1
            for event in events:
                event["ms"] = 0
                event.pop("cheer_ms", None)
        shown_in = sum(event["ms"] for event in events) / 1000
        self._busy_until = max(self._busy_until, self._now() + shown_in)
        return events

    def expect_screen(self) -> None:
        self._screen_due = self._now() + SCREEN_PATIENCE_S

    def skip(self) -> None:
        """No more waiting, until a person has something to do."""
        if self._playing:
            self._to_skip, self._busy_until = MOST_SKIPPED, 0.0
            if self._waiting:
                self._waiting.cancel()

    def stop(self) -> None:
        self._is_stopped = True
        for task in (self._playing, self._waiting):
            if task:
                task.cancel()

    async def _play(self) -> None:
        room = self._room
        try:
            while acts_by_itself(table := room.table) and not self._is_stopped:
                pause = max(0, self._busy_until - self._now()) + moment_ms(table) / 1000
                unwatched = table.settings.auto_play and not room.screens
                await self._wait((0 if self._to_skip or unwatched else pause) + room.holds_back_s)
                while not room.screens and self._now() < self._screen_due:
                    await asyncio.sleep(0.1)
                if table is room.table:
                    await self._take_step(table)
        finally:
            self._playing, self._to_skip = None, 0

    async def _wait(self, seconds: float) -> None:
        if not seconds:
            return await asyncio.sleep(0)
        self._waiting = asyncio.create_task(asyncio.sleep(seconds))
        await asyncio.wait([self._waiting])
        return None

    async def _take_step(self, table: Table) -> None:
        """Whatever goes wrong, it says so and tries again, because nobody else can take this step."""
        try:
            command = (
                await self._run_slow(lambda: own_command(table), table.id)
                if thinks_long(table)
                else own_command(table)
            )
            if note := stand_in_note(table):
                self._room.send_all({"type": "notice", "message": note})
            await self._room.submit(command, COMPUTER_PLAYER)
            self._is_failing = False
        except (StaleError, NotFoundError):
            pass  # a person got in first, with a take-back, a pause or a deletion
        except Exception as error:
            self._is_failing = True
            if not isinstance(error, WahooError):
                logging.getLogger(__name__).exception("A computer player failed.")
            message = str(error) if isinstance(error, WahooError) else "The computer player has failed."
            self._room.send_all({"type": "trouble", "message": message})
            await asyncio.sleep(RETRY_S)
