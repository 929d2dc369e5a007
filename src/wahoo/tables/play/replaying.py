"""From a table's stored facts to the table. This needs no database, so it can run on any thread."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from wahoo.engine.errors import WahooError
from wahoo.tables.errors import DamagedError, NewerError
from wahoo.tables.play.evening import Evening
from wahoo.tables.play.facts import Fact, apply, opened, read_fact
from wahoo.tables.play.table import Table


class Stored(NamedTuple):
    """If a step is missing or unreadable, the facts end in an empty one. `at` is the time of the last."""

    id: str
    facts: Sequence[bytes]
    evening: Evening | None = None
    at: float = 0


class Stepped(NamedTuple):
    before: Table
    fact: Fact
    after: Table


def replayed(stored: Stored, salvage: bool = False, note: Callable[[Stepped], object] | None = None) -> Table:
    """With `salvage`, a damaged table is taken as far as it can be read. `note` sees each later step."""
    table = None
    try:
        table = opened(stored.id, fact_at(stored, 0))
        for step in range(1, len(stored.facts)):
            fact = fact_at(stored, step)
            before, table = table, apply(table, fact)
            if note:
                note(Stepped(before, fact, table))
    except WahooError as problem:
        if not (salvage and table):
            where = f"damaged at step {table.step if table else 0}"
            if isinstance(problem, NewerError):
                raise NewerError(f"This game is from a newer Wahoo, or else {where}. {problem}") from None
            raise DamagedError(f"This game is {where}. {problem}") from None
    if stored.evening:  # the rematch that it called may have been deleted
        table = replace(table, rematch=stored.evening.game_after(table.id))
    return table


def fact_at(stored: Stored, step: int) -> Fact:
    return read_fact(stored.facts[step])
