"""Games in the database."""

import random
from contextlib import closing
from dataclasses import replace

import pytest

import wahoo
from tests.tables.driver import HOST, JO, WATCHER, Driver, command, family, first_fact, load
from wahoo.storage import database
from wahoo.storage.codes import CODE_LIFE_S
from wahoo.storage.folder import data_folder
from wahoo.storage.store import Store
from wahoo.tables.change import changes_for, fingerprint
from wahoo.tables.errors import (
    DamagedError,
    ForbiddenError,
    NewerError,
    NotFoundError,
    StaleError,
    StorageError,
)
from wahoo.tables.play import facts
from wahoo.tables.referee import Referee


def listed(store, visitor):
    return [listing["id"] for listing in store.listings(visitor)]


def test_a_stored_game_is_the_same_game_at_every_step(store):
    driver, luck = family(store, preset="fire-station"), random.Random(2)
    taken_back = 0
    for _ in range(120):
        table = driver.table
        if driver.referee(JO).may_take_back and luck.random() < 0.5:
            driver.send(JO, "take-back")
            taken_back += 1
        elif table.must_roll:
            driver.roll(luck.randint(1, 6), luck.randint(1, 6))
        else:
            driver.move(str(luck.choice(table.position.legal_moves())))
        assert load(store, table.id) == driver.table
    assert taken_back > 2
    assert driver.table.game().position == driver.table.position


def test_one_step_is_stored_only_once_and_a_refused_batch_stores_nothing(store):
    first, second = family(store), family(store)
    pausing = [
        changes_for(each.referee(JO), command(each.table.step, "pause"))[0] for each in (first, second)
    ]
    second.roll(6)
    with pytest.raises(StaleError):
        store.save(pausing)
    assert [load(store, each.table.id) for each in (first, second)] == [first.table, second.table]


def test_a_browser_lists_only_its_own_games_the_latest_first(store, monkeypatch):
    clock = iter(range(1000))
    monkeypatch.setattr("time.time", lambda: next(clock))
    shared, alone = family(store), Driver(first_fact("person", "computer", "empty", "empty"), store)
    assert listed(store, HOST) == [alone.table.id, shared.table.id]
    shared.roll(2)
    assert listed(store, HOST) == [shared.table.id, alone.table.id]
    assert (listed(store, JO), listed(store, WATCHER)) == ([shared.table.id], [])
    shared.send(JO, "free-seat", arm=1)
    shared.send(WATCHER, "sit", arm=1)
    assert (listed(store, JO), listed(store, WATCHER)) == ([], [shared.table.id])


def test_only_the_host_deletes_a_game_and_nothing_of_it_is_left(store):
    table_id = family(store).table.id
    store.code_for(table_id)
    with pytest.raises(ForbiddenError):
        store.delete(table_id, JO)
    store.delete(table_id, HOST)
    assert table_id not in "".join(store.database.iterdump())
    for gone in (store.fetch, store.code_for):
        with pytest.raises(NotFoundError):
            gone(table_id)


def test_a_code_is_its_tables_alone_and_lasts_a_day_from_when_it_was_last_shown(store, monkeypatch):
    first, second, draws = family(store).table.id, family(store).table.id, iter([42, 42, 7])
    monkeypatch.setattr("secrets.randbelow", lambda _: next(draws))
    monkeypatch.setattr("time.time", lambda: now)
    now = 0
    assert (store.code_for(first), store.code_for(second)) == ("000042", "000007")
    now = 100
    assert store.code_for(first) == "000042"
    now = CODE_LIFE_S + 50
    assert store.table_with_code("000042") == first
    with pytest.raises(NotFoundError):
        store.table_with_code("000007")


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM steps",
        "UPDATE steps SET fact = 'not JSON'",
        "UPDATE steps SET fact = x'fffe00d8'",
        "UPDATE steps SET fact = '[]'",
        f"UPDATE steps SET fact = '{'[' * 5000}'",
        """UPDATE steps SET fact = '{"type": "teleport"}'""",
        """UPDATE steps SET fact = '{"type": "move", "move": "6:B-9"}'""",
        """UPDATE steps SET fact = '{"type": "take-back", "moves": 3}'""",
        """UPDATE steps SET fact = '{"type": "settings", "settings": {"pace": 3}}'""",
        """UPDATE steps SET fact = '{"type": "seat", "why": "sit", "arm": 1, "seat": {"name": []}}'""",
    ],
    ids=lambda damage: damage[-30:],
)
def test_one_damaged_game_keeps_no_other_from_opening_and_can_be_salvaged(store, damage):
    damaged, whole = family(store), family(store)
    damaged.roll(6)
    last_good = damaged.table
    damaged.move("6:B-0")
    damaged.roll(3)
    store.database.execute(f"{damage} WHERE table_id = ? AND step = ?", (last_good.id, last_good.step))
    with pytest.raises(DamagedError, match=f"damaged at step {last_good.step}"):
        load(store, last_good.id)
    assert load(store, whole.table.id) == whole.table
    assert load(store, last_good.id, salvage=True) == last_good
    store.delete(last_good.id, HOST)
    assert listed(store, HOST) == [whole.table.id]


@pytest.mark.parametrize("summary", ["", "7", "{}", '{"status": "asleep"}', b"\xff"])
def test_a_damaged_listing_hides_no_other(store, summary):
    damaged, whole = family(store).table.id, family(store).table.id
    store.database.execute("UPDATE tables SET summary = ? WHERE id = ?", (summary, damaged))
    store.database.execute("UPDATE steps SET at = 'noon' WHERE table_id = ?", (damaged,))
    statuses = {listing["id"]: listing["status"] for listing in store.listings(HOST)}
    assert statuses == {damaged: "damaged", whole: "playing"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (f"PRAGMA user_version = {database.VERSION + 1}", "from a newer Wahoo"),
        ("PRAGMA application_id = 7", "not a Wahoo database"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, change, message):
    with closing(Store(tmp_path)) as store:
        family(store)
        store.database.executescript(f"PRAGMA journal_mode = DELETE; {change}")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(StorageError, match=message):
        Store(tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_folder_may_have_any_name(tmp_path):
    folder = data_folder(tmp_path / "Zoë's games #1 100% &=" / "inner")
    for _ in range(2):
        with closing(Store(folder)) as store:
            Driver(first_fact(*["person"] * 4), store)
            count = len(listed(store, HOST))
    assert count == 2


def test_commits_reach_the_disk(tmp_path):
    with closing(Store(tmp_path)) as store:
        settings = [
            store.rows(f"PRAGMA {name}")[0][0] for name in ("journal_mode", "synchronous", "fullfsync")
        ]
    assert settings == ["wal", 2, 1]


def test_a_won_game_is_packed_smaller_than_its_record_and_can_go_on(store):
    driver = family(store)
    driver.play_until("won", random.Random(1))
    won = driver.table
    ((size,),) = store.rows("SELECT length(steps) FROM packs")
    assert size < len(wahoo.write_record(won.game()))
    assert store.rows("SELECT count(*) FROM steps") == [(1,)]
    assert store.has_stored(won.id, 1, JO, fingerprint(command(1, "sit", arm=1, name="Jo")))
    with pytest.raises(StaleError):
        store.save(changes_for(Referee(replace(won, step=9), HOST), command(9, "play-on")))
    driver.send(HOST, "play-on")
    driver.play_until("won", random.Random(1))
    assert load(store, won.id).steps() == driver.table.steps() != won.steps()


def test_a_game_from_a_newer_wahoo_is_not_called_damaged_and_nor_is_a_fault_of_ours(store, monkeypatch):
    newer, whole = family(store).table.id, family(store).table.id
    store.database.execute(
        "UPDATE steps SET fact = replace(fact, 'pass_own', 'jokers') WHERE table_id = ?", (newer,)
    )
    with pytest.raises(NewerError, match=r"from a newer Wahoo.*jokers"):
        load(store, newer)
    monkeypatch.setattr(facts, "_rolled_off", None)
    with pytest.raises(TypeError):
        load(store, whole)
