"""A costly move, tried again."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wahoo.analysis.coach.hint import best_play, move_shares, reason_for
from wahoo.analysis.coach.points import ONE_POINT
from wahoo.analysis.coach.reasons import drawback
from wahoo.engine.move import Move
from wahoo.engine.position import Position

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
    by_move = move_shares(position)
    best = max(by_move, key=by_move.__getitem__)
    top, then, now = by_move[best], by_move[played], by_move[tried or best]
    figures = f"Your chance would be {now}, in place of {then}." if now.points > then.points else ""

    def told(grade: Grade, heading: str, *sentences: str) -> Feedback:
        return Feedback(tried or best, grade, heading, " ".join(filter(None, sentences)))

    if not tried:
        return told("shown", "The best move", reason_for(position, best, [played], names), figures)
    if now.chance > top.chance - 1e-6:
        return told("best", "That's the best move!", reason_for(position, tried, [played], names), figures)
    if top.chance - now.chance < min(ONE_POINT, (top.chance - then.chance) / 2):
        why = reason_for(position, tried, [played], names)
        return told("good", "That works!", "It is about as good as the best move.", why)
    if figures:
        return told("better", "Getting warmer", figures, "There is a better move still.")
    against = drawback(best_play(position, tried), best_play(position, best), names)
    if tried == played:
        return told("same", "That's what you played", against, "There is a better move.")
    return told("wrong", "Not that one", against, "There is a better move.")
