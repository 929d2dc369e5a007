"""The levels, from `random` to `expert`."""

import random
from collections.abc import Callable, Mapping

from wahoo.bots.heuristics import EASY_WHIM, easy_score, medium_score
from wahoo.bots.hole_facts import hole_facts
from wahoo.bots.warmup import require_kernel
from wahoo.engine.errors import IllegalMoveError, WahooError, quoted, suggestion
from wahoo.engine.move import Move
from wahoo.engine.position import Position, state_of
from wahoo.engine.words.phrases import listed

Bot = Callable[[Position], Move]

SUMMARIES: Mapping[str, str] = {
    "random": "Picks any move at all.",
    "easy": "A beginner who never looks behind. A child can win.",
    "medium": "Races, captures and keeps out of danger.",
    "hard": "Has learned from its own games which move wins most.",
    "expert": "Like hard, and thinks through the rolls to come.",
}
LEVELS = tuple(SUMMARIES)
NETWORK_LEVELS = ("hard", "expert")


def level_named(name: object) -> str:
    level = str(name).strip().casefold()
    if level not in LEVELS:
        hint = suggestion(level, LEVELS) or f" The levels are {listed(LEVELS)}."
        raise WahooError(f"There is no level {quoted(name)}.{hint}")
    return level


def bot(level: str, seed: int | None = None) -> Bot:
    """A computer player: a function from a position in phase `move` to a legal move.

    The levels are `random`, `easy`, `medium`, `hard` and `expert`. The same seed gives the same moves.
    """
    level, chance = level_named(level), random.Random(seed)
    if level in NETWORK_LEVELS:
        require_kernel()

    def choose(position: Position) -> Move:
        moves = position.legal_moves()
        if not moves:
            reason = "the game is over" if position.phase == "over" else "the dice must be rolled first"
            raise IllegalMoveError(f"There is no move to choose: {reason}.")
        return moves[0] if len(moves) == 1 else moves[_pick(level, position, chance)]

    return choose


def _pick(level: str, position: Position, chance: random.Random) -> int:
    state = state_of(position)
    if level == "random":
        return chance.randrange(len(state.routes))
    if level in NETWORK_LEVELS:
        from wahoo.bots.evaluator import pick_move

        return pick_move(position, level, chance.getrandbits(63))
    guide, color = hole_facts(position.rules), state.color_moved_by(state.turn)
    score, whim = (easy_score, EASY_WHIM) if level == "easy" else (medium_score, 0.0)
    scores = [
        score(guide, state.marbles, color, route.source, route.target) + whim * chance.random()
        for route in state.routes
    ]
    return scores.index(max(scores))
