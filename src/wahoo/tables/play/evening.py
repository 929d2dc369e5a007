"""An evening: a game and its rematches. Its last game that still exists is the current one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from typing_extensions import TypedDict

from wahoo.engine.players import names_of
from wahoo.tables.play.table import Result, Seat, Table


class Wins(TypedDict):
    """`arm` is where they sit in this game, if they do."""

    name: str
    level: str | None
    arm: int | None
    wins: int


@dataclass(frozen=True, slots=True)
class Evening:
    """`id` is that of its first game, even if that has been deleted. `games` are in order."""

    id: str
    games: Mapping[str, Result | None]

    @property
    def current(self) -> str:
        return list(self.games)[-1]

    def number_of(self, table_id: str) -> int:
        return list(self.games).index(table_id) + 1

    def game_after(self, table_id: str) -> str | None:
        return next(iter(list(self.games)[self.number_of(table_id) :]), None)

    def with_rematch(self, table: Table) -> "Evening":
        """After this table has called one."""
        assert table.rematch
        return replace(self, games={**self.games, table.id: table.result, table.rematch: None})

    def without(self, table_id: str) -> "Evening":
        return replace(self, games={key: result for key, result in self.games.items() if key != table_id})

    def last_winners(self, table: Table) -> list[str]:
        """The names of those who won the game before this one."""
        result = [None, *self.games.values()][self.number_of(table.id) - 1]
        return [names_of(result.credited)[arm] for arm in result.winners] if result else []

    def score(self, table: Table) -> list[Wins]:
        """Everyone's wins up to and with this game, the most first."""
        rows: dict[object, Wins] = {}

        def rows_of(seats: Mapping[int, Seat]) -> dict[int, Wins]:
            return {
                arm: rows.setdefault(
                    replace(seats[arm], name=name).sitter,
                    Wins(name=name, level=seats[arm].level, arm=None, wins=0),
                )
                for arm, name in names_of(seats).items()
            }

        here = {arm: seat for arm, seat in table.seats.items() if table.started or not seat.is_open}
        for arm, row in rows_of(table.result.credited if table.result else here).items():
            row["arm"] = arm
        earlier = list(self.games.values())[: self.number_of(table.id) - 1]
        for result in filter(None, [*earlier, table.result]):
            for arm, row in rows_of(result.credited).items():
                row["wins"] += arm in result.winners
        return sorted(rows.values(), key=lambda row: -row["wins"])
