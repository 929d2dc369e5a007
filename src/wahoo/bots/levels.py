"""The levels, from `random` to `expert`."""

import random
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from numbers import Integral
from typing import NamedTuple, Protocol

from wahoo.bots import back_ends
from wahoo.bots.back_ends import BackEnd
from wahoo.bots.heuristics import EASY_WHIM, SECOND_DIE, easy_score, medium_score
from wahoo.bots.hole_facts import hole_facts
from wahoo.engine.errors import (
    IllegalMoveError,
    PositionError,
    WahooError,
    as_text,
    expect,
    quoted,
    suggestion,
)
from wahoo.engine.move import Move
from wahoo.engine.phrases import listed
from wahoo.engine.position import Position, state_of

Bot = Callable[[Position], Move]
# Gives an index into the legal moves. It is handed a way to get a back end, which most levels never need.
Pick = Callable[[Position, random.Random, Callable[[], BackEnd]], int]


class _Level(NamedTuple):
    summary: str
    pick: Pick
    uses_network: bool = False


def _by_score(score: Callable[..., float], whim: float = 0, second_die: float = 0) -> Pick:
    def pick(position: Position, chance: random.Random, _: object) -> int:
        state, holes = state_of(position), hole_facts(position.rules)
        color = state.color_moved_by(state.turn)
        scores = [
            score(holes, state.marbles, color, route.source, route.target)
            - second_die * route.total
            + whim * chance.random()
            for route in state.routes
        ]
        return scores.index(max(scores))

    return pick


# The kernel numbers the levels in this order.
_LEVELS = {
    "random": _Level(
        "Picks any move at all.", lambda position, chance, _: chance.randrange(len(position.legal_moves()))
    ),
    "easy": _Level(
        "A beginner who never looks behind. A child can win.", _by_score(easy_score, whim=EASY_WHIM)
    ),
    "medium": _Level(
        "Races, captures and keeps out of danger.", _by_score(medium_score, second_die=SECOND_DIE)
    ),
    "hard": _Level(
        "Has learned from its own games which move wins most.",
        lambda position, _, back_end: back_end().best_move(position),
        uses_network=True,
    ),
    "expert": _Level(
        "Like hard, and thinks through what may be rolled next.",
        lambda position, chance, back_end: back_end().searched_move(position, chance.getrandbits(63)),
        uses_network=True,
    ),
}
LEVELS = tuple(_LEVELS)
NETWORK_LEVELS = tuple(name for name, level in _LEVELS.items() if level.uses_network)
SUMMARIES: Mapping[str, str] = {name: level.summary for name, level in _LEVELS.items()}
# Plays a seat that was handed over, and for someone's own bot that fails or is not running.
STAND_IN_LEVEL = "medium"


class OwnBot(Protocol):
    is_failing: bool  # whether the stand-in had to make its latest choice

    def __call__(self, position: Position) -> Move: ...


_own_bots: dict[str, OwnBot] = {}


@contextmanager
def offering(level: str, own_bot: OwnBot) -> Iterator[None]:
    """Lets tables seat someone's own bot under this name, until the block ends."""
    _own_bots[level] = own_bot
    try:
        yield
    finally:
        del _own_bots[level]


def level_summaries() -> dict[str, str]:
    """A sentence for each level that a table can seat."""
    return {**SUMMARIES, **dict.fromkeys(_own_bots, "A player that was written on this computer.")}


def takes_time(level: str | None) -> bool:
    """Whether its `live_bot` may think for longer than an event loop should wait."""
    return level in NETWORK_LEVELS or level in _own_bots


def is_stood_in_for(level: str | None) -> bool:
    """Whether it names someone's own bot that is failing, or is not on offer."""
    if not level or level in _LEVELS:
        return False
    return level not in _own_bots or _own_bots[level].is_failing


def search_note(players: Iterable[str | None]) -> str | None:
    """What to tell a programmer who seats these players, if `expert` cannot search as deep as it might."""
    reason = "expert" in players and back_ends.why_no_kernel()
    return f"{reason}, so expert looks only one roll ahead." if reason else None


def level_named(name: object) -> str:
    level = as_text(name).strip().casefold()
    if level not in LEVELS:
        hint = suggestion(level, LEVELS) or f" The levels are {listed(LEVELS)}."
        raise WahooError(f"There is no level {quoted(name)}.{hint}")
    return level


def seat_level_named(name: str) -> str:
    """A level, or someone's own bot that is on offer."""
    return next((own for own in (name, name.strip().lower()) if own in _own_bots), None) or level_named(name)


def bot(level: str, seed: int | None = None) -> Bot:
    """A computer player: a function from a position in phase `move` to a legal move.

    The levels are `random`, `easy`, `medium`, `hard` and `expert`. The same seed gives the same moves.
    Without Numba, `expert` looks only one roll ahead, and gives a warning.
    """
    name = level_named(level)
    try:
        chance = random.Random(int(seed) if isinstance(seed, Integral) else seed)
    except (TypeError, UnicodeError):
        raise WahooError(f"A seed is a whole number, not {quoted(seed)}.") from None

    def back_end() -> BackEnd:
        fastest = back_ends.fastest()
        if note := search_note([name]):
            warnings.warn(note, stacklevel=4)  # at the line that asked for a move
        return fastest

    return _bot(_LEVELS[name].pick, chance, back_end)


def live_bot(level: str) -> Bot:
    """A `bot` that people are waiting for. It answers at once, so its moves do not repeat.

    A stored game may name a bot that is not on offer now. That name is never loaded, and the stand-in plays.
    """
    if level in _own_bots:
        return _own_bots[level]
    return _bot(_LEVELS[level if level in _LEVELS else STAND_IN_LEVEL].pick, random.Random(), back_ends.ready)


def _bot(pick: Pick, chance: random.Random, back_end: Callable[[], BackEnd]) -> Bot:
    def choose(position: Position) -> Move:
        expect(position, Position, "a Position", PositionError)
        moves = position.legal_moves()
        if not moves:
            reason = "the game is over" if position.phase == "over" else "the dice must be rolled first"
            raise IllegalMoveError(f"There is no move to choose: {reason}.")
        return moves[0] if len(moves) == 1 else moves[pick(position, chance, back_end)]

    return choose
