"""The typeface that travels with Wahoo, so that printing needs no system fonts."""

import unicodedata
from functools import cache
from pathlib import Path

from wahoo.engine.errors import WahooError
from wahoo.engine.phrases import listed

FAMILY = "Vollkorn"
_FOLDER = Path(__file__).parent / "fonts"
# Titles are bold, so only that file holds more than Western European letters.
FILES = {
    "": _FOLDER / "Vollkorn-Regular.ttf",
    "I": _FOLDER / "Vollkorn-Italic.ttf",
    "B": _FOLDER / "Vollkorn-Bold.ttf",
}
_MOST_NAMED = 3


def check_printable(title: str) -> None:
    missing = [char for char in dict.fromkeys(title) if ord(char) not in _title_characters()]
    if missing:
        named = [_named(char) for char in missing[:_MOST_NAMED]]
        if len(missing) > _MOST_NAMED:
            named.append(f"{len(missing) - _MOST_NAMED} more")
        raise WahooError(
            f"The sheet cannot print {listed(named)} in the title. "
            "It prints Latin, Greek and Cyrillic letters. Choose another title for the sheet."
        )


def _named(char: str) -> str:
    return f"{char!r} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed').lower()})"


@cache
def _title_characters() -> frozenset[int]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    with TTFont(FILES["B"], lazy=True) as font:
        return frozenset(font.getBestCmap())
