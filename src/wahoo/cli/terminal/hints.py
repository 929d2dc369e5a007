"""A hint for the move at hand."""

from collections.abc import Sequence

from wahoo.analysis.coach.hint import hint
from wahoo.analysis.coach.sentences import percent
from wahoo.engine.position import Position
from wahoo.engine.words.phrases import ORDINALS


def hint_note(position: Position, names: Sequence[str]) -> str:
    move, reason, chances = hint(position, names)
    number = position.legal_moves().index(move) + 1
    goal = f"{ORDINALS[len(position.places)]} place" if position.places else "winning"
    each = ", ".join(f"{n}: {percent(chance)}" for n, chance in enumerate(chances.values(), 1))
    return f"Hint: play {number}. {reason} Chance of {goal} after {each}."
