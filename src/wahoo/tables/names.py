"""Telling players apart by name."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from wahoo.engine.players import COLORS, Player, name_key


def identity(name: str, level: str | None) -> tuple[str, str | None]:
    """Equal for one person, or one computer player, from game to game."""
    return name_key(name), level


@lru_cache(maxsize=1024)
def told_apart(names: tuple[tuple[int, str], ...]) -> Mapping[int, str]:
    """Names by arm, with its color after each that two players share."""
    counts = Counter(identity(name, None) for _, name in names)
    return {
        arm: name if counts[identity(name, None)] == 1 else f"{name} ({COLORS[arm]})" for arm, name in names
    }


def names_of(players: Mapping[int, Player]) -> Mapping[int, str]:
    return told_apart(tuple((arm, player.name) for arm, player in players.items()))
