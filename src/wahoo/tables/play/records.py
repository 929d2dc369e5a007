"""A table's game as a record, and a record as a new table."""

import re

from wahoo.engine.errors import RecordError
from wahoo.formats.record import LARGEST_FILE, read_record, write_record
from wahoo.formats.text import text_of
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.new_table import from_game
from wahoo.tables.play.table import Settings, Table

# A comment, because it is no part of the game, and so that every reader of records passes over it.
_REAL_DICE = "# real_dice = true"
_SAYS_REAL_DICE = re.compile(r"#\s?real[_ ]dice\s?=\s?true", re.IGNORECASE)


def record_of(table: Table) -> str:
    record = write_record(table.game())
    return record.replace("\n", f"\n{_REAL_DICE}\n", 1) if table.settings.real_dice else record


def from_record(content: bytes, host: str, wait: bool) -> Fact:
    """Only a table that will `wait` takes the record's real dice: other clients do not expect them."""
    text = text_of(content, LARGEST_FILE, RecordError)
    settings = Settings(real_dice=bool(_SAYS_REAL_DICE.search(text))) if wait else None
    return from_game(read_record(text), host, waiting_with=settings)
