"""A costly move, tried again."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wahoo.analysis.coach.hint import hint, reason_for
from wahoo.analysis.coach.points import ONE_POINT
from wahoo.analysis.coach.reasons import drawback
from wahoo.engine.move import Move
from wahoo.engine.position import Position, route_of, state_of
from wahoo.engine.words import narration

Grade = Literal["best", "good", "better", "same", "wrong", "shown"]


class Feedback(NamedTuple):
    move: Move
    grade: Grade
    heading: str
    text: str

    @property
    def solved(self) -> bool:
        return self.grade in ("best", "good", "shown")


def feedback(position: Position, played: Move, tried: Move | None, names: Sequence[str]) -> Feedback:
    """On a move tried in place of the one that was `played`. With none tried, it shows the best."""
    best, reason, by_move = hint(position, names)
    top, then = by_move[best], by_move[played]
    if not tried or by_move[tried].chance > top.chance - 1e-6:
        figures = f"Your chance would be {top}, in place of {then}."
        if not tried:
            label = narration.move_label(state_of(position), route_of(position, best), names)
            return Feedback(best, "shown", "The best move", f"{label}. {reason} {figures}")
        return Feedback(
            tried, "best", "That's the best move!", f"{reason_for(position, tried, names)} {figures}"
        )
    now = by_move[tried]
    if top.chance - now.chance < min(ONE_POINT, (top.chance - then.chance) / 2):
        text = f"It is about as good as the best move. {reason_for(position, tried, names)}"
        return Feedback(tried, "good", "That works!", text)
    against = drawback(state_of(position), route_of(position, tried), names)
    if tried == played:
        return Feedback(tried, "same", "That's what you played", f"{against} There is a better move.".strip())
    if now.points > then.points and now.chance > then.chance:
        text = f"Your chance would be {now}, in place of {then}. There is a better move still."
        return Feedback(tried, "better", "Getting warmer", text)
    return Feedback(tried, "wrong", "Not that one", f"{against} There is a better move.".strip())
