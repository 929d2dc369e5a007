"""What a table is at one step. A table never changes: `facts.apply` makes the next one."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pydantic import with_config
from typing_extensions import TypeAliasType

from wahoo.bots.levels import STAND_IN_LEVEL
from wahoo.engine.game import Game, Step, take_steps
from wahoo.engine.players import Player, identity, names_by_arm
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
    """A table's address or a family's key: 96 bits, in characters that any link or terminal takes."""
    return secrets.token_hex(12)


class Visitor(NamedTuple):
    """A device that sends a command or looks at a table, and the `people` who use it."""

    id: str
    local: bool = False
    people: tuple[str, ...] = ()

    @property
    def me(self) -> str:
        """Who holds what this device takes."""
        return self.people[0] if self.people else self.id

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.people, *[THIS_COMPUTER] * self.local)

    def is_(self, holder: str | None) -> bool:
        return holder in self.ids

    def has(self, seat: Seat) -> bool:
        return self.is_(seat.holder) or self.is_(seat.person)


COMPUTER_PLAYER = Visitor("computer-player")


@dataclass(frozen=True, slots=True)
class Seat:
    """A computer's seat has a `level`, a person's has a `holder`, and an open one has neither.

    It is the seat of `person`, who plays on their own phone or on that of its holder.
    """

    name: str
    level: str | None = None
    holder: str | None = None
    stand_in: bool = False  # the computer plays it for now
    person: str | None = None
    face: str | None = None

    @property
    def is_open(self) -> bool:
        return not self.level and not self.holder

    @property
    def plays_itself(self) -> bool:
        return bool(self.level) or self.stand_in

    @property
    def keepers(self) -> set[str]:
        return {each for each in (self.holder, self.person) if each}

    @property
    def sitter(self) -> object:
        """Equal for one player from seat to seat, and from game to game."""
        return self.person or identity(self.name, self.level)


STAND_IN = Seat("Stand-in", STAND_IN_LEVEL)


@with_config(json_schema_serialization_defaults_required=True)
@dataclass(frozen=True, slots=True)
class Settings:
    pace: Pace = "normal"
    real_dice: bool = False
    coaching: bool = True
    auto_play: bool = False  # through the week: the table plays whatever is no choice, and waits in days


class Result(NamedTuple):
    """Who won and who played, at the moment of the win. Seats that change hands later do not change it."""

    winners: tuple[int, ...]
    players: dict[int, Player]
    holders: dict[int, str]
    earned: tuple[tuple[int, Seat], ...] = ()  # by arm, whoever made the most of its rolls
    helped: tuple[int, ...] = ()  # the arms for which a stand-in made a real choice

    @property
    def credited(self) -> dict[int, Seat]:
        """Whose game it was. A result from database 2 knows only who sat there at the end."""
        return dict(self.earned) or {
            arm: Seat(each.name, each.level, self.holders.get(arm)) for arm, each in self.players.items()
        }


class Taken(NamedTuple):
    """A roll or move, who made it, and the one before, so that a step is added without copying the others."""

    step: Step
    arm: int
    seat: Seat
    earlier: Taken | None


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
    history: Taken | None = None
    rolled: tuple[int, ...] = ()  # the last roll, spent or not
    roller: int | None = None
    since_roll: tuple[Position, ...] = ()  # the position before each move since the last roll
    before_typed_roll: Mapping[str, Any] | None = None  # what taking back a roll of real dice restores
    helped: frozenset[int] = frozenset()
    latecomers: tuple[Seat, ...] = ()  # who will be seated in the rematch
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
        """The host, and everyone who has a seat or waits for one."""
        return {self.host}.union(*(seat.keepers for seat in (*self.seats.values(), *self.latecomers)))

    def arms_of(self, visitor: Visitor) -> list[int]:
        return [arm for arm, seat in self.seats.items() if visitor.has(seat)]

    def arms_played_by(self, visitor: Visitor) -> list[int]:
        seats = self.result.credited if self.result else self.seats
        return [arm for arm, seat in seats.items() if visitor.has(seat)]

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

    def taken(self) -> list[Taken]:
        taken, latest = [], self.history
        while latest:
            taken.append(latest)
            latest = latest.earlier
        return taken[::-1]

    def steps(self) -> list[Step]:
        """The rolls and moves so far."""
        return [each.step for each in self.taken()]

    def game(self, up_to: int | None = None) -> Game:
        """The game so far, or its first `up_to` rolls and moves. This replays them all."""
        if not self.position:
            raise NotNowError("This game has not begun: it has a record once the roll-off is won.")
        steps = self.steps()
        if up_to and up_to > len(steps):
            raise NotNowError(f"This game has only {len(steps)} rolls and moves.")
        return take_steps(Game(self.house.rules, self.players, self.rounds, self.house.title), steps[:up_to])
