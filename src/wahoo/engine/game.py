"""A game is its record: rules, players, the roll-off, then rolls and moves in order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from wahoo.engine.errors import IllegalMoveError, PositionError, WahooError, expect
from wahoo.engine.move import Move
from wahoo.engine.phrases import listed
from wahoo.engine.players import COLORS, LONGEST_TITLE, Player, check_seating, clean_name
from wahoo.engine.position import Position, opening, route_of
from wahoo.engine.roll_off import Round, contenders
from wahoo.engine.rules import Rules, default_title

Step = tuple[int, ...] | Move  # a roll or a move


class Played(NamedTuple):
    before: Position
    step: Step
    after: Position


class Game:
    """A game from its roll-off on. `players` are by arm, and `title` is what the family calls its rules."""

    def __init__(
        self, rules: Rules, players: Mapping[int, Player], roll_off: Sequence[Round], title: str | None = None
    ) -> None:
        expect(players, Mapping, 'players by arm, as in {0: Player("Ann"), 2: Player("Jo")}', PositionError)
        for player in players.values():
            expect(player, Player, 'a Player, as in Player("Ann")', PositionError)
        check_seating(rules, players)
        first = contenders(players, roll_off)
        if len(first) > 1:
            raise IllegalMoveError(
                f"The roll-off is not finished: {listed(COLORS[a] for a in first)} must roll."
            )
        self.rules = rules
        expect(title, str | None, "a title as text", WahooError)
        self.title = clean_name(title, LONGEST_TITLE) if title else default_title(rules)
        self.players = dict(sorted(players.items()))
        self.roll_off = tuple(
            {arm: int(dice[arm]) for arm in self.players if arm in dice} for dice in roll_off
        )
        self.start = self.position = opening(rules, list(players), first[0])
        self.steps: list[Step] = []

    def roll(self, *dice: int) -> None:
        self.position = self.position.roll(*dice)
        self.steps.append(tuple(map(int, dice)))

    def play(self, move: Move | str) -> None:
        move = route_of(self.position, move).move
        self.position = self.position.play(move)
        self.steps.append(move)

    def replay(self) -> Iterator[Played]:
        """Each step, between the position before it and the position after."""
        return replay(self.start, self.steps)

    def __repr__(self) -> str:
        names = listed(player.name for player in self.players.values())
        return f"<Game of {names}: {len(self.steps)} steps>"


def take_steps(game: Game, steps: Iterable[Step]) -> Game:
    for step in steps:
        if isinstance(step, Move):
            game.play(step)
        else:
            game.roll(*step)
    return game


def after_step(position: Position, step: Step) -> Position:
    return position.play(step) if isinstance(step, Move) else position.roll(*step)


def replay(position: Position, steps: Iterable[Step]) -> Iterator[Played]:
    for step in steps:
        before, position = position, after_step(position, step)
        yield Played(before, step, position)


def to_the_win(played: Iterable[Played]) -> Iterator[Played]:
    return takewhile(lambda each: not each.before.places, played)
