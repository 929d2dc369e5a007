"""A hint for the move at hand."""

from collections.abc import Sequence

from wahoo.analysis.coach.hint import goal, hint
from wahoo.engine.position import Position


def hint_note(position: Position, names: Sequence[str]) -> str:
    move, reason, shares = hint(position, names)
    number = position.legal_moves().index(move) + 1
    each = ", ".join(f"{n}: {share}" for n, share in enumerate(shares.values(), 1))
    return f"Hint: play {number}. {reason} Chance of {goal(position)} after {each}."
