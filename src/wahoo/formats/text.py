"""Text files as people really save them."""

import codecs
import os
import re
from pathlib import Path

from wahoo.engine.errors import WahooError, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_file(path: str | os.PathLike[str], limit: int, error: type[WahooError]) -> bytes:
    """A file's bytes, but no more than one past `limit`, which is enough for `lines_of` to refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as problem:
        cause = problem.strerror if isinstance(problem, OSError) else problem
        raise error(f"Cannot read {quoted(os.fspath(path))}: {cause}.") from None


def lines_of(content: str | bytes, limit: int, error: type[WahooError]) -> list[tuple[int, str]]:
    """The numbered lines that say something: trimmed, and neither blank nor a `#` comment."""
    if len(content) > limit:
        raise error(f"The file is too large: the limit is {limit // 1024:,} KB.")
    try:
        text = content if isinstance(content, str) else _decode(content)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise error("This is not a text file.")
    lines = (line.strip().strip("\ufeff\u200b\x1a").strip() for line in re.split(r"\r\n|\r|\n", text))
    return [(number, line) for number, line in enumerate(lines, 1) if line and not line.startswith("#")]


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    if b"\0" in content[:2]:
        return content.decode("utf-16-be" if content[0] == 0 else "utf-16-le")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("cp1252")  # what older Windows editors write
