"""Text files as people really save them, and as they arrive in a letter."""

import json
import math
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.typed_text import DOUBLE_QUOTES, SINGLE_QUOTES, straighten

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_DOCUMENTS = {
    b"{\\rtf": "a rich-text (RTF) document",
    b"PK\x03\x04": "a word processor's document, or a zip archive",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"%PDF-": "a PDF",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
}
LONGEST_LETTER = 200  # lines, before or after what it brings
_LINE_BREAK = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u202a\u202c\x1a"
# A reply's quoting, and the bullet or number of a list.
_MARGIN = re.compile(rf"[\s>{_INVISIBLE}]*(?:(?:[-*\u2022\u00b7\u2013]|[0-9]{{1,6}}[.)])\s+)?")
_FENCE = re.compile(r"(```+|~~~+) ?\w*")
_SIGNATURE = re.compile(r"[-_\u2013\u2014]+$|sent from ", re.IGNORECASE)


class Line(NamedTuple):
    """A line that says something. It is `set_apart` by a blank line or a code fence, or as a signature."""

    number: int
    text: str
    set_apart: bool


def read_file(path: str | os.PathLike[str], limit: int, error: type[WahooError]) -> bytes:
    """A file's bytes, but no more than one past `limit`, which is enough for `lines_of` to refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as problem:
        cause = problem.strerror if isinstance(problem, OSError) else problem
        raise error(f"Cannot read {quoted(os.fspath(path))}: {cause}.") from None


def text_of(content: str | bytes, limit: int, error: type[WahooError]) -> str:
    """The text that a file holds, unless it is too large or no plain text."""
    beginning = content[:40] if isinstance(content, bytes) else content[:40].encode(errors="replace")
    if beginning.startswith(b"SQLite format 3\0"):
        raise error('This is a file of all games. Wahoo from a link opens it with "Open saved games".')
    for mark, kind in _DOCUMENTS.items():
        if beginning.lstrip(b"\xef\xbb\xbf \r\n").lower().startswith(mark.lower()):
            raise error(f"This is {kind}. Save it as plain text, and try again.")
    if len(content) > limit:
        raise error(f"The file is too large: the limit is {limit // 1024:,} KB.")
    text = content if isinstance(content, str) else _decode(content)
    if text is None or "\0" in text:
        raise error("This is not a text file.")
    if re.search(r"^[ \t>]*\w+ =3D ", text, re.MULTILINE):
        raise error("This is a mail's source, with =3D for =. Copy the text from the mail as it is shown.")
    return text


def lines_of(content: str | bytes, limit: int, error: type[WahooError]) -> list[Line]:
    """The lines, trimmed, without blanks, `#` comments, code fences and a reply's quoting."""
    lines, set_apart = [], False
    for number, line in enumerate(_LINE_BREAK.split(text_of(content, limit, error)), 1):
        line = trimmed(_MARGIN.sub("", line, count=1))
        if not line or _FENCE.fullmatch(line):
            set_apart = True
        elif not line.startswith("#"):
            lines.append(Line(number, line, set_apart or bool(_SIGNATURE.match(line))))
            set_apart = False
    return lines


def trimmed(text: str) -> str:
    return text.strip().strip(f" {_INVISIBLE}").strip()


def without_farewell(lines: Sequence[Line], may_matter: Callable[[str], bool]) -> Sequence[Line]:
    """Without the end of a letter: last lines that are set apart, and of which none `may_matter`."""
    end = len(lines)
    for index in reversed(range(len(lines))[-LONGEST_LETTER:]):
        if may_matter(straighten(lines[index].text)):
            break
        if lines[index].set_apart:
            end = index
    return lines[:end]


def unquote(text: str) -> str | None:
    """What stands between quotes of any style, if `text` is no more than that and a comment."""
    quotes = DOUBLE_QUOTES + SINGLE_QUOTES
    alike = DOUBLE_QUOTES if text[:1] in DOUBLE_QUOTES else SINGLE_QUOTES
    for closing in (alike, quotes):
        if found := re.fullmatch(rf"[{quotes}]((?:\\.|[^\\])*?\\??)[{closing}]\s*(#.*)?", text):
            return unescape(found[1])
    return None


def unescape(text: str) -> str:
    """What stood between double quotes."""
    escaped = re.sub(rf"(\\\\)|\\[{DOUBLE_QUOTES}]", lambda found: found[1] or '\\"', text)
    try:
        return str(json.loads(f'"{escaped}"'))
    except ValueError:
        return text  # typed by hand, with its quotes and backslashes bare


def _decode(content: bytes) -> str | None:
    import charset_normalizer  # slow to import, and text that is already text has no need of it

    # Names may hold any symbols, so no text is too odd to be text.
    readings = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # They come likeliest first, but Wahoo's own UTF-8 must read back however unlikely a name makes it.
    best = max(readings, key=lambda each: each.encoding == "utf_8" and "\0" not in str(each), default=None)
    return None if best is None else str(best)
