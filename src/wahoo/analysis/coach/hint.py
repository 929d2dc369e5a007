"""The best move in a position, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from wahoo.analysis.coach.lines import Line
from wahoo.analysis.coach.points import Share, in_order, shares
from wahoo.analysis.coach.reasons import Case, reason
from wahoo.analysis.coach.standings import dice_to_go
from wahoo.bots import evaluator
from wahoo.engine.move import Move
from wahoo.engine.phrases import ORDINALS
from wahoo.engine.players import COLORS
from wahoo.engine.position import Position, route_of, state_of
from wahoo.engine.state import Side


class Hint(NamedTuple):
    """`shares` are the mover's, of the best place still open, after each legal move."""

    move: Move
    reason: str
    shares: dict[Move, Share]


def hint(position: Position, names: Sequence[str] = COLORS) -> Hint:
    """What `hard` would play."""
    by_move = move_shares(position)
    move = max(by_move, key=lambda move: by_move[move].chance)
    return Hint(move, reason_for(position, move, names), by_move)


def move_shares(position: Position) -> dict[Move, Share]:
    state = state_of(position)
    sides, side = state.racing(), state.side(state.turn)
    by_move = zip(position.legal_moves(), evaluator.move_chances(position), strict=True)
    return in_order({move: shares(chances, sides)[side] for move, chances in by_move})


def reason_for(position: Position, move: Move, names: Sequence[str]) -> str:
    """What speaks for a move, if the rest of its roll is played as well as can be."""
    routes, after = [route_of(position, move)], position.play(move)
    while moves := after.legal_moves():
        chances = [by_arm[after.turn] for by_arm in evaluator.move_chances(after)]
        routes.append(route_of(after, moves[chances.index(max(chances))]))
        after = after.play(routes[-1].move)
    return reason(Case(Line(state_of(position), tuple(routes)), names, _leader(position)))


def goal(position: Position) -> str:
    """What the chances are of: `winning`, `second place`."""
    return f"{ORDINALS[len(position.places)]} place" if position.places else "winning"


def _leader(position: Position) -> Side:
    """Of three or more sides, the one that leads both on the board and on the bar of chances, if one does."""
    state = state_of(position)
    ranked = sorted((dice_to_go(state, side), side) for side in state.racing())
    if len(ranked) < 3 or ranked[0][0] == ranked[1][0]:
        return ()
    [now] = evaluator.chances([position], len(position.places))
    return ranked[0][1] if now.index(max(now)) in ranked[0][1] else ()
