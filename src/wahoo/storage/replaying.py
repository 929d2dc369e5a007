"""From a table's stored facts to the table. This needs no database, so it can run on any thread."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from wahoo.engine.errors import WahooError
from wahoo.engine.game import Step
from wahoo.tables.errors import DamagedError
from wahoo.tables.play.evening import Evening
from wahoo.tables.play.facts import Fact, apply, opened
from wahoo.tables.play.table import Table
from wahoo.tables.views.events import Event, events_of, step_events

LOG_STEPS = 30
DAMAGE = (WahooError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


class Stored(NamedTuple):
    """`record_start` goes before the record in the first fact."""

    id: str
    facts: Sequence[tuple[int, bytes]]
    record_start: bytes = b""
    evening: Evening | None = None


class Loaded(NamedTuple):
    table: Table
    log: list[Event]  # of the last few steps


class Stepped(NamedTuple):
    before: Table
    fact: Fact
    after: Table


def replayed(stored: Stored, salvage: bool = False) -> Loaded:
    """With `salvage`, a damaged table is taken as far as it can be read."""
    table, log = None, list[Event]()
    try:
        table, log = first_step(stored)
        log = log if len(stored.facts) <= LOG_STEPS else []
        for step in later_steps(stored, table):
            if step.after.step > len(stored.facts) - LOG_STEPS:
                log += events_of(*step)
            table = step.after
    except DAMAGE as problem:
        if not (salvage and table):
            cause = problem if isinstance(problem, WahooError) else "It cannot be read."
            raise DamagedError(
                f"This game is damaged at step {table.step if table else 0}. {cause}"
            ) from None
    assert table
    if stored.evening:  # the rematch that it called may have been deleted
        table = replace(table, rematch=stored.evening.game_after(table.id))
    return Loaded(table, log)


def first_step(stored: Stored) -> Loaded:
    return opened_with_log(stored.id, fact_at(stored, 0))


def later_steps(stored: Stored, table: Table) -> Iterator[Stepped]:
    for step in range(1, len(stored.facts)):
        fact = fact_at(stored, step)
        before, table = table, apply(table, fact)
        yield Stepped(before, fact, table)


def opened_with_log(table_id: str, fact: Fact) -> Loaded:
    """A table opened from a record has the record's last steps for its log."""
    last = deque[tuple[Table, Step, Table]](maxlen=LOG_STEPS)
    table = opened(table_id, fact, lambda *step: last.append(step))
    log = [
        event
        for before, step, after in last
        if before.position and after.position
        for event in step_events(before.position, step, after.position, table.names)
    ]
    return Loaded(table, log)


def fact_at(stored: Stored, step: int) -> Fact:
    stored_as, text = stored.facts[step]
    if stored_as != step:
        raise WahooError("It is missing.")
    fact: Fact = json.loads(text)
    if not step and stored.record_start:
        fact["record"] = stored.record_start.decode() + fact["record"]
    return fact
