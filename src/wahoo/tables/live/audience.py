"""The screens at a table, and the clock on whoever it waits for. The clock is the event loop's."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol

from wahoo.tables.play.table import Table, Visitor
from wahoo.tables.seats.absence import Attendance

Message = dict[str, Any]


class Screen(Protocol):
    visitor: Visitor

    def send(self, message: Message) -> None:
        """Must not block."""


class Audience:
    """Calls `on_gone` when time alone has made someone count as gone."""

    def __init__(self, table: Table, idle_s: float, on_gone: Callable[[], None]) -> None:
        self._loop, self._on_gone = asyncio.get_running_loop(), on_gone
        self._attendance = Attendance(table, self._loop.time(), idle_s)
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0  # Pyodide's timers have no `when`
        self.screens: list[Screen] = []
        self.gone = frozenset[str]()
        self._look()

    @property
    def present(self) -> frozenset[str]:
        return self._attendance.present

    def wait_ms(self) -> int | None:
        """How long until the others may go on without whoever is awaited."""
        if not (holder := self._attendance.awaited):
            return None
        return max(0, round(1000 * (self._deadlines[holder] - self._loop.time())))

    def follow(self, table: Table, sender: Visitor | None = None) -> None:
        now = self._loop.time()
        self._attendance.follow(table, now)
        if sender:
            for screen in self.screens:  # a device that has just sat down is now somebody
                if screen.visitor.id == sender.id:
                    screen.visitor = sender
            self._count()
            self._attendance.hear(sender, now)
        self._look()

    def add(self, screen: Screen) -> bool:
        """Says whether that changes what anyone sees, as `remove` does."""
        self.screens.append(screen)
        return self._count()

    def remove(self, screen: Screen) -> bool:
        self.screens.remove(screen)
        return self._count()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _count(self) -> bool:
        changed = self._attendance.count((screen.visitor for screen in self.screens), self._loop.time())
        if changed:
            self._look()
        return changed

    def _look(self) -> None:
        now = self._loop.time()
        deadlines = self._deadlines = self._attendance.deadlines()
        self.gone = frozenset(holder for holder, deadline in deadlines.items() if deadline <= now)
        due = min((deadline for deadline in deadlines.values() if deadline > now), default=None)
        # A timer that is early is left alone, which spares nearly every step a new one.
        if due is not None and (not self._timer or due < self._due):
            self.close()
            self._timer, self._due = self._loop.call_at(due, self._time_is_up), due

    def _time_is_up(self) -> None:
        self._timer, before = None, self.gone
        self._look()
        if self.gone != before:
            self._on_gone()
