"""Lengths, read as people type them and written as woodworkers do."""

import math
import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.phrases import listed
from wahoo.engine.typed_text import straighten

INCH = Fraction(254, 10)
LONGEST_TEXT = 40

_EXAMPLES = "Write it like 28 mm, 2.8 cm or 1 1/8 in."
_UNITS = {
    r"m\.? ?m|millimet(er|re)s?": Fraction(1),
    r"cm|centimet(er|re)s?": Fraction(10),
    r"ft|foot|feet": 12 * INCH,
    r"in|ins|inch|inches|\"|''": INCH,
}
_LENGTH = re.compile(
    r"(?:(?:(?P<whole>[0-9]+)(?: and | ?[-+&] ?| ))?(?P<over>[0-9]+) ?/ ?(?P<under>0*[1-9][0-9]*)"
    r"(?: ?(?:ths?|nds?|rds?))?(?: of an?)?"
    r"|(?P<decimal>[0-9]*[.,][0-9]+|[0-9]+))"
    r"[ -]?(?P<unit>[^0-9]*?)\.?"
)
# Normalizing spells these with plain digits, which would run on from the whole number before them.
_SMALL_FRACTION = re.compile("(?<=[0-9])(?=[\u00bc-\u00be\u2150-\u215e\u00b2\u00b3\u00b9\u2074-\u2079])")


class Length(NamedTuple):
    """An exact length, which remembers whether its owner thinks in inches."""

    mm: Fraction
    in_inches: bool

    def __str__(self) -> str:
        if not self.in_inches:
            return f"{round(float(self.mm), 2):g} mm"
        inches = self.mm / INCH
        if 64 % inches.denominator:
            return f"{round(float(inches), 3):g} in"
        whole, part = divmod(inches, 1)
        return f"{whole} {part} in" if whole and part else f"{inches} in"

    @property
    def both_ways(self) -> str:
        """`18 in (457.2 mm)`."""
        if self.in_inches:
            return f"{self} ({math.floor(10 * self.mm + Fraction(1, 2)) / 10:g} mm)"
        return f"{self} ({round(float(self.mm / INCH), 2):g} in)"

    def rounded(self, way: Callable[[Fraction], int], mm: Fraction, inches: Fraction) -> "Length":
        """To a whole step of `mm` or of `inches`, whichever this length is written in."""
        step = inches * INCH if self.in_inches else mm
        return Length(way(self.mm / step) * step, self.in_inches)


def read_length(text: str, least: Fraction = Fraction(0), most: Fraction = 100 * INCH) -> Length:
    """A length such as `28mm`, `2,8 cm`, `1.125in` or `1-1/8"`.

    A bare number is refused, with the units that would put it between `least` and `most` mm.
    """
    if len(text) > LONGEST_TEXT:
        raise WahooError(f"A length has at most {LONGEST_TEXT} characters.")
    plain = straighten(_SMALL_FRACTION.sub(" ", text)).casefold()
    if not plain:
        raise WahooError("Type a length, such as 28 mm or 1 1/8 in.")
    if found := _LENGTH.fullmatch(plain):
        if not found["unit"]:
            raise WahooError(
                f"{quoted(text.strip())} is ambiguous without a unit. {_advice(found, least, most)}"
            )
        for spelling, unit in _UNITS.items():
            if re.fullmatch(spelling, found["unit"]):
                return Length(_number(found) * unit, unit >= INCH)
    raise WahooError(f"Cannot read {quoted(text)} as a length. {_EXAMPLES}")


def _advice(bare: re.Match[str], least: Fraction, most: Fraction) -> str:
    # Only inches are written in fractions.
    units = {"mm": Fraction(1), "cm": Fraction(10), "in": INCH} if bare["decimal"] else {"in": INCH}
    number = bare.string[: bare.end("decimal" if bare["decimal"] else "under")]
    fitting = [f"{number} {name}" for name, mm in units.items() if least <= _number(bare) * mm <= most]
    return f"Write {listed(fitting, 'or')}." if fitting else _EXAMPLES


def _number(found: re.Match[str]) -> Fraction:
    if found["decimal"]:
        return Fraction(found["decimal"].replace(",", "."))
    return int(found["whole"] or 0) + Fraction(int(found["over"]), int(found["under"]))
