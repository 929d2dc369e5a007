"""Answers that are more than plain data."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Generic, TypeVar

from wahoo.engine.errors import WahooError

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Json(Generic[T]):
    """A `T` that is already written out."""

    text: str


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
    """Why a table said no, and its view as JSON."""

    def __init__(self, reason: WahooError, view: str) -> None:
        super().__init__(reason)
        self.reason, self.view = reason, view


def file_name(title: str, suffix: str) -> str:
    """From a title that someone typed, with only its plain letters and digits."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", f"wahoo {plain.lower()}"))[:80] + suffix
