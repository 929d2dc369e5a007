"""What a table does by itself: the roll-off, and the turns of computer players."""

import threading
from functools import cache

from wahoo import bots
from wahoo.bots.levels import level_named
from wahoo.bots.warmup import require_kernel
from wahoo.tables.commands import Command, Play, Roll
from wahoo.tables.table import Table

# Plays a seat that was handed over, and stands in for the network levels until they are ready.
STAND_IN_LEVEL = "medium"


def checked_level(level: str) -> str:
    """A level that can play on this computer."""
    level = level_named(level)
    if level in bots.NETWORK_LEVELS:
        require_kernel()
    return level


@cache
def start_warming() -> None:
    """Gets the network ready in the background. Only tables that need it pay for its memory."""
    if not bots.unavailable_reason():
        threading.Thread(target=bots.warm_up, name="warm-up", daemon=True).start()


def acts_by_itself(table: Table) -> bool:
    if table.turn is None or table.paused_by or (table.must_roll and table.settings.real_dice):
        return False
    return table.status == "roll-off" or table.seats[table.turn].plays_itself


def thinks_long(table: Table) -> bool:
    """Whether `own_command` may take longer than an event loop should wait."""
    return (
        table.turn is not None
        and not table.must_roll
        and table.seats[table.turn].level in bots.NETWORK_LEVELS
    )


def own_command(table: Table) -> Command:
    """The next command of a table that `acts_by_itself`. This may think for a tenth of a second."""
    if any(seat.level in bots.NETWORK_LEVELS for seat in table.seats.values()):
        start_warming()
    if not table.position or table.must_roll:
        return Roll(type="roll", step=table.step)
    level = table.seats[table.position.turn].level or STAND_IN_LEVEL
    if level in bots.NETWORK_LEVELS and not bots.is_warm():
        level = STAND_IN_LEVEL
    return Play(type="move", step=table.step, move=str(bots.bot(level)(table.position)))
