"""The rules of thumb by which `easy` and `medium` score a move.

The kernel compiles these same functions, so they keep to loops, numbers and indexing.
"""

from collections.abc import Sequence

from wahoo.bots.hole_facts import NOWHERE, HoleFacts
from wahoo.engine.board import BASE, HOME

Marbles = Sequence[Sequence[int]]

EASY_WHIM = 1.5  # `easy` adds up to this much to each score, at random
SECOND_DIE = 2.5  # `medium` takes this off the score of a total, which leaves no die for another move


def easy_score(holes: HoleFacts, marbles: Marbles, color: int, source: int, target: int) -> float:
    """A beginner likes to come out, capture, take shortcuts and get home, and never looks behind."""
    if source == target:
        return 0.0
    gain = holes.to_go[source] - holes.to_go[target]
    if gain < -1:
        return -EASY_WHIM
    favorite = progress(holes, source) / holes.to_go[BASE]  # the marble that has come furthest
    score = 0.1 * min(gain, 2.0) + 0.9 * favorite
    victim = occupant(holes, marbles, color, target)
    if victim >= 0:
        return score + 1 if holes.side[victim] != holes.side[color] else -2 * EASY_WHIM
    return score + 0.5 if source == BASE or source < HOME[0] <= target else score


def medium_score(holes: HoleFacts, marbles: Marbles, color: int, source: int, target: int) -> float:
    """What a move is worth to the side, in dice: ground gained, danger left behind, and harm done."""
    if source == target:
        return 0.0
    score = holes.to_go[source] - holes.to_go[target]
    # The further a marble has come, the more there is to lose by leaving it out on the track.
    score += 0.04 * (progress(holes, target) ** 2 - progress(holes, source) ** 2)
    score += danger(holes, marbles, color, source) - danger(holes, marbles, color, target)
    victim = occupant(holes, marbles, color, target)
    if victim < 0:
        return score
    there = holes.recount[color][victim][target]
    if holes.side[victim] == holes.side[color]:
        return score - 2 * progress(holes, there)
    score += 0.7 * progress(holes, there) + holes.capture_bonus
    for friend in range(len(marbles)):  # the captured marble no longer threatens either partner
        if holes.side[friend] == holes.side[color]:
            for hole in marbles[friend]:
                if friend != color or hole != source:
                    score += threat(holes, victim, there, friend, hole)
    return score


def progress(holes: HoleFacts, hole: int) -> float:
    """The dice that a marble would lose by being captured."""
    return holes.to_go[BASE] - holes.to_go[hole]


def threat(holes: HoleFacts, attacker: int, source: int, color: int, hole: int) -> float:
    """The dice that the marble of `color` in `hole` stands to lose to one marble of `attacker`."""
    if holes.safe[hole]:
        return 0.0
    return holes.reach[source][holes.recount[color][attacker][hole]] * progress(holes, hole)


def danger(holes: HoleFacts, marbles: Marbles, color: int, hole: int) -> float:
    total = 0.0
    for attacker in range(len(marbles)):
        if holes.side[attacker] != holes.side[color]:
            previous = NOWHERE
            for source in marbles[attacker]:
                if source != previous:  # a base threatens once, however many wait in it
                    total += threat(holes, attacker, source, color, hole)
                previous = source
    return total


def occupant(holes: HoleFacts, marbles: Marbles, color: int, hole: int) -> int:
    """The other color that stands in a hole of `color`, or -1."""
    for other in range(len(marbles)):
        if other != color and holes.recount[color][color][hole] != NOWHERE:
            for there in marbles[other]:
                if there != NOWHERE and there == holes.recount[color][other][hole]:
                    return other
    return -1
