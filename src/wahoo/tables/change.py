"""One accepted command on its way to storage."""

from typing import NamedTuple

from wahoo.tables.play.commands import Command
from wahoo.tables.play.facts import Fact, apply, opened
from wahoo.tables.play.new_table import for_rematch
from wahoo.tables.play.table import Table, new_secret
from wahoo.tables.referee import Referee


class Change(NamedTuple):
    before: Table | None
    after: Table
    fact: Fact
    actor: str
    command: str  # as `fingerprint` writes it
    at: float | None = None  # if it was taken elsewhere


def fingerprint(command: Command) -> str:
    """Equal for a command and its repeat."""
    return command.model_dump_json(exclude={"step"}, exclude_defaults=True)


def opening_change(fact: Fact, table_id: str | None = None) -> Change:
    return Change(None, opened(table_id or new_secret(), fact), fact, fact["host"], "")


def changes_for(referee: Referee, command: Command) -> list[Change]:
    """What to store together for a command: its own table's change first, and then a rematch's opening."""
    table, fact = referee.table, referee.decide(command)
    changes = [Change(table, apply(table, fact), fact, referee.visitor.me, fingerprint(command))]
    if fact["type"] == "rematch":
        changes.append(opening_change(for_rematch(table, referee.present), fact["table"]))
    return changes
