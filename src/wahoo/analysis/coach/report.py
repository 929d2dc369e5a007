"""What a review holds. Chances run from 0 to 1, and a `step` counts the rolls and moves made so far.

Points and percents are what is shown. Each is rounded by itself, and a move's cost is rounded down.
"""

from dataclasses import dataclass

from wahoo.analysis.coach.fairness import DicePanel

VERSION = 1


@dataclass(frozen=True)
class Option:
    """A move on offer, and the mover's chance after it."""

    move: str
    label: str
    chance: float
    percent: str


@dataclass(frozen=True)
class CostlyMove:
    """`step` is the position in which it was chosen, and `reason`, if any, sets the better move apart."""

    step: int
    cost: float
    played: Option
    better: Option
    reason: str
    points: int


@dataclass(frozen=True)
class Points:
    """A player's figures in whole points."""

    start: int
    luck: int
    own_moves: int
    other_moves: int
    drift: int
    result: int


@dataclass(frozen=True)
class PlayerReview:
    """start + luck + own_moves + other_moves + drift = result."""

    name: str
    level: str | None
    arm: int
    start: float
    luck: float
    own_moves: float
    other_moves: float
    drift: float
    result: float
    sentence: str
    costliest: list[CostlyMove]
    points: Points


@dataclass(frozen=True)
class TurningPoint:
    """A roll and its moves, which end at `step`, and the side whose chance they changed most."""

    step: int
    roller: int
    text: str
    side: str
    before: float
    after: float
    headline: str


@dataclass(frozen=True)
class DecisiveRoll:
    """The roll by `arm` that did most for the side that won or is ahead. Its moves end at `step`."""

    step: int
    arm: int
    dice: list[int]
    text: str


@dataclass(frozen=True)
class SideChances:
    """`chances` has one more entry than there are steps, and is rounded to three places."""

    name: str
    arms: list[int]
    chances: list[float]
    percents: list[str]
    sentence: str


@dataclass(frozen=True)
class Review:
    """A game up to its win or, if it is not `finished`, as far as it goes.

    `verdict` is the `answer` to "Was it luck?" and then its grounds. `summary` is the game in three parts:
    the result, those grounds, and the decisive roll.
    """

    version: int
    title: str
    finished: bool
    steps: int
    verdict: str
    players: list[PlayerReview]
    turning_points: list[TurningPoint]
    sides: list[SideChances]
    dice: DicePanel
    answer: str
    summary: list[str]
    decisive_roll: DecisiveRoll | None
