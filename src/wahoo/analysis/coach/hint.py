"""The best move in a position, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from wahoo.analysis.coach.reasons import Case, reason
from wahoo.bots import evaluator
from wahoo.bots.hole_facts import hole_facts
from wahoo.engine.move import Move
from wahoo.engine.players import COLORS
from wahoo.engine.position import Position, route_of, state_of
from wahoo.engine.state import Side


class Hint(NamedTuple):
    """`chances` are the mover's, of the best place still open, after each legal move."""

    move: Move
    reason: str
    chances: dict[Move, float]


def hint(position: Position, names: Sequence[str] = COLORS) -> Hint:
    """What `hard` would play."""
    chances, leader = _chances(position), _furthest_along(position)
    move = max(chances, key=chances.__getitem__)
    # "The leader" must agree with the board and with the bar of chances.
    [now] = evaluator.chances([position], len(position.places))
    if now.index(max(now)) not in leader:
        leader = ()
    after = position.play(move)
    sequels = _chances(after)
    sequel = route_of(after, max(sequels, key=sequels.__getitem__)) if sequels else None
    case = Case(state_of(position), route_of(position, move), names, leader, sequel)
    return Hint(move, reason(case), chances)


def _chances(position: Position) -> dict[Move, float]:
    by_move = zip(position.legal_moves(), evaluator.move_chances(position), strict=True)
    return {move: chances[position.turn] for move, chances in by_move}


def _furthest_along(position: Position) -> Side:
    """Of three or more sides still racing, the one that needs the fewest dice, if only one does."""
    state, to_go = state_of(position), hole_facts(position.rules).to_go
    racing = sorted(
        (sum(to_go[hole] for arm in side for hole in state.marbles[arm]), side)
        for side in state.sides()
        if side not in state.places
    )
    return racing[0][1] if len(racing) > 2 and racing[0][0] < racing[1][0] else ()
