"""What to simulate. Everything about a game follows from the plan and the game's number."""

import random
from collections.abc import Iterable
from dataclasses import dataclass

from wahoo.engine.game import Game, Step, take_steps
from wahoo.engine.players import COLORS, Player
from wahoo.engine.roll_off import contenders, roll_off
from wahoo.engine.rules import Rules
from wahoo.formats.record import write_record


@dataclass(frozen=True)
class Plan:
    """`players` are levels or `module:function`, clockwise around `arms`."""

    rules: Rules
    arms: tuple[int, ...]
    players: tuple[str, ...]
    seed: int
    title: str | None = None
    keep_records: bool = False
    weigh_luck: bool = False  # also work out each side's result with the luck of the dice taken out
    most_rolls: int = 30_000  # after which a game is given up, as some mixes of rules all but never end

    @property
    def seatings(self) -> int:
        """After this many games, every player has gone first from every seat."""
        return len(self.players) ** 2

    def arms_in(self, game: int) -> list[int]:
        """The arm of each player. All move on by one seat after each has gone first."""
        count = len(self.players)
        return [self.arms[(player + game // count) % count] for player in range(count)]

    def first_player(self, game: int) -> int:
        return game % len(self.players)

    def record(self, game: int, steps: Iterable[Step]) -> str:
        """A game's text record, with a roll-off that its first player wins."""
        arms, chance = self.arms_in(game), random.Random(f"{self.seed} {game} roll-off")
        rounds = roll_off(arms, lambda: chance.randint(1, 6))
        while contenders(arms, rounds) != [arms[self.first_player(game)]]:
            rounds = roll_off(arms, lambda: chance.randint(1, 6))
        players = {arm: Player(COLORS[arm], name) for arm, name in zip(arms, self.players, strict=True)}
        return write_record(take_steps(Game(self.rules, players, rounds, self.title), steps))
