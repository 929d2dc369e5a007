"""Text files as people really save them, or paste them from a message."""

import json
import logging
import os
import re
from pathlib import Path
from typing import NamedTuple

from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.typed_text import DOUBLE_QUOTES, SINGLE_QUOTES

NOT_A_PART = " If that line is only a note, delete it or begin it with #."
_DOCUMENTS = {
    b"{\\rtf": "a rich-text (RTF) document",
    b"PK\x03\x04": "a word processor's document, or a zip archive",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"%PDF-": "a PDF",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
}
_LINE_BREAK = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u202a\u202c\x1a"
# A reply's quoting, and the bullet or number of a list.
_MARGIN = re.compile(rf"[\s>{_INVISIBLE}]*(?:(?:[-*\u2022\u00b7\u2013]|[0-9]{{1,6}}[.)])\s+)?")
_FENCE = re.compile(r"(```+|~~~+) ?\w*")


class NumberedLine(NamedTuple):
    number: int
    text: str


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


def lines_of(content: str | bytes, limit: int, error: type[WahooError]) -> list[NumberedLine]:
    """The lines, trimmed, without blanks, `#` comments, code fences and a reply's quoting."""
    texts = _LINE_BREAK.split(text_of(content, limit, error))
    lines = (
        NumberedLine(number, trimmed(_MARGIN.sub("", text, count=1))) for number, text in enumerate(texts, 1)
    )
    return [line for line in lines if line.text and line.text[0] != "#" and not _FENCE.fullmatch(line.text)]


def trimmed(text: str) -> str:
    return text.strip().strip(f" {_INVISIBLE}").strip()


def unquote(text: str) -> str | None:
    """What stands between quotes of any style, if `text` is no more than that and a comment."""
    quotes = DOUBLE_QUOTES + SINGLE_QUOTES
    alike = DOUBLE_QUOTES if text[:1] in DOUBLE_QUOTES else SINGLE_QUOTES
    if re.match(rf"[{alike}][^{alike}\\]*[^\s{alike}\\][{alike}][,;]?\s+[^\s#]", text):
        return None  # only its first words are in quotes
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
    from bs4.dammit import UnicodeDammit  # slow to import, and text that is already text has no need of it

    logging.getLogger("bs4.dammit").disabled = True  # the caller says what cannot be read
    return UnicodeDammit(content, user_encodings=[json.detect_encoding(content), "cp1252"]).unicode_markup
