"""Text files as people really save them."""

import math
import os
import re
from pathlib import Path

from wahoo.engine.errors import WahooError, quoted

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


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
    text = content if isinstance(content, str) else _decode(content)
    if text is None or "\0" in text:
        raise error("This is not a text file.")
    lines = (line.strip().strip("\ufeff\u200b\x1a").strip() for line in re.split(r"\r\n|\r|\n", text))
    return [(number, line) for number, line in enumerate(lines, 1) if line and not line.startswith("#")]


def _decode(content: bytes) -> str | None:
    import charset_normalizer  # slow to import, and text that is already text has no need of it

    # Names may hold any symbols, so no text is too odd to be text.
    best = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    ).best()
    return None if best is None else str(best)
