"""Tables in use: many commands at once, screens, computer players, and storage that fails."""

import asyncio
import functools
import random
import threading

import pytest

from tests.tables.driver import (
    HOST,
    JO,
    SAM,
    WATCHER,
    as_sent,
    command,
    family,
    first_fact,
    load,
    loaded_dice,
)
from wahoo.storage import database
from wahoo.storage.store import Store
from wahoo.storage.threaded import ThreadedStorage
from wahoo.tables.errors import ForbiddenError, NotFoundError, StaleError, StorageError
from wahoo.tables.live import own_turns
from wahoo.tables.live import rooms as rooms_module
from wahoo.tables.live.rooms import Rooms
from wahoo.tables.play.table import Visitor
from wahoo.tables.seats import absence
from wahoo.tables.views import happenings
from wahoo.tables.views.people import evening_view, you_view
from wahoo.tables.views.view import shared_view
from wahoo.web.server.slow_work import SlowWork


class Screen:
    def __init__(self, room, visitor):
        self.visitor, self.messages, self._news = visitor, [], asyncio.Event()
        room.join(self)

    @property
    def view(self):
        return next(message["view"] for message in reversed(self.messages) if "view" in message)

    def send(self, message):
        self.messages.append(as_sent(message))
        self._news.set()

    async def until(self, condition):
        while not condition():
            self._news.clear()
            await self._news.wait()


@pytest.fixture
def rooms(tmp_path, monkeypatch):
    monkeypatch.setattr(own_turns, "FIRST_PAUSE_S", 0)
    monkeypatch.setattr(own_turns, "RETRY_S", 0.01)
    monkeypatch.setattr(database, "LOCK_PATIENCE_S", 0.01)
    return Rooms(ThreadedStorage(tmp_path), SlowWork())


def in_a_loop(test):
    @functools.wraps(test)
    def run(rooms, **fixtures):
        async def closing_the_hall():
            try:
                await asyncio.wait_for(test(rooms, **fixtures), 60)
            finally:
                rooms.close()
                await rooms.storage.close()

        asyncio.run(closing_the_hall())

    return run


async def send(room, visitor, kind, **details):
    await room.submit(command(room.table.step, kind, **details), visitor)


def before_the_computer(store, **how):
    """Sam has rolled a 6 with a marble out and one to bring out. The computer's turn comes next."""
    driver = family(store, options={"again_on": []}, pace="instant", **how)
    for die in (2, 2, 6):
        driver.roll(die)
    driver.move("6:B-0")
    for die in (2, 2, 2, 3):
        driver.roll(die)
    driver.move("3:0-3")
    for die in (2, 2, 2, 6):
        driver.roll(die)
    return driver.table.id


@in_a_loop
async def test_a_step_is_stored_before_any_screen_hears_of_it(rooms, store):
    room = await rooms.room(family(store).table.id)
    screen, stored = Screen(room, WATCHER), []
    screen.send = lambda _: stored.append(store.steps_stored(room.table.id))
    await send(room, HOST, "roll")
    assert stored == [room.table.step]


@in_a_loop
async def test_no_kept_part_of_a_view_is_ever_out_of_date(rooms, store):
    room = await rooms.open(
        first_fact("person", "open", "open", "empty", options={"marbles": 2}, real_dice=True)
    )
    luck, screen, phone = random.Random(1), Screen(room, HOST), None
    await send(room, JO, "sit", arm=1, name="Jo")
    await send(room, SAM, "sit", arm=2, name="Sam")
    await send(room, HOST, "start")
    while room.table.status != "over":
        table = room.table
        if table.status == "won":
            await send(room, HOST, "play-on")
        elif luck.random() < 0.05:
            phone = room.leave(phone) if phone else Screen(room, JO)
        elif luck.random() < 0.05 or table.paused_by:
            await send(room, SAM, "resume" if table.paused_by else "pause")
        else:
            mover = Visitor(table.seats[table.turn].holder)
            if table.must_roll:
                await send(room, mover, "roll", dice=[luck.randint(1, 6)])
            else:
                await send(room, mover, "move", move=str(luck.choice(table.position.legal_moves())))
        afresh = shared_view(room.table, {each.visitor.id for each in room.screens}, screen.view["events"])
        own = {"you": you_view(room.referee(HOST)), "evening": evening_view(room.evening, room.table)}
        assert screen.view == as_sent(afresh | own)


@in_a_loop
async def test_of_two_phones_that_pick_one_seat_one_gets_it_and_the_other_is_told(rooms):
    room = await rooms.open(first_fact("person", "open", "open", "empty"))
    picks = (room.submit(command(1, "sit", arm=1, name=who.id.title()), who) for who in (JO, SAM))
    first, second = await asyncio.gather(*picks, return_exceptions=True)
    assert (first, type(second), str(second)) == (None, StaleError, "Jo has taken the Blue seat.")
    assert (room.table.arms_of(JO), room.table.arms_of(SAM)) == ([1], [])


@in_a_loop
async def test_a_double_tap_rolls_once_even_when_another_roll_is_due(rooms, store):
    room = await rooms.room(family(store, preset="fire-station", options={"again_when_stuck": True}).table.id)
    screen, tap = Screen(room, JO), command(room.table.step, "roll")
    with loaded_dice(2, 2):
        await asyncio.gather(room.submit(tap, HOST), room.submit(tap, HOST))
    assert (room.table.step, room.table.turn, room.table.must_roll) == (tap.step + 1, 0, True)
    assert [message["type"] for message in screen.messages] == ["welcome", "view"]


@in_a_loop
async def test_only_the_same_command_from_the_same_browser_is_a_repeat(rooms, store):
    room = await rooms.room(family(store).table.id)
    step = room.table.step
    await send(room, JO, "pause")
    await send(room, SAM, "resume")
    await room.submit(command(step, "pause"), JO)
    for stale, visitor in ((command(step, "pause"), SAM), (command(step, "hand-over", arm=1), JO)):
        with pytest.raises(StaleError):
            await room.submit(stale, visitor)
    with pytest.raises(StaleError):
        await room.submit(command(step + 9, "pause"), JO)
    assert (room.table.step, room.table.paused_by) == (step + 2, None)


@in_a_loop
async def test_on_a_full_disk_nobody_sees_the_command_and_play_resumes_when_it_clears(rooms, store):
    room = await rooms.room(family(store).table.id)
    screen = Screen(room, WATCHER)
    await rooms.storage.write(lambda writer: writer.rows("PRAGMA max_page_count = 1"))  # no more than it has
    with pytest.raises(StorageError, match="nothing has changed: database or disk is full"):
        for kind in ["pause", "resume"] * 500:
            before = room.table
            await send(room, JO, kind)
    assert room.table is before
    assert screen.view["step"] == store.steps_stored(before.id) == before.step
    await rooms.storage.write(lambda writer: writer.rows("PRAGMA max_page_count = 100000"))
    await send(room, JO, kind)
    assert screen.view["step"] == store.steps_stored(before.id) == before.step + 1


@in_a_loop
async def test_on_a_locked_database_people_are_refused_and_the_computer_waits(rooms, store):
    driver = family(store, pace="instant")
    for _ in range(3):
        driver.roll(2)
    store.database.execute("BEGIN IMMEDIATE")
    room = await rooms.room(driver.table.id)
    screen = Screen(room, JO)
    with pytest.raises(StorageError, match="locked"):
        await send(room, JO, "pause")
    await screen.until(lambda: screen.messages[-1]["type"] == "trouble")
    assert screen.view["step"] == driver.table.step
    store.database.execute("ROLLBACK")
    await screen.until(lambda: screen.view["turn"] == 0)


@in_a_loop
async def test_a_computer_player_that_fails_says_so_and_tries_again(rooms, monkeypatch, caplog):
    room = await rooms.open(first_fact("person", "person", "empty", "empty", pace="instant"))
    screen = Screen(room, HOST)
    with monkeypatch.context() as broken:
        broken.setattr(own_turns, "own_command", lambda _: 1 / 0)
        await screen.until(lambda: screen.messages[-1]["type"] == "trouble")
    await screen.until(lambda: screen.view["status"] == "playing")
    assert "ZeroDivisionError" in caplog.text


@in_a_loop
async def test_a_step_from_the_terminal_is_taken_in_and_fails_no_other_table(rooms, store):
    shared, other = family(store), family(store)
    first, second = await rooms.room(shared.table.id), await rooms.room(other.table.id)
    screen = Screen(first, JO)
    shared.roll(6)
    results = await asyncio.gather(
        send(first, JO, "pause"), send(second, JO, "pause"), return_exceptions=True
    )
    assert [type(result) for result in results] == [StaleError, type(None)]
    assert (screen.view["dice"], first.table, second.table.paused_by) == ([6], shared.table, "Jo")


@in_a_loop
async def test_computers_play_a_game_to_its_win(rooms, store):
    kinds = ("computer", "empty", "computer", "empty")
    room = await rooms.open(first_fact(*kinds, preset="fire-station", options={"marbles": 2}, pace="instant"))
    screen = Screen(room, WATCHER)
    await screen.until(lambda: screen.view["places"])
    assert [message["view"]["step"] for message in screen.messages] == list(range(1, room.table.step + 1))
    assert load(store, room.table.id) == room.table


@in_a_loop
async def test_the_computer_leaves_a_moment_to_take_a_move_back(rooms, store, monkeypatch):
    moments, over, sleep = asyncio.Queue(), asyncio.Event(), asyncio.sleep

    async def wait_until_told(seconds):
        moments.put_nowait(seconds)
        await over.wait()
        await sleep(0)

    room = await rooms.room(before_the_computer(store))
    screen = Screen(room, SAM)
    monkeypatch.setattr(asyncio, "sleep", wait_until_told)
    await send(room, SAM, "move", move="6:3-9")
    assert await moments.get() >= happenings.moment_ms(room.table) / 1000 > 0.5
    await send(room, SAM, "take-back")
    over.set()
    await sleep(0.05)
    assert (screen.view["turn"], screen.view["dice"]) == (2, [6])
    await send(room, SAM, "move", move="6:B-0")
    await screen.until(lambda: screen.view["turn"] == 0)


@in_a_loop
async def test_a_pause_stops_the_computer(rooms, store):
    room = await rooms.open(first_fact("person", "computer", "empty", "empty", pace="instant"))
    screen = Screen(room, HOST)
    await send(room, HOST, "pause")
    await asyncio.sleep(0.05)
    assert room.table.step == 2
    await send(room, HOST, "resume")
    await screen.until(lambda: screen.view["status"] == "playing")


@in_a_loop
async def test_the_computer_goes_on_when_an_expected_screen_never_comes(rooms, store, monkeypatch):
    monkeypatch.setattr(own_turns, "SCREEN_PATIENCE_S", 0.05)
    room = await rooms.open(first_fact("person", "computer", "empty", "empty", pace="instant"))
    room.expect_screen()
    while room.table.status == "roll-off":
        await asyncio.sleep(0.01)
    assert (room.table.status, room.screens) == ("playing", [])


@in_a_loop
async def test_everyone_sees_who_is_connected_and_a_second_tab_counts(rooms, store):
    room = await rooms.room(family(store).table.id)
    watching, tabs = Screen(room, WATCHER), [Screen(room, JO), Screen(room, JO)]
    for tab, still_there in zip(tabs, (True, False), strict=True):
        room.leave(tab)
        assert [seat["connected"] for seat in watching.view["seats"]] == [False, still_there, False, False]


@in_a_loop
async def test_when_the_host_has_vanished_the_others_are_told_and_can_go_on(rooms, store, monkeypatch):
    table_id = family(store, pace="instant").table.id
    with pytest.raises(ForbiddenError):
        await send(await rooms.room(table_id), JO, "hand-over", arm=0)
    monkeypatch.setattr(absence, "AWAY_S", 0.05)
    room = await rooms.room(family(store, pace="instant").table.id)
    host, jo = Screen(room, HOST), Screen(room, JO)
    await asyncio.sleep(0.1)
    assert not room.referee(JO).runs_table
    room.leave(host)
    await jo.until(lambda: jo.view["you"]["runs_table"])
    await send(room, JO, "hand-over", arm=0)
    await jo.until(lambda: jo.view["you"]["may_act"])
    Screen(room, HOST)
    assert not jo.view["you"]["runs_table"]


@in_a_loop
async def test_the_others_go_on_when_the_host_walks_off_with_the_page_open(rooms, store, monkeypatch):
    monkeypatch.setattr(absence, "AWAY_S", 0.05)
    monkeypatch.setattr(absence, "IDLE_S", 0.1)
    room = await rooms.room(family(store, pace="instant").table.id)
    Screen(room, HOST)
    jo = Screen(room, JO)
    await jo.until(lambda: 0 in jo.view["you"]["may_reassign"])
    await send(room, JO, "hand-over", arm=0)
    await jo.until(lambda: jo.view["you"]["may_act"])
    await asyncio.sleep(0.2)
    assert not room.referee(JO).runs_table, "the table is waiting for Jo, not for the host"


@in_a_loop
async def test_an_idle_table_leaves_memory_and_comes_back_whole(rooms, store, monkeypatch):
    monkeypatch.setattr(rooms_module, "IDLE_S", 0.01)
    watched, idle = [await rooms.room(family(store).table.id) for _ in range(2)]
    Screen(watched, JO)
    await send(idle, HOST, "roll")
    sweeping = asyncio.create_task(rooms.sweep())
    while not idle.is_closed:
        await asyncio.sleep(0.01)
    sweeping.cancel()
    again = await rooms.room(idle.table.id)
    assert (again is idle, again.table) == (False, idle.table)
    assert Screen(again, JO).messages[0]["log"] == Screen(idle, JO).messages[0]["log"]
    assert await rooms.room(watched.table.id) is watched


@in_a_loop
async def test_screens_that_come_back_together_share_one_load(rooms, store, monkeypatch):
    table_id, loads, load = family(store).table.id, [], Store.fetch
    monkeypatch.setattr(Store, "fetch", lambda *given: loads.append(given) or load(*given))
    assert len(set(await asyncio.gather(*(rooms.room(table_id) for _ in range(4))))) == len(loads) == 1


@in_a_loop
async def test_a_game_deleted_while_it_loads_stays_deleted(rooms, store, monkeypatch):
    table_id, load, read, deleted = family(store).table.id, Store.fetch, threading.Event(), threading.Event()

    def slow_load(*given):
        loaded = load(*given)
        read.set()
        deleted.wait(30)
        return loaded

    monkeypatch.setattr(Store, "fetch", slow_load)
    loading = asyncio.create_task(rooms.room(table_id))
    await asyncio.to_thread(read.wait)
    deleting = asyncio.create_task(rooms.delete(table_id, HOST))
    while store.steps_stored(table_id):
        await asyncio.sleep(0.01)
    await asyncio.sleep(0.01)
    deleted.set()
    await asyncio.gather(loading, deleting, return_exceptions=True)
    with pytest.raises(NotFoundError):
        await rooms.room(table_id)


@in_a_loop
async def test_screens_hear_of_a_deletion_by_another_program(rooms, store):
    room = await rooms.room(family(store).table.id)
    screen = Screen(room, JO)
    store.delete(room.table.id, HOST)
    with pytest.raises(NotFoundError):
        await send(room, HOST, "roll")
    assert screen.messages[1:] == [{"type": "deleted"}]
