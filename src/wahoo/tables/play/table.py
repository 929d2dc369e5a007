"""What a table is at one step. A table never changes: `facts.apply` makes the next one."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from typing_extensions import TypeAliasType

from wahoo.engine.game import Game, Step, take_steps
from wahoo.engine.players import Player, names_by_arm, same_person
from wahoo.engine.position import Position, state_of
from wahoo.engine.roll_off import Round, contenders
from wahoo.engine.rules import HouseRules
from wahoo.engine.turn import is_forced
from wahoo.tables.errors import NotNowError

Status = Literal["lobby", "roll-off", "playing", "won", "over"]
Pace = TypeAliasType("Pace", Literal["slow", "normal", "fast", "instant"])

# Who holds what is played in the terminal. Browsers on the same computer count as that holder too.
THIS_COMPUTER = "this-computer"


def new_secret() -> str:
    """A table's address or a seat's key: 96 bits, in characters that any link or terminal takes."""
    return secrets.token_hex(12)


class Visitor(NamedTuple):
    """Whoever sends a command or looks at a table."""

    id: str
    local: bool = False

    def is_(self, holder: str | None) -> bool:
        return holder == self.id or (self.local and holder == THIS_COMPUTER)


COMPUTER_PLAYER = Visitor("computer-player")


class Seat(NamedTuple):
    """A computer's seat has a `level`, a person's has a `holder`, and an open one has neither."""

    name: str
    level: str | None = None
    holder: str | None = None
    stand_in: bool = False  # the computer plays it for now
    key: str = ""  # the secret that moves it to another device

    @property
    def is_open(self) -> bool:
        return not self.level and not self.holder

    @property
    def plays_itself(self) -> bool:
        return bool(self.level) or self.stand_in


class Settings(NamedTuple):
    pace: Pace = "normal"
    real_dice: bool = False
    coaching: bool = True
    auto_play: bool = False  # the table rolls and moves for whoever has no real choice


class Result(NamedTuple):
    """Who won and who played, at the moment of the win. Seats that change hands later do not change it."""

    winners: tuple[int, ...]
    players: dict[int, Player]
    holders: dict[int, str]


# The last step and the history before it, so that a step is added without copying the others.
History = tuple[Step, "History"] | None


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    step: int  # how many facts are stored, which is the step that the next command must name
    host: str
    house: HouseRules
    seats: Mapping[int, Seat]
    settings: Settings
    practice: bool = False  # branched from another game, so it is left off the scoreboard
    started: bool = False
    rounds: tuple[Round, ...] = ()  # the finished rounds of the roll-off
    round_so_far: tuple[tuple[int, int], ...] = ()  # arms and dice of the round being rolled
    position: Position | None = None  # none until the roll-off is won
    history: History = None
    rolled: tuple[int, ...] = ()  # the last roll, spent or not
    roller: int | None = None
    since_roll: tuple[Position, ...] = ()  # the position before each move since the last roll
    paused_by: str | None = None
    places_passed: int = 0  # the table stops at each place that is taken, until it chooses to play on
    rematch: str | None = None  # the next game of its evening
    result: Result | None = None
    seated_at: Mapping[int, int] = field(default_factory=dict)  # the step at which each seat changed hands
    imported: int = 0  # how many rolls and moves came from a record
    just_opened: bool = False  # from a record, and paused until its host is ready
    # These follow from the rest. Every view asks for them many times, so they are worked out once.
    status: Status = field(init=False)
    turn: int | None = field(init=False)  # the arm that must roll or move next, if any

    def __post_init__(self) -> None:
        status, turn = self._status_and_turn()
        object.__setattr__(self, "status", status)
        object.__setattr__(self, "turn", turn)

    def _status_and_turn(self) -> tuple[Status, int | None]:
        if not self.position:
            if not self.started:
                return "lobby", None
            return "roll-off", contenders(self.seats, self.rounds)[len(self.round_so_far)]
        if self.position.phase == "over":
            return "over", None
        if len(self.position.places) > self.places_passed:
            return "won", None
        return "playing", self.position.turn

    @property
    def must_roll(self) -> bool:
        return self.turn is not None and (not self.position or self.position.phase == "roll")

    @property
    def dice_to_roll(self) -> int:
        return self.house.rules.dice if self.position else 1

    @property
    def players(self) -> dict[int, Player]:
        """Whose game this is: those who sit here or, once it is won, those who sat here then."""
        if self.result:
            return self.result.players
        return {arm: Player(seat.name, seat.level) for arm, seat in self.seats.items()}

    @property
    def names(self) -> list[str]:
        """What to call whoever sits at each arm now. No two are the same."""
        return names_by_arm(self.seats)

    @property
    def holders(self) -> set[str]:
        """The host, and everyone seated."""
        return {self.host, *(seat.holder for seat in self.seats.values() if seat.holder)}

    def arms_of(self, visitor: Visitor) -> list[int]:
        return [arm for arm, seat in self.seats.items() if visitor.is_(seat.holder)]

    def arms_played_by(self, visitor: Visitor) -> list[int]:
        """Someone may move to another device after the win, but a newcomer in their seat did not play."""
        if not self.result:
            return self.arms_of(visitor)
        _, players, holders = self.result
        moved = [arm for arm in self.arms_of(visitor) if same_person(self.seats[arm].name, players[arm].name)]
        return [arm for arm in players if arm in moved or visitor.is_(holders.get(arm))]

    def begun_position(self) -> Position:
        if not self.position:
            raise NotNowError("This game has not begun.")
        return self.position

    def moves_since_choice(self) -> int:
        """How many moves lead back to the last real choice since the roll, or 0 if there was none."""
        for count, before in enumerate(reversed(self.since_roll), 1):
            if not is_forced(state_of(before)):
                return count
        return 0

    def steps(self) -> list[Step]:
        """The rolls and moves so far."""
        steps, history = [], self.history
        while history:
            step, history = history
            steps.append(step)
        return steps[::-1]

    def game(self, up_to: int | None = None) -> Game:
        """The game so far, or its first `up_to` rolls and moves. This replays them all."""
        if not self.position:
            raise NotNowError("This game has not begun: it has a record once the roll-off is won.")
        steps = self.steps()
        if up_to and up_to > len(steps):
            raise NotNowError(f"This game has only {len(steps)} rolls and moves.")
        return take_steps(Game(self.house.rules, self.players, self.rounds, self.house.title), steps[:up_to])
