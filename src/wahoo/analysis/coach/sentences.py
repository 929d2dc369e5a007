"""What a review says of its figures. It goes by the points that are shown, so the two always agree."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wahoo.analysis.coach.points import Share
from wahoo.analysis.coach.report import Points
from wahoo.engine.state import Side

EVEN_LUCK = 5
COSTLY = 3
_SLIPS = ((1e-6, "not a single slip"), (0.01, "hardly a slip"), (0.08, "only small slips"))


class Verdict(NamedTuple):
    answer: str
    grounds: str


def verdict(name: str, side: Side, sides: Sequence[Side], points: Mapping[int, Points], won: bool) -> Verdict:
    """Whether the dice or the moves did more for the side that won or is ahead."""
    first = points[side[0]]
    dice, moves = first.luck, first.own_moves + first.other_moves
    from_others = max(points[arm].other_moves for arm in side)
    given_up = {each: -sum(points[arm].own_moves for arm in each) for each in sides}
    played_best = all(given_up[side] < given_up[each] for each in sides if each != side)
    so_far, did, helped = ("", "did", "helped") if won else (", so far", "have done", "have helped")
    if max(dice, moves) < EVEN_LUCK:
        grounds = f"On balance, neither the dice nor the moves {did} much for {name}."
        return Verdict("Too close to tell.", grounds)
    if first.drift > max(dice, moves):
        grounds = f"The coach cannot be sure whether the dice or the moves {did} more for {name}."
        return Verdict("Hard to tell.", grounds)
    if 2 * moves < dice:
        if dice > from_others:
            grounds = f"The dice {did} more for {name} than anyone's choice of moves."
            return Verdict(f"Mostly luck{so_far}.", grounds)
        grounds = f"Good dice {helped} {name}. The others slipped, but so did {name}."
        return Verdict(f"Luck, and slips all round{so_far}.", grounds)
    cause = "better moves" if played_best else "the others' slips"
    if 2 * dice < moves:
        answer = "Mostly skill" if played_best else "Mostly the others' slips"
        return Verdict(f"{answer}{so_far}.", f"{cause.capitalize()} {did} more for {name} than the dice.")
    answer = "Luck and skill together" if played_best else "Luck, and the others' slips"
    return Verdict(f"{answer}{so_far}.", f"Both good dice and {cause} {helped} {name}.")


def about_result(name: str, side: Side, line: Sequence[Share], won: bool) -> str:
    """Of the side that won or is ahead, whose chances have run along `line`."""
    if not won:
        return f"{name} {'has' if len(side) == 1 else 'have'} the best chance so far, at {line[-1]}."
    lowest = min(line, key=lambda share: (share.points, share.chance))
    if 3 * lowest.points <= 2 * line[0].points:
        return f"{name} won, coming back from a chance of only {lowest}."
    return f"{name} won, with a chance that was {lowest} at its lowest."


def about_line(name: str, line: Sequence[Share]) -> str:
    """A line of the chart, for those who do not see it."""
    ranked = sorted(line, key=lambda share: (share.points, share.chance))
    return f"{name}: from {line[0]} to {line[-1]}, at worst {ranked[0]} and at best {ranked[-1]}."


def about_player(name: str, points: Points, finished: bool, luck: str, skill: str) -> str:
    if not finished:
        return f"So far, {name} has had {luck} and {skill}."
    return f"{name} {'won' if points.result else 'lost'}, with {luck} and {skill}."


def luck_in_words(luck: int, others: Sequence[int]) -> str:
    """`others` is the luck of every other side."""
    if abs(luck) < EVEN_LUCK:
        return "even luck"
    if len(others) > 1 and (luck > max(others) or luck < min(others)):
        return f"the {'best' if luck > max(others) else 'worst'} luck at the table"
    return "good luck" if luck > 0 else "bad luck"


def skill_in_words(choices: int, costly: int, given_up: float) -> str:
    if not choices:
        return "no choices to make"
    if costly:
        return "one costly move" if costly == 1 else f"{costly} costly moves"
    return next((words for most, words in _SLIPS if given_up < most), "small slips that added up")
