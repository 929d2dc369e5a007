"""What the library raises. Every message is fit to show to a player."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from types import UnionType


class WahooError(ValueError):
    """Input that Wahoo cannot accept."""


class RulesError(WahooError):
    """An unknown preset or option, a value that the option lacks, or a bad house-rules file."""


class PositionError(WahooError):
    """Players or marbles that make no position."""


class IllegalMoveError(WahooError):
    """A roll or a move that the position does not allow."""


class RecordError(WahooError):
    """A damaged game record. The message names the line and the cause."""


def as_text(value: object, write: Callable[[object], str] = str) -> str:
    """Like `str`, even of the huge numbers and deep lists that Python refuses to write."""
    try:
        return write(value)
    except (ValueError, RecursionError):
        return f"<{type(value).__name__} too large to show>"


def quoted(value: object) -> str:
    """What someone typed, shortened and with control characters escaped, for use in a message."""
    text = as_text(value, repr)
    return text if len(text) <= 60 else f"{text[:57]}..."


def expect(value: object, kind: type | UnionType, wanted: str, error: type[WahooError]) -> None:
    """Refuse an argument of the wrong kind at the library's edge, before it fails obscurely further in."""
    if not isinstance(value, kind) or isinstance(value, bool):
        raise error(f"Expected {wanted}, not {quoted(value)}.")


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or nothing if none is near."""
    nearest = get_close_matches(word[:60], list(known), n=1)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
