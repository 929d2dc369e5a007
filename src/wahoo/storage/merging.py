"""Taking in another database's games and families, for one device. A worse copy never replaces a better."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from wahoo.engine.errors import WahooError
from wahoo.storage import evenings, steps
from wahoo.storage.database import FILE_NAME
from wahoo.storage.failures import failures_as, transaction
from wahoo.storage.families import Families, fact_texts
from wahoo.storage.listings import read_summary
from wahoo.storage.store import Store
from wahoo.tables.errors import DamagedError, NewerError
from wahoo.tables.play.facts import PLAY, Fact, read_fact
from wahoo.tables.play.replaying import replayed
from wahoo.tables.play.table import THIS_COMPUTER, Visitor, new_secret

_GAMES_AT_ONCE = 100
# A game's copies on two devices were opened at the same moment. Each evening's games come in order.
_GAMES = """
    SELECT id, opened, CAST(summary AS BLOB), evening,
        (SELECT max(step) || ' ' || at FROM steps WHERE table_id = id)
    FROM tables LEFT JOIN evenings ON evenings.table_id = id ORDER BY evening, number
"""


def copy_of(store: Store) -> bytes:
    """A fresh copy holds nothing of deleted games."""
    with TemporaryDirectory() as folder, failures_as("The games could not be copied"):
        store.database.execute("VACUUM INTO ?", (str(Path(folder, FILE_NAME)),))
        return Path(folder, FILE_NAME).read_bytes()


@dataclass
class Merging:
    """It is done a part at a time, each whole by itself. If it is cut short, doing it again does the rest."""

    other: Store
    visitor: Visitor
    games: int = 0
    rule_sets: int = 0
    results: int = 0
    replaced: list[str] = field(default_factory=list)
    damaged: list[list[str]] = field(default_factory=list)  # the players of each that was left out

    def parts(self, store: Store) -> Iterator[float]:
        """Gives how far it has come, after each."""
        store.change_families(self._merge_families)
        copies, latest = defaultdict[float, dict[str, str]](dict), dict[str, str]()
        for table_id, opened, _, _, last in store.rows(_GAMES):
            copies[opened][table_id] = last
        games = self.other.rows(_GAMES)
        for start in range(0, len(games), _GAMES_AT_ONCE):
            yield start / len(games)
            with transaction(store.database):
                for table_id, opened, summary, evening, last in games[start : start + _GAMES_AT_ONCE]:
                    try:
                        is_same = copies[opened].get(table_id, "") == last
                        here = table_id if is_same else self._merge_game(store, table_id, [*copies[opened]])
                    except DamagedError:
                        self.damaged.append([player["name"] for player in read_summary(summary)["players"]])
                        continue
                    # If the evening has had another rematch here, that one stays its current game.
                    earlier, latest[evening] = evening and latest.get(evening), here
                    if earlier and earlier != here and store.evening_of(earlier).current == earlier:
                        evenings.add_rematch(store.database, earlier, here)

    def _merge_families(self, families: Families) -> None:
        """A family that has a link stays itself. Whoever played alone becomes this device's."""
        others, before = Families(self.other.database), self._totals(families)
        own = {home.family.id: home for home in self.other.homes(Visitor(THIS_COMPUTER))}
        rows = self.other.rows("SELECT id, key FROM families")
        for family_id, key in sorted(rows, key=lambda row: not others[row[0]].is_shared):
            family, known = others[family_id], fact_texts(families.database, family_id)
            if family.is_shared or known:
                had, theirs = set(known), fact_texts(self.other.database, family_id)
                families.rewrite(family_id, key, [*known, *(text for text in theirs if text not in had)])
                people = own[family_id].people if family_id in own else family.members
                if not known and people and (family_id in own or not own):
                    families.admit(self.visitor, family_id, [each.id for each in people])
            else:
                home = families.home(self.visitor)
                people_ids = [each.id for each in home.people] + families.absorb(family, home, is_me=False)
                families.admit(self.visitor, home.family.id, people_ids)
        families.home(self.visitor)
        self.rule_sets, self.results = (
            now - then for now, then in zip(self._totals(families), before, strict=True)
        )

    def _totals(self, families: Families) -> tuple[int, int]:
        known = [
            families[each] for (each,) in families.database.execute("SELECT id FROM families").fetchall()
        ]
        return sum(len(each.kept) for each in known), len(
            {result for each in known for result in each.results}
        )

    def _merge_game(self, store: Store, table_id: str, copies: list[str]) -> str:
        """One that went further there goes on here, and one that went another way is added. Gives its id."""
        rows = steps.rows_of(self.other.database, table_id)
        if not rows or rows[-1] == steps.UNREADABLE or not all(math.isfinite(row.at) for row in rows):
            raise DamagedError
        if copies or not self.other.rows("SELECT 1 FROM packs WHERE table_id = ?", table_id):
            with suppress(NewerError):
                replayed(self.other.fetch(table_id))
        for copy in copies:
            ours, theirs = _play_of(store, copy), _play_of(self.other, table_id)
            if ours[: len(theirs)] == theirs and (theirs or len(rows) <= store.steps_stored(copy)):
                return copy
            if theirs[: len(ours)] == ours:
                self.replaced.append(copy)
                self.games += 1
                return copy_game(self.other, table_id, store, copy)
        self.games += 1
        taken = store.rows("SELECT 1 FROM tables WHERE id = ?", table_id)
        is_usable = table_id.isascii() and table_id.isalnum() and not taken
        return copy_game(self.other, table_id, store, table_id if is_usable else new_secret())


def copy_game(source: Store, table_id: str, target: Store, new_id: str) -> str:
    """In place of any that has that id."""
    target.database.execute("DELETE FROM tables WHERE id = ?", (new_id,))
    target.database.execute("DELETE FROM bookmarks WHERE key = ?", (new_id,))
    for name in ("tables", "steps", "packs", "members", "results"):
        for _, *row in source.rows(
            f"SELECT * FROM {name} WHERE {'id' if name == 'tables' else 'table_id'} = ?", table_id
        ):
            target.database.execute(f"INSERT INTO {name} VALUES (?{', ?' * len(row)})", (new_id, *row))
    return new_id


def _play_of(store: Store, table_id: str) -> list[Fact]:
    """A pause, or a change of seats, does not make it another game. Damage ends it."""
    play = []
    with suppress(WahooError):
        for fact in map(read_fact, store.fetch(table_id).facts):
            play += [fact] * (fact["type"] in PLAY)
    return play
