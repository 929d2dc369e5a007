"""A table in use: its commands one at a time, and what its screens are told."""

import asyncio
from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from pydantic_core import to_json

from wahoo.engine.errors import WahooError
from wahoo.tables.change import changes_for, fingerprint
from wahoo.tables.errors import ForbiddenError, NotFoundError, StaleError, TableError
from wahoo.tables.live.audience import Audience, Screen
from wahoo.tables.live.interfaces import RunSlow, Storage
from wahoo.tables.live.loading import Contents, load
from wahoo.tables.live.own_turns import OwnTurns
from wahoo.tables.play.commands import Command
from wahoo.tables.play.evening import Evening
from wahoo.tables.play.table import Table, Visitor
from wahoo.tables.referee import Referee
from wahoo.tables.seats.seat_requests import SeatRequest, with_request
from wahoo.tables.views.events import Event, events_of
from wahoo.tables.views.people import evening_view, you_view
from wahoo.tables.views.view import play_view, table_view

_LOG_LINES = 60


class Room:
    """`on_rematch` is given the table that has just called one, and must tell its evening's rooms."""

    def __init__(
        self, storage: Storage, run_slow: RunSlow, contents: Contents, on_rematch: Callable[[Table], None]
    ) -> None:
        self._storage, self._run_slow, self._on_rematch = storage, run_slow, on_rematch
        self.table, log, self.evening, self._requests = contents
        self._log = deque(log, _LOG_LINES)
        self._events: Sequence[Event] = ()  # of the latest step
        # The parts of the view that are the same for all, each written once.
        self._table_json: str | None = None
        self._play_json: str | None = None
        self._yous: dict[Visitor, str] = {}  # the part that differs, as each screen was last sent it
        self._lock = asyncio.Lock()
        self._audience = Audience(self.table, self._tell)
        self._own_turns = OwnTurns(self, run_slow)
        self.is_closed = False
        self.touch()
        self._own_turns.wake()

    @property
    def screens(self) -> Sequence[Screen]:
        return self._audience.screens

    @property
    def is_busy(self) -> bool:
        """With nobody looking, a table still plays up to the next person's turn, if there is a person."""
        has_person = any(seat.holder and not seat.stand_in for seat in self.table.seats.values())
        return bool(self.screens) or self._lock.locked() or (has_person and self._own_turns.are_going_on)

    def touch(self) -> None:
        self.last_used = asyncio.get_running_loop().time()

    def referee(self, visitor: Visitor) -> Referee:
        return Referee(self.table, visitor, self._audience.present, self._audience.gone, self._requests)

    def view(self, visitor: Visitor) -> str:
        """A `View` as JSON."""
        table, present = self.table, self._audience.present
        if not self._table_json:
            fields = {"evening": evening_view(self.evening, table), **table_view(table, present)}
            self._table_json = _json(fields)[1:-1]
        if not self._play_json:
            self._play_json = _json(play_view(table, present, self._events, self._audience.gone))[1:-1]
        you = self._yous.get(visitor) or self._you(visitor)
        return f'{{"you":{you},{self._table_json},{self._play_json}}}'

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
            await self._catch_up()
            await self._take_step(command.model_copy(update={"step": self.table.step}), visitor)

    async def ask_for_seats(self, visitor: Visitor, arms: Collection[int]) -> None:
        async with self._lock:
            await self._keep_requests(with_request(self._requests, self.table, visitor, arms))

    async def drop_request(self, visitor: Visitor, request_id: str) -> None:
        """Its maker withdraws it, or a player turns it down."""
        async with self._lock:
            for request in [request for request in self._requests if request.id == request_id]:
                if request.asker != visitor.id and not self.referee(visitor).is_player:
                    raise ForbiddenError("Only the host or someone with a seat can turn a request down.")
                await self._keep_requests([other for other in self._requests if other is not request])

    async def refresh(self) -> None:
        """Takes in any steps that the terminal has stored meanwhile."""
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
        """A player who watches alone need not sit through the computers' turns."""
        if self.table.arms_of(visitor) and all(screen.visitor == visitor for screen in self.screens):
            self._own_turns.skip()

    def join(self, screen: Screen) -> None:
        if self._audience.add(screen):
            self._tell(skip=screen)
        log = _json([{"arm": event["arm"], "text": event["text"]} for event in self._log])
        screen.send(f'{self._message_start("welcome")}"log":{log},"view":{self.view(screen.visitor)}}}')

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

    def send_all(self, message: object) -> None:
        text = _json(message)
        for screen in self.screens:
            screen.send(text)

    def close(self, deleted: bool = False) -> None:
        self.is_closed = True
        self._audience.close()
        self._own_turns.stop()
        if deleted:
            self.send_all({"type": "deleted"})

    async def _take_step(self, command: Command, visitor: Visitor) -> None:
        changes = changes_for(self.referee(visitor), command)
        await self._storage.save(changes)
        _, table, fact, _, _ = changes[0]
        self._events = self._own_turns.paced(events_of(self.table, fact, table))
        self._log += self._events
        if fact["type"] == "rematch":
            self.evening, self._requests = self.evening.with_rematch(table), []
        elif table.rematch != self.table.rematch:  # its rematch was deleted meanwhile
            table = replace(table, rematch=self.table.rematch)
        only_play = fact["type"] in ("roll", "move") and table.result is self.table.result
        self._move_on(table, visitor, only_play)
        if fact["type"] == "rematch":
            self._on_rematch(table)

    def _move_on(self, table: Table, sender: Visitor | None = None, only_play: bool = False) -> None:
        if table.seats is not self.table.seats or table.result is not self.table.result:
            self._requests = [request for request in self._requests if request.stands_at(table)]
        self.table = table
        self._audience.follow(table, sender)
        self._tell(only_play=only_play)
        self._own_turns.wake()

    async def _keep_requests(self, requests: list[SeatRequest]) -> None:
        await self._storage.write(lambda store: store.keep_seat_requests(self.table.id, requests))
        self._requests = requests
        self._tell()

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
            table, log, self.evening, self._requests = await load(self._storage, self._run_slow, table.id)
            self._log, self._events = deque(log, _LOG_LINES), ()
            self._move_on(table)

    def _tell(self, skip: Screen | None = None, only_play: bool = False) -> None:
        self._table_json, self._play_json = self._table_json if only_play else None, None
        start = self._message_start("view")
        self._yous = {screen.visitor: self._you(screen.visitor) for screen in self.screens}
        for screen in self.screens:
            if screen is not skip:
                screen.send(f'{start}"view":{self.view(screen.visitor)}}}')

    def _you(self, visitor: Visitor) -> str:
        return _json(you_view(self.referee(visitor)))

    def _message_start(self, kind: str) -> str:
        return f'{{"type":"{kind}","wait_ms":{_json(self._audience.wait_ms())},'


def _json(value: object) -> str:
    return to_json(value).decode()
