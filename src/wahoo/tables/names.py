"""Telling players apart by name."""

from collections.abc import Mapping

from wahoo.engine.players import Player, name_key, told_apart


def identity(name: str, level: str | None) -> tuple[str, str | None]:
    """Equal for one person, or one computer player, from game to game."""
    return name_key(name), level


def names_of(players: Mapping[int, Player]) -> Mapping[int, str]:
    return told_apart(tuple((arm, player.name) for arm, player in players.items()))
