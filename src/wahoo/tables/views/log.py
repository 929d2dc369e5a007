"""A stored table, with what lately happened at it."""

from collections import deque
from typing import NamedTuple

from wahoo.engine.game import Step
from wahoo.tables.play.facts import Fact, opened
from wahoo.tables.play.replaying import Stepped, Stored, fact_at, replayed
from wahoo.tables.play.table import Table
from wahoo.tables.views.happenings import Happening, happenings_of, step_happenings

LOG_STEPS = 30


class Logged(NamedTuple):
    table: Table
    log: list[Happening]


def replayed_with_log(stored: Stored) -> Logged:
    last = deque[Stepped](maxlen=LOG_STEPS)
    table = replayed(stored, note=last.append)
    log = opened_with_log(stored.id, fact_at(stored, 0)).log if len(last) < LOG_STEPS else []
    return Logged(table, log + [each for step in last for each in happenings_of(*step)])


def opened_with_log(table_id: str, fact: Fact) -> Logged:
    """A table opened from a record has the record's last steps for its log."""
    last = deque[tuple[Table, Step, Table]](maxlen=LOG_STEPS)
    table = opened(table_id, fact, lambda *step: last.append(step))
    log = [
        happening
        for before, step, after in last
        if before.position and after.position
        for happening in step_happenings(before.position, step, after.position, table.names)
    ]
    return Logged(table, log)
