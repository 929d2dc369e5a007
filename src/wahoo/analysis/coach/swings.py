"""The rolls that changed a game most."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from wahoo.analysis.coach.ledger import Ledger
from wahoo.analysis.coach.points import Share
from wahoo.engine.game import Played
from wahoo.engine.move import Move
from wahoo.engine.state import Side

MOST_SWINGS = 6
SMALLEST_SWING = 0.05
ALREADY_WINNING = 75  # points
_ALWAYS_LISTED = 3

Chart = Mapping[Side, Sequence[Share]]  # by steps taken


class Swing(NamedTuple):
    """A roll and its moves, which come after `first` steps, and the side whose chance they changed."""

    first: int
    side: Side
    played: list[Played]

    @property
    def end(self) -> int:
        return self.first + len(self.played)

    @property
    def roller(self) -> int:
        return self.played[0].before.turn


def biggest_swings(ledger: Ledger, chart: Chart) -> list[Swing]:
    spans = _spans(ledger)
    sizes = [
        {side: abs(line[end].chance - line[first].chance) for side, line in chart.items()}
        for first, end in spans
    ]
    swings = []
    for roll in _biggest([max(by_side.values()) for by_side in sizes]):
        first, end = spans[roll]
        # Between two sides it is one swing, best told of the one that rolled.
        side = max(chart, key=lambda side: sizes[roll][side] + 1e-4 * (ledger.actors[first] in side))
        swings.append(Swing(first, side, ledger.played(first, end)))
    return swings


def turning_point(ledger: Ledger, chart: Chart, side: Side) -> Swing | None:
    """The roll that raised a side's chance most. It turned nothing if that side was already winning."""
    line = chart[side]
    gains = {
        (first, end): line[end].chance - line[first].chance
        for first, end in _spans(ledger)
        if line[end].chance < 1 or any(other[first].chance > line[first].chance for other in chart.values())
    }
    if max(gains.values(), default=0) < SMALLEST_SWING:
        return None
    first, end = max(gains, key=gains.__getitem__)
    return Swing(first, side, ledger.played(first, end)) if line[first].points < ALREADY_WINNING else None


def _spans(ledger: Ledger) -> list[tuple[int, int]]:
    """The steps taken before each roll, and after its moves."""
    rolls = (number for number, step in enumerate(ledger.steps) if not isinstance(step, Move))
    return list(pairwise([*rolls, len(ledger.steps)]))


def _biggest(swings: Sequence[float]) -> list[int]:
    """The biggest swings crowd at the end, so after the first few each is from another tenth of the game."""
    big_enough = (roll for roll, swing in enumerate(swings) if swing >= SMALLEST_SWING)
    chosen: list[int] = []
    for roll in sorted(big_enough, key=swings.__getitem__, reverse=True):
        is_apart = all(abs(roll - other) > len(swings) / 10 for other in chosen)
        if len(chosen) < (MOST_SWINGS if is_apart else _ALWAYS_LISTED):
            chosen.append(roll)
    return sorted(chosen)
