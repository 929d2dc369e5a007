"""A board at real size: its blank, its holes, and how to drill them."""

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


class SizeError(WahooError):
    """Sizes that make no board. `problems` has a message for `pitch`, for `marble` or for both."""

    def __init__(self, problems: Mapping[str, str]) -> None:
        super().__init__(" ".join(f"{size.title()}: {problem}" for size, problem in problems.items()))
        self.problems = problems


@dataclass(frozen=True)
class DrillingPlan:
    """Get one from `plan_board`. Points are in mm from the top left of the square around the blank."""

    layout: Layout
    pitch: Length
    marble: Length

    @property
    def blank(self) -> Length:
        """The side of a square blank, or the diameter of a round one."""
        exact = self.pitch._replace(mm=Fraction(round(2_000 * self.layout.reach), 1_000) * self.pitch.mm)
        return exact.rounded_up(mm=Fraction(1), inches=Fraction(1, 16))

    @property
    def width(self) -> float:
        return float(self.blank.mm)

    @property
    def bit(self) -> Length:
        """The stock size nearest to the best hole."""
        step = INCH / 16 if self.marble.in_inches else Fraction(1)
        return self.marble._replace(mm=round(self.marble.mm * _HOLE_PER_MARBLE / step) * step)

    @property
    def depth(self) -> Length:
        """Deep enough that the marble rests on the rim, clear of the bottom."""
        third = self.marble._replace(mm=self.marble.mm / 3)
        return third.rounded_up(mm=Fraction(1), inches=Fraction(1, 16))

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


def plan_board(rules: Rules, pitch: str = DEFAULT_PITCH, marble: str = DEFAULT_MARBLE) -> DrillingPlan:
    """The board of `rules`, at sizes as someone typed them."""
    sizes: dict[str, Length] = {}
    problems: dict[str, str] = {}
    try:
        sizes["marble"] = _read_marble(marble)
    except WahooError as error:
        problems["marble"] = str(error)
    try:
        sizes["pitch"] = _read_pitch(pitch, sizes.get("marble", SMALLEST_MARBLE))
    except WahooError as error:
        problems = {"pitch": str(error)} | problems
    if problems:
        raise SizeError(problems)
    plan = DrillingPlan(layout_of(rules), **sizes)
    # Holes are narrower than marbles and never closer than the pitch, so marbles are the first to touch.
    least = plan.pitch._replace(mm=plan.marble.mm + _CLEARANCE)
    if plan.pitch.mm < least.mm:
        smallest = least.rounded_up(mm=Fraction(1, 10), inches=Fraction(1, 64))
        raise SizeError(
            {
                "pitch": f"Marbles of {plan.marble} would touch at a pitch of {plan.pitch}. "
                f"The smallest pitch that works is {smallest}."
            }
        )
    return plan


def _read_pitch(text: str, marble: Length) -> Length:
    pitch = read_length(text, marble.mm + _CLEARANCE, LARGEST_PITCH.mm)
    if pitch.mm > LARGEST_PITCH.mm:
        raise WahooError(f"The pitch is at most {LARGEST_PITCH.both_ways}, not {pitch}.")
    return pitch


def _read_marble(text: str) -> Length:
    marble = read_length(text, SMALLEST_MARBLE.mm, LARGEST_MARBLE.mm)
    if not SMALLEST_MARBLE.mm <= marble.mm <= LARGEST_MARBLE.mm:
        sizes = f"{SMALLEST_MARBLE.both_ways} to {LARGEST_MARBLE.both_ways}"
        raise WahooError(f"Marbles are from {sizes} across, not {marble}.")
    return marble
