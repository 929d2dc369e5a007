"""Who is at a table, whom it waits for, and when the others may go on without them.

A table waits for one holder at most. Once that holder has been away for `AWAY_S`, or has kept it waiting for
`IDLE_S` with a screen on, they count as gone, and anyone seated may go on without them. A host who has been
away that long is gone even when nothing waits for them. Through the week, only `WEEK_S` of waiting counts.
Times are seconds on the caller's clock.
"""

from collections.abc import Collection, Iterable

from wahoo.tables.play.computers import acts_by_itself
from wahoo.tables.play.table import Table, Visitor

AWAY_S = 45.0
IDLE_S = 120.0
WEEK_S = 3 * 24 * 60 * 60.0


def awaited(table: Table, present: Collection[str] = ()) -> str | None:
    """Who alone can take the next step. Anyone seated can end a pause, or fill an open seat."""
    if table.paused_by or table.rematch:
        return None
    if table.turn is None:
        return table.host
    seat = table.seats[table.turn]
    if seat.plays_itself or acts_by_itself(table):
        return None
    return seat.person if seat.person in present else seat.holder


class Attendance:
    def __init__(self, table: Table, now: float, idle_s: float = 0) -> None:
        """Its last step was `idle_s` ago, which counts only through the week."""
        self.present = frozenset[str]()
        self.awaited = awaited(table)
        self._table, self._opened = table, now
        self._waiting_since = now - idle_s * table.settings.auto_play
        self._last_seen: dict[str, float] = {}

    def follow(self, table: Table, now: float) -> None:
        """Takes in a step. Only one that moves the game on, or changes who is awaited, begins a new wait."""
        before, holder = self._table, awaited(table, self.present)
        has_newcomer = not table.started and not table.holders <= before.holders
        if holder != self.awaited or has_newcomer or _progress(table) != _progress(before):
            self._waiting_since = now
        self._table, self.awaited = table, holder

    def count(self, visitors: Iterable[Visitor], now: float) -> bool:
        """Takes in who is connected, and says whether a player has come or gone."""
        present = frozenset(holder for visitor in visitors for holder in visitor.ids)
        changed, self.present = (present ^ self.present) & self._table.holders, present
        self._last_seen |= dict.fromkeys(changed, now)
        self.awaited = awaited(self._table, present)
        return bool(changed)

    def hear(self, visitor: Visitor, now: float) -> None:
        """Whoever sends a command is not away, even with no screen. Nor is a host idle who arranges seats."""
        if self._table.turn is None and visitor.is_(self.awaited):
            self._waiting_since = now
        for holder in visitor.ids:
            if holder not in self.present and holder in self._table.holders:
                self._last_seen[holder] = now

    def deadlines(self) -> dict[str, float]:
        """When each holder who may come to count as gone does so, if nothing happens meanwhile."""
        table, deadlines = self._table, dict[str, float]()
        if table.settings.auto_play:
            return {self.awaited: self._waiting_since + WEEK_S} if self.awaited else {}
        for holder in (table.host, self.awaited):
            if holder and holder not in self.present:
                deadlines[holder] = self._last_seen.get(holder, self._opened) + AWAY_S
        if holder := self.awaited:
            # A host whom the computer has been playing for has probably left the screen on.
            seats = [seat for seat in table.seats.values() if seat.holder == holder]
            patience = AWAY_S if seats and all(seat.stand_in for seat in seats) else IDLE_S
            idle_at = self._waiting_since + patience
            deadlines[holder] = min(idle_at, deadlines.get(holder, idle_at))
        return deadlines


def _progress(table: Table) -> tuple[object, ...]:
    # The history is compared by identity, because it is as deep as the game is long.
    return id(table.history), table.status, len(table.rounds), table.round_so_far
