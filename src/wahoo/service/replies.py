"""Answers that are more than plain data."""

import re
import unicodedata
from dataclasses import dataclass

from wahoo.engine.errors import WahooError
from wahoo.tables.views.view import View


@dataclass(frozen=True, slots=True)
class Working:
    """Ask again in a moment. `progress` runs from 0 to 1."""

    progress: float | None


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    content: str | bytes
    media_type: str = "text/plain"


class CommandRefusedError(Exception):
    """Why a table said no, and its view."""

    def __init__(self, reason: WahooError, view: View) -> None:
        super().__init__(reason)
        self.reason, self.view = reason, view


def file_name(title: str, suffix: str) -> str:
    """From a title that someone typed, with only its plain letters and digits."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", f"wahoo {plain.lower()}"))[:80] + suffix
