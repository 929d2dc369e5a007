"""The best move in a position, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from wahoo.analysis.coach.reasons import Case, reason
from wahoo.bots.hole_facts import hole_facts
from wahoo.bots.levels import bot
from wahoo.bots.warmup import is_warm, warm_up
from wahoo.engine.move import Move
from wahoo.engine.players import COLORS
from wahoo.engine.position import Position, route_of, state_of
from wahoo.engine.state import Side


class Hint(NamedTuple):
    """`chances` are the mover's, of the best place still open, after each legal move. They need Numba."""

    move: Move
    reason: str
    chances: dict[Move, float]


def hint(position: Position, names: Sequence[str] = COLORS) -> Hint:
    """What `hard` would play or, without Numba, `medium`. The first call waits for `warm_up`."""
    warm_up()
    choose = bot("hard" if is_warm() else "medium", seed=0)
    move, chances, leader = choose(position), {}, _furthest_along(position)
    if is_warm():
        from wahoo.bots import evaluator

        by_move = evaluator.move_chances(position)
        chances = dict(zip(position.legal_moves(), by_move[:, position.turn].tolist(), strict=True))
        # "The leader" must agree with the board and with the bar of chances.
        if evaluator.chances([position], len(position.places))[0].argmax() not in leader:
            leader = ()
    after = position.play(move)
    sequel = route_of(after, choose(after)) if after.phase == "move" else None
    case = Case(state_of(position), route_of(position, move), names, leader, sequel)
    return Hint(move, reason(case), chances)


def _furthest_along(position: Position) -> Side:
    """Of three or more sides still racing, the one that needs the fewest dice, if only one does."""
    state, to_go = state_of(position), hole_facts(position.rules).to_go
    racing = sorted(
        (sum(to_go[hole] for arm in side for hole in state.marbles[arm]), side)
        for side in state.sides()
        if side not in state.places
    )
    return racing[0][1] if len(racing) > 2 and racing[0][0] < racing[1][0] else ()
