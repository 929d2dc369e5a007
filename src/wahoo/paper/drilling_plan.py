"""A board at real size: its blank, its holes, and how to drill them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from wahoo.engine.errors import WahooError
from wahoo.engine.layout import Layout, Point, layout_of
from wahoo.engine.rules import Rules
from wahoo.paper.lengths import INCH, Length, read_length

DEFAULT_PITCH = "1 1/8 in"
DEFAULT_MARBLE = "5/8 in"

SMALLEST_MARBLE = Length(Fraction(6), in_inches=False)
LARGEST_MARBLE = Length(2 * INCH, in_inches=True)
LARGEST_PITCH = Length(4 * INCH, in_inches=True)
# Marbles of one nominal size differ by about this much.
_CLEARANCE = INCH / 32
# A hole this much narrower seats a marble on its rim, and holds it even if cut right through.
_HOLE_PER_MARBLE = Fraction(4, 5)
# Steps to round to, in mm and in inches.
_COARSE, _FINE = (Fraction(1), Fraction(1, 16)), (Fraction(1, 10), Fraction(1, 64))


class SizeError(WahooError):
    """Sizes that make no board. `problems` has a message for `pitch`, `width` or `marble`, or two."""

    def __init__(self, problems: Mapping[str, str]) -> None:
        super().__init__(" ".join(f"{size.title()}: {problem}" for size, problem in problems.items()))
        self.problems = problems


@dataclass(frozen=True)
class DrillingPlan:
    """Get one from `plan_board`. Points are in mm from the top left of the square around the blank."""

    rules: Rules
    pitch: Length
    marble: Length
    blank: Length  # the side of a square one, or the diameter of a round one

    @property
    def layout(self) -> Layout:
        return layout_of(self.rules)

    @property
    def width(self) -> float:
        return float(self.blank.mm)

    @property
    def bit(self) -> Length:
        """The stock size nearest to the best hole."""
        return self.marble._replace(mm=self.marble.mm * _HOLE_PER_MARBLE).rounded(round, *_COARSE)

    @property
    def depth(self) -> Length:
        """Deep enough that the marble rests on the rim, clear of the bottom."""
        return self.marble._replace(mm=self.marble.mm / 3).rounded(math.ceil, *_COARSE)

    @property
    def holes(self) -> list[Point]:
        return [self.place(hole) for hole in self.layout.holes]

    def place(self, point: Point) -> Point:
        """Where a point of the layout falls on the blank."""
        pitch, middle = float(self.pitch.mm), self.width / 2
        return Point(middle + point.x * pitch, middle + point.y * pitch)

    def facts(self) -> dict[str, str]:
        """What a maker needs to know, by heading."""
        board = self.layout.board
        return {
            "Board": f"{board.arms} arms of {board.arm_holes} holes"
            + (", for five marbles each" * (len(board.home) == 5)),
            "Blank": f"{self.blank.both_ways} {'across, round' if self.layout.round else 'square'}",
            "Holes": f"{len(self.layout.holes)} holes in all",
            "Pitch": f"{self.pitch.both_ways}, center to center",
            "Marbles": self.marble.both_ways,
            "Bit": f"{self.bit.both_ways}, Forstner or brad-point",
            "Depth": self.depth.both_ways,
        }


def plan_board(
    rules: Rules, pitch: str | None = None, marble: str = DEFAULT_MARBLE, width: str | None = None
) -> DrillingPlan:
    """The board of `rules`, at sizes as someone typed them. Its `width` is another way to give the pitch."""
    span = Fraction(round(2_000 * layout_of(rules).reach), 1_000)  # of the blank, in pitches
    by_width = bool(width and width.strip())
    problems: dict[str, str] = {}
    try:
        size = _read_marble(marble)
    except WahooError as error:
        size, problems["marble"] = SMALLEST_MARBLE, str(error)
    try:
        if width and by_width:
            if pitch and pitch.strip():
                raise WahooError("Give the width or the pitch, and not both. Each follows from the other.")
            spacing, blank = _from_width(width, span, size)
        else:
            spacing, blank = _from_pitch(DEFAULT_PITCH if pitch is None else pitch, span, size)
    except WahooError as error:
        problems = {"width" if by_width else "pitch": str(error)} | problems
    if problems:
        raise SizeError(problems)
    return DrillingPlan(rules, spacing, size, blank)


def _from_pitch(text: str, span: Fraction, marble: Length) -> tuple[Length, Length]:
    # Holes are narrower than marbles and never closer than the pitch, so marbles are the first to touch.
    least = marble.mm + _CLEARANCE
    pitch = read_length(text, least, LARGEST_PITCH.mm)
    if pitch.mm > LARGEST_PITCH.mm:
        raise WahooError(f"The pitch is at most {LARGEST_PITCH.both_ways}, not {pitch}.")
    if pitch.mm < least:
        raise WahooError(
            f"Marbles of {marble} would touch at a pitch of {pitch}. "
            f"The smallest pitch that works is {pitch._replace(mm=least).rounded(math.ceil, *_FINE)}."
        )
    return pitch, pitch._replace(mm=span * pitch.mm).rounded(math.ceil, *_COARSE)


def _from_width(text: str, span: Fraction, marble: Length) -> tuple[Length, Length]:
    """The blank is just as wide as was asked, and its border takes up what the pitch is rounded by."""
    least, most = marble.mm + _CLEARANCE, span * LARGEST_PITCH.mm
    blank = read_length(text, span * least, most)
    pitch = blank._replace(mm=blank.mm / span).rounded(math.floor, *_FINE)
    if blank.mm > most:
        widest = blank._replace(mm=most).rounded(math.floor, *_COARSE)
        raise WahooError(f"This board is at most {widest.both_ways} wide, not {blank}.")
    if pitch.mm < least:
        closest = pitch._replace(mm=least).rounded(math.ceil, *_FINE)
        raise WahooError(
            f"Marbles of {marble} would touch on a board of {blank}. The smallest width that works is "
            f"{blank._replace(mm=span * closest.mm).rounded(math.ceil, *_COARSE)}."
        )
    return pitch, blank


def _read_marble(text: str) -> Length:
    marble = read_length(text, SMALLEST_MARBLE.mm, LARGEST_MARBLE.mm)
    if not SMALLEST_MARBLE.mm <= marble.mm <= LARGEST_MARBLE.mm:
        sizes = f"{SMALLEST_MARBLE.both_ways} to {LARGEST_MARBLE.both_ways}"
        raise WahooError(f"Marbles are from {sizes} across, not {marble}.")
    return marble
