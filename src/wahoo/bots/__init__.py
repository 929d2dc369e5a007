"""Computer players."""

import random
from collections.abc import Callable

from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.move import Move
from wahoo.engine.position import Position

Bot = Callable[[Position], Move]
LEVELS = ("random",)


def bot(level: str, seed: int | None = None) -> Bot:
    """A computer player: a function from a position in phase `move` to a legal move."""
    if level not in LEVELS:
        raise WahooError(f"There is no level {quoted(level)}.")
    chooser = random.Random(seed)
    return lambda position: chooser.choice(position.legal_moves())
