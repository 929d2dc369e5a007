"""Someone on a new device says which seats are theirs. Nothing moves until a player lets them in."""

import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

from wahoo.engine.players import COLORS
from wahoo.tables.errors import NotNowError
from wahoo.tables.play.table import Table, Visitor, new_secret

MOST_REQUESTS = 12
REQUEST_LIFE_S = 7 * 24 * 60 * 60  # a table may take one turn a day


class SeatRequest(NamedTuple):
    """`number` shows on both screens, so that two who give the same name can be told apart."""

    id: str
    asker: str
    number: int
    keys: dict[int, str]  # of the seats as they were when it was made

    def stands_at(self, table: Table) -> bool:
        """It lapses when any of its seats changes hands."""
        return all(arm in table.seats and table.seats[arm].key == key for arm, key in self.keys.items())


def with_request(
    requests: Sequence[SeatRequest], table: Table, visitor: Visitor, arms: Collection[int]
) -> list[SeatRequest]:
    """A visitor has one request at a time, and the oldest gives way when there are too many."""
    if table.rematch:
        raise NotNowError("The rematch has begun, so ask for the seat there.")
    for arm in arms:
        seat = table.seats.get(arm)
        if not seat or not seat.holder:
            raise NotNowError(f"Nobody holds a {COLORS[arm]} seat at this table.")
        if visitor.is_(seat.holder):
            raise NotNowError(f"This device already holds {table.names[arm]}'s seat.")
    keys = {arm: table.seats[arm].key for arm in sorted(arms)}
    if any((request.asker, request.keys) == (visitor.id, keys) for request in requests):
        return list(requests)
    others = [request for request in requests if request.asker != visitor.id][1 - MOST_REQUESTS :]
    number = secrets.choice(sorted(set(range(10, 100)) - {request.number for request in requests}))
    return [*others, SeatRequest(new_secret(), visitor.id, number, keys)]
