"""What a table does by itself: the roll-off, and the turns of computer players."""

from wahoo.bots.levels import STAND_IN_LEVEL, is_stood_in_for, live_bot, takes_time
from wahoo.engine.position import state_of
from wahoo.engine.turn import is_forced
from wahoo.tables.play.commands import Command, Play, Roll
from wahoo.tables.play.table import Table


def acts_by_itself(table: Table) -> bool:
    if table.turn is None or table.paused_by or (table.must_roll and table.settings.real_dice):
        return False
    seat = table.seats[table.turn]
    if not table.position or seat.plays_itself:
        return True
    return (
        table.settings.auto_play
        and not seat.is_open
        and (table.must_roll or is_forced(state_of(table.position)))
    )


def thinks_long(table: Table) -> bool:
    """Whether `own_command` may take longer than an event loop should wait."""
    return table.turn is not None and not table.must_roll and takes_time(table.seats[table.turn].level)


def own_command(table: Table) -> Command:
    """The next command of a table that `acts_by_itself`. It takes a while if it `thinks_long`."""
    if not table.position or table.must_roll:
        return Roll(type="roll", step=table.step)
    level = table.seats[table.position.turn].level or STAND_IN_LEVEL
    return Play(type="move", step=table.step, move=str(live_bot(level)(table.position)))


def stand_in_note(table: Table) -> str | None:
    """What to tell the people at a table after `own_command`, if that was not their bot's own move."""
    if table.turn is None or table.must_roll or not is_stood_in_for(table.seats[table.turn].level):
        return None
    return f"{table.names[table.turn]}'s bot is not working, so {STAND_IN_LEVEL} stands in."


def moves_on(table: Table) -> bool:
    """Whether it should play on with nobody looking, because someone's choice lies ahead."""
    return acts_by_itself(table) and any(seat.holder and not seat.stand_in for seat in table.seats.values())
