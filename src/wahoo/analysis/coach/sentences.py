"""What a review says of its figures. It goes by the points that are shown, so the two always agree."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wahoo.analysis.coach.points import Share, points_lost
from wahoo.analysis.coach.report import Points
from wahoo.engine.phrases import listed
from wahoo.engine.state import Side

EVEN_LUCK = 5
COSTLY = 3
_MISTAKES = (
    (1e-6, "made the best move every time"),
    (0.01, "hardly made a mistake"),
    (0.08, "made only small mistakes"),
)


class Voice:
    """What the players are called in sentences. The one who is spoken to is "you"."""

    def __init__(self, given: Sequence[str], you: int | None = None) -> None:
        self.given, self.you = given, you
        self.names = ["you" if arm == you else name for arm, name in enumerate(given)]

    def of(self, side: Side, *more: str) -> str:
        return listed([*(self.names[arm] for arm in sorted(side, key=lambda arm: arm != self.you)), *more])

    def opening(self, side: Side) -> str:
        """To begin a sentence. A name keeps its own first letter."""
        return f"Y{self.of(side)[1:]}" if self.you in side else self.of(side)

    def has(self, side: Side) -> str:
        return "have" if len(side) > 1 or self.you in side else "has"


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
        grounds = f"Neither the dice nor the moves {did} much for {name}."
        return Verdict("Too close to tell.", grounds)
    if first.drift > max(dice, moves):
        grounds = f"The coach cannot be sure whether the dice or the moves {did} more for {name}."
        return Verdict("Hard to tell.", grounds)
    if 2 * moves < dice:
        if dice > from_others:
            grounds = f"The dice {did} more for {name} than anyone's choice of moves."
            return Verdict(f"Mostly luck{so_far}.", grounds)
        grounds = f"Good dice {helped} {name}. The others made mistakes, but so did {name}."
        return Verdict(f"Luck, and mistakes all round{so_far}.", grounds)
    cause = "better moves" if played_best else "the others' mistakes"
    if 2 * dice < moves:
        answer = "Mostly skill" if played_best else "Mostly the others' mistakes"
        return Verdict(f"{answer}{so_far}.", f"{cause.capitalize()} {did} more for {name} than the dice.")
    answer = "Luck and skill together" if played_best else "Luck, and the others' mistakes"
    return Verdict(f"{answer}{so_far}.", f"Both good dice and {cause} {helped} {name}.")


def about_result(voice: Voice, side: Side, line: Sequence[Share], won: bool) -> str:
    """Of the side that won or is ahead, whose chances have run along `line`."""
    if not won:
        return f"{voice.opening(side)} {voice.has(side)} the best chance so far."
    is_comeback = 2 * min(line).points <= line[0].points
    return f"{voice.opening(side)} {'came from well behind to win' if is_comeback else 'won'}."


def about_line(name: str, line: Sequence[Share]) -> str:
    """A line of the chart, for those who do not see it."""
    return f"{name}: from {line[0]} to {line[-1]}, at worst {min(line)} and at best {max(line)}."


def about_player(voice: Voice, arm: int, finished: bool, luck: str, skill: str) -> str:
    who = voice.opening((arm,)) if finished else f"So far, {voice.names[arm]} {voice.has((arm,))}"
    return f"{who} had {luck}, and {skill}."


def luck_in_words(luck: int, others: Sequence[int]) -> str:
    """`others` is the luck of every other side."""
    if abs(luck) < EVEN_LUCK:
        return "ordinary luck"
    if len(others) > 1 and (luck > max(others) or luck < min(others)):
        return f"the {'best' if luck > max(others) else 'worst'} luck at the table"
    return "good luck" if luck > 0 else "bad luck"


def skill_in_words(costs: Sequence[float], had_stand_in: bool) -> str:
    """`costs` are of the choices that were the player's own."""
    if not costs:
        return "left the choices to the stand-in" if had_stand_in else "never had a choice to make"
    if costly := sum(points_lost(cost) >= COSTLY for cost in costs):
        words = "missed a clearly better move " + {1: "once", 2: "twice"}.get(costly, f"{costly} times")
    else:
        fitting = (words for most, words in _MISTAKES if sum(costs) < most)
        words = next(fitting, "made small mistakes that added up")
    return f"{words} when the stand-in was not playing" if had_stand_in else words
