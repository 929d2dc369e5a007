"""What a position holds, in the engine's own numbers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from wahoo.engine.board import HOME, Board
from wahoo.engine.routes import Route, RouteMap
from wahoo.engine.rules import Rules

Side = tuple[int, ...]
# In "offer", the player chooses whether to place a marble in the center.
Stage = Literal["roll", "move", "offer", "over"]


class Event(NamedTuple):
    """Something that a roll or a move brought about.

    capture     `arm` lost a marble
    stuck       `arm` could not play `dice`, and with them lost the extra roll earned by `reason`, if any
    declined    the same, because `arm` chose to stay
    again       `arm` rolls again for `reason`
    helping     `arm` is all home, and moves its partner's marbles from now on
    finished    the side of `arm` took a place
    extra-turn  `arm` takes a turn for having been captured
    """

    kind: Literal["capture", "stuck", "declined", "again", "helping", "finished", "extra-turn"]
    arm: int
    dice: tuple[int, ...] = ()
    reason: str = ""


@dataclass(slots=True, eq=False)
class State:
    """Only `turn.py` changes a state, and only one that it has just copied."""

    route_map: RouteMap
    marbles: tuple[tuple[int, ...], ...]  # sorted holes for each arm, none for an empty arm
    turn: int
    ordinary_turn: int  # who had the last turn that was not a victim's extra one
    stage: Stage = "roll"
    dice: tuple[int, ...] = ()
    earned: str = ""  # why this roll has earned another: a die face, "doubles" or "capture"
    waiting: tuple[int, ...] = ()  # corners whose marbles may not ride until the turn is over
    queue: tuple[int, ...] = ()  # victims who are owed a turn
    places: tuple[Side, ...] = ()
    routes: tuple[Route, ...] = ()  # the legal moves, which follow from the fields above
    events: tuple[Event, ...] = ()  # how the last step led here

    @property
    def rules(self) -> Rules:
        return self.route_map.rules

    @property
    def board(self) -> Board:
        return self.route_map.board

    def successor(self) -> State:
        return State(
            self.route_map,
            self.marbles,
            self.turn,
            self.ordinary_turn,
            self.stage,
            self.dice,
            self.earned,
            self.waiting,
            self.queue,
            self.places,
        )

    def identity(self) -> tuple[object, ...]:
        turn = (self.turn, self.ordinary_turn, self.stage, self.dice, self.earned, self.waiting, self.queue)
        return (self.marbles, turn, self.places, self.rules)

    def side(self, arm: int) -> Side:
        if not self.rules.partners:
            return (arm,)
        partner = self.board.opposite(arm)
        return (min(arm, partner), max(arm, partner))

    def sides(self) -> list[Side]:
        return sorted({self.side(arm) for arm, holes in enumerate(self.marbles) if holes})

    def all_home(self, arm: int) -> bool:
        return self.marbles[arm][0] >= HOME[0]

    def side_is_home(self, arm: int) -> bool:
        return self.all_home(arm) and self.all_home(self.color_moved_by(arm))

    def color_moved_by(self, arm: int) -> int:
        """Whose marbles `arm` moves: its own, and its partner's once those are all home."""
        return self.board.opposite(arm) if self.rules.partners and self.all_home(arm) else arm

    def occupant(self, color: int, hole: int) -> tuple[int, int] | None:
        """The other color that stands in `hole` of `color`, and its own number for that hole."""
        for other, there in self.board.aliases[color][hole]:
            if there in self.marbles[other]:
                return other, there
        return None
