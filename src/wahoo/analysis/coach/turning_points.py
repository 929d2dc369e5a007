"""The rolls that changed a game most."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from wahoo.analysis.coach.ledger import Ledger
from wahoo.analysis.coach.points import Share
from wahoo.analysis.coach.report import DecisiveRoll, TurningPoint
from wahoo.analysis.coach.stories import recollection, story
from wahoo.engine.move import Move
from wahoo.engine.phrases import listed
from wahoo.engine.state import Side

MOST_TURNING_POINTS = 6
SMALLEST_SWING = 0.05
ALREADY_WINNING = 75  # points
_ALWAYS_LISTED = 3

Chart = Mapping[Side, Sequence[Share]]  # by steps taken


def turning_points(ledger: Ledger, chart: Chart, names: Sequence[str]) -> list[TurningPoint]:
    spans = _spans(ledger)
    swings = [
        {side: abs(line[end].chance - line[first].chance) for side, line in chart.items()}
        for first, end in spans
    ]
    points = []
    for roll in _biggest([max(by_side.values()) for by_side in swings]):
        (first, end), roller = spans[roll], ledger.actors[spans[roll][0]]
        # Between two sides it is one swing, best told of the one that rolled.
        side = max(chart, key=lambda side: swings[roll][side] + 1e-4 * (roller in side))
        name, before, after = listed(names[arm] for arm in side), chart[side][first], chart[side][end]
        headline = f"{name}: {'up' if after > before else 'down'} from {before} to {after}"
        text = story(ledger.played(first, end), names)
        points.append(TurningPoint(end, roller, text, name, before.chance, after.chance, headline))
    return points


def decisive_roll(ledger: Ledger, chart: Chart, side: Side, names: Sequence[str]) -> DecisiveRoll | None:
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
    if line[first].points >= ALREADY_WINNING:
        return None
    roll, whose = ledger.played(first, end), listed(names[arm] for arm in side)
    text = f"{recollection(roll, names)}, which raised {whose}'s chance from {line[first]} to {line[end]}."
    dice = roll[0].step
    assert not isinstance(dice, Move)
    return DecisiveRoll(end, ledger.actors[first], list(dice), text)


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
        if len(chosen) < (MOST_TURNING_POINTS if is_apart else _ALWAYS_LISTED):
            chosen.append(roll)
    return sorted(chosen)
