"""Copying all games and house rules, and taking in a copy's for one holder. Nothing is overwritten."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wahoo.engine.errors import RulesError, WahooError
from wahoo.engine.players import LONGEST_TITLE
from wahoo.engine.rules import HouseRules
from wahoo.formats.house_rules import read_house_rules, write_house_rules
from wahoo.storage import evenings, listings, record_parts
from wahoo.storage.database import FILE_NAME, failures_as, transaction
from wahoo.storage.kept_rules import kept_rules
from wahoo.storage.replaying import DAMAGE, fact_at
from wahoo.storage.results import keep_result
from wahoo.storage.store import Store
from wahoo.tables.errors import DamagedError, StorageError
from wahoo.tables.play.facts import Fact, apply, opened
from wahoo.tables.play.table import new_secret

# A game's copies on two devices were opened at the same moment. Each evening's games come in order.
_GAMES = """
    SELECT id, at + 0 FROM tables JOIN steps ON steps.table_id = id AND step = 0
    LEFT JOIN evenings ON evenings.table_id = id ORDER BY evening, number
"""


class Merged(NamedTuple):
    """`games` were added or brought up to date, and `damaged` ones were left out."""

    games: int
    rule_sets: int
    damaged: int


class _Game(NamedTuple):
    id: str
    facts: list[Fact]
    times: list[float]
    follows: str | None  # in its evening


def copy_of(store: Store) -> bytes:
    """A fresh copy holds nothing of deleted games."""
    with TemporaryDirectory() as folder, failures_as("The games could not be copied"):
        store.database.execute("VACUUM INTO ?", (str(Path(folder, FILE_NAME)),))
        return Path(folder, FILE_NAME).read_bytes()


def merge_copy(store: Store, content: bytes, holder: str) -> Merged:
    with TemporaryDirectory() as folder:
        Path(folder, FILE_NAME).write_bytes(content)
        try:
            return merge(store, Path(folder), holder)
        except (DamagedError, StorageError):
            raise WahooError("That file is damaged or cut short, so nothing was added.") from None


def merge(store: Store, other_folder: Path, holder: str) -> Merged:
    """All or nothing. A game that went further there goes on here. One that went another way is added."""
    copies, ids = defaultdict[float, list[str]](list), dict[str, str]()
    games = damaged = 0
    with closing(Store(other_folder)) as other, transaction(store.database):
        for table_id, opened_at in store.rows(_GAMES):
            copies[opened_at].append(table_id)
        for table_id, opened_at in other.rows(_GAMES):
            if not (game := _sound_game(other, table_id, holder)):
                damaged += 1
                continue
            ids[table_id], known = _place_for(store, game, copies[opened_at], holder)
            if known < len(game.facts):
                _store_steps(
                    store, game._replace(id=ids[table_id], follows=ids.get(game.follows or "")), known
                )
                games += 1
        return Merged(games, _merge_rules(store, other, holder), damaged)


def _sound_game(store: Store, table_id: str, holder: str) -> _Game | None:
    with suppress(*DAMAGE):
        facts = _facts(store, table_id, holder)
        table = opened(table_id, facts[0])
        for fact in facts[1:]:
            table = apply(table, fact)
        times = [
            at for (at,) in store.rows("SELECT at + 0 FROM steps WHERE table_id = ? ORDER BY step", table_id)
        ]
        games = list(store.evening_of(table_id).games)
        return _Game(table_id, facts, times, dict(zip(games[1:], games, strict=False)).get(table_id))
    return None


def _facts(store: Store, table_id: str, holder: str) -> list[Fact]:
    stored = store.fetch(table_id)
    return [_held_by(holder, fact_at(stored, step)) for step in range(len(stored.facts))]


def _held_by(holder: str, fact: Fact) -> Fact:
    for seat in (fact.get("seat"), *fact.get("seats", {}).values()):
        if seat and seat.get("holder"):
            seat["holder"] = holder
    return fact | {"host": holder} if "host" in fact else fact


def _place_for(store: Store, game: _Game, copies: Sequence[str], holder: str) -> tuple[str, int]:
    """The table that this game belongs at, and how many of its steps are there already."""
    on_its_way = {}
    for table_id in copies:
        with suppress(*DAMAGE):
            facts = _facts(store, table_id, holder)
            if all(ours == theirs for ours, theirs in zip(facts, game.facts, strict=False)):
                on_its_way[table_id] = len(facts)
    if on_its_way:
        return max(on_its_way.items(), key=lambda copy: copy[1])
    taken = "SELECT 1 FROM tables WHERE id = ? UNION SELECT 1 FROM evenings WHERE table_id = ?"
    is_usable = game.id.isascii() and game.id.isalnum() and not store.rows(taken, game.id, game.id)
    return game.id if is_usable else new_secret(), 0


def _store_steps(store: Store, game: _Game, known: int) -> None:
    database, table = store.database, opened(game.id, game.facts[0])
    won_at = game.times[0]
    for step, (fact, at) in enumerate(zip(game.facts, game.times, strict=True)):
        won_at = won_at if table.result else at
        table = apply(table, fact) if step else table
        if step < known:
            continue
        if not step:
            database.execute("INSERT INTO tables (id, host, summary) VALUES (?, '', '')", (game.id,))
        text = json.dumps(fact if step else record_parts.keep_record(database, game.id, fact))
        database.execute(
            "INSERT INTO steps VALUES (?, ?, ?, ?, '', ?, ?)",
            (game.id, step, at, table.host, text, table.turn),
        )
    keep_result(database, table, won_at)
    listings.keep_listing(database, table)
    # If the evening has had another rematch here, that one stays its current game.
    if not known and game.follows and store.evening_of(game.follows).current == game.follows:
        evenings.add_rematch(database, game.follows, game.id)


def _merge_rules(store: Store, other: Store, holder: str) -> int:
    """Other rules under a title that is taken get a number after it."""
    kept = {house.title: house.rules for house in kept_rules(store, holder)}
    before = len(kept)
    for (file,) in other.rows("SELECT CAST(file AS BLOB) FROM house_rules ORDER BY title"):
        with suppress(RulesError):
            house = read_house_rules(file)
            titles = (f"{house.title[: LONGEST_TITLE - 6]} ({n})" if n > 1 else house.title for n in count(1))
            title = next(title for title in titles if kept.get(title, house.rules) == house.rules)
            kept[title], text = house.rules, write_house_rules(HouseRules(title, house.rules))
            store.database.execute("REPLACE INTO house_rules VALUES (?, ?, ?)", (holder, title, text))
    return len(kept) - before
