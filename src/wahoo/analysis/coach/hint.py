"""The best move in a position, and why."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wahoo.analysis.coach.plays import Play
from wahoo.analysis.coach.points import Share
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
    """What `hard` would play, and what sets that apart from the next best, if anything does."""
    by_move = move_shares(position)
    move, *others = sorted(by_move, key=by_move.__getitem__, reverse=True)
    return Hint(move, reason_for(position, move, others, names), by_move)


def move_shares(position: Position) -> dict[Move, Share]:
    by_move = zip(position.legal_moves(), evaluator.move_chances(position), strict=True)
    return {move: Share(chances[position.turn]) for move, chances in by_move}


def reason_for(position: Position, move: Move, rivals: Iterable[Move], names: Sequence[str]) -> str:
    """What speaks for a move, against the first rival that is more than the same moves in another order."""
    play = best_play(position, move)
    plays = (best_play(position, rival) for rival in rivals)
    rival = next((each for each in plays if each.end.identity() != play.end.identity()), None)
    return reason(Case(play, rival, names, _leader(position)))


def best_play(position: Position, move: Move) -> Play:
    """A move, with the rest of its roll played as well as can be."""
    routes, after = [route_of(position, move)], position.play(move)
    while after.legal_moves():
        by_move = move_shares(after)
        routes.append(route_of(after, max(by_move, key=by_move.__getitem__)))
        after = after.play(routes[-1].move)
    return Play(state_of(position), tuple(routes))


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
