"""The typeface that travels with Wahoo, so that printing needs no system fonts."""

import unicodedata
from functools import cache
from pathlib import Path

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
_JOINER = "\u200d"


def can_print(text: str, style: str = "B") -> bool:
    return set(map(ord, text)) <= _characters(style)


def why_unprintable(text: str, what: str) -> str:
    """Nothing, if the PDF can print it."""
    missing = [sign for sign in dict.fromkeys(_signs(text)) if not can_print(sign)]
    if not missing:
        return ""
    named = [_named(sign) for sign in missing[:_MOST_NAMED]]
    if len(missing) > _MOST_NAMED:
        named.append(f"{len(missing) - _MOST_NAMED} more")
    return (
        f"The PDF cannot print {listed(named)}, which its typeface lacks. "
        f"Change the {what}, or print the rules page from your browser."
    )


def _signs(text: str) -> list[str]:
    """What a reader takes for one character each: a letter with its accents, or a joined emoji."""
    signs: list[str] = []
    for char in text:
        if signs and (unicodedata.category(char) in ("Mn", "Me") or _JOINER in (char, signs[-1][-1])):
            signs[-1] += char
        else:
            signs.append(char)
    return signs


def _named(sign: str) -> str:
    """By the part that is lacking, which may be invisible or only an accent."""
    lacking = next(char for char in sign if not can_print(char))
    name = unicodedata.name(lacking, f"U+{ord(lacking):04X}").lower().removeprefix("combining ")
    return f"“{sign}” ({name if lacking == sign[0] else f'with its {name}'})"


@cache
def _characters(style: str) -> frozenset[int]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    with TTFont(FILES[style], lazy=True) as font:
        return frozenset(font.getBestCmap())
