"""What a position holds, in the engine's own numbers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from wahoo.engine.board import BASE, HOME, START, Board
from wahoo.engine.routes import Route, RouteMap
from wahoo.engine.rules import Rules

Side = tuple[int, ...]
# In "offer", the player chooses whether to place a marble in the center.
Stage = Literal["roll", "move", "offer", "over"]


class Event(NamedTuple):
    """Something that a roll or a move brought about.

    capture     `arm` lost a marble
    stuck       `arm` could not play `dice`, and with them lost the extra roll earned by `reason`, if any.
                The marble in `hole`, if any, had taken the other die.
    declined    the same, because `arm` chose to stay
    again       `arm` rolls again for `reason`
    third-roll  the `dice` of `arm` made three in a row, and are not played
    penalty     for that, the marble of the color `arm` in `hole` went back to base
    helping     `arm` is all home, and moves a partner's marbles, or the next partner's, from now on
    finished    the side of `arm` took a place
    extra-turn  `arm` takes a turn for having been captured
    """

    kind: Literal[
        "capture", "stuck", "declined", "again", "third-roll", "penalty", "helping", "finished", "extra-turn"
    ]
    arm: int
    dice: tuple[int, ...] = ()
    reason: str = ""
    hole: int | None = None


class State(Protocol):
    """A position, to be read and never written. `turn.py` leads from one to the next."""

    __slots__ = ()

    def __hash__(self) -> int:
        """Of the object. To compare what two states hold, use `identity`."""
        return id(self)

    @property
    def route_map(self) -> RouteMap:
        """The geometry of the rules."""

    @property
    def marbles(self) -> tuple[tuple[int, ...], ...]:
        """The sorted holes of each arm, and none for an empty arm."""

    @property
    def turn(self) -> int:
        """The arm that acts next."""

    @property
    def ordinary_turn(self) -> int:
        """Who had the last turn that was not a victim's extra one."""

    @property
    def stage(self) -> Stage:
        """What the turn waits for."""

    @property
    def dice(self) -> tuple[int, ...]:
        """The unspent dice."""

    @property
    def earned(self) -> str:
        """Why this roll has earned another: a die face, "doubles" or "capture"."""

    @property
    def waiting(self) -> tuple[int, ...]:
        """The corners whose marbles may not ride until the turn is over."""

    @property
    def queue(self) -> tuple[int, ...]:
        """The victims who are owed a turn."""

    @property
    def places(self) -> tuple[Side, ...]:
        """The sides that have finished, the winner first."""

    @property
    def streak(self) -> int:
        """How many rolls in a row, up to the latest, count toward `three_in_a_row`."""

    @property
    def last_moved(self) -> int | None:
        """Under `last-moved`, the hole of the marble that three in a row would send back."""

    @property
    def spent(self) -> int | None:
        """Under `total-on-one`, the hole of the marble that took one die, and cannot take the other."""

    @property
    def routes(self) -> tuple[Route, ...]:
        """The legal moves, which follow from all the above."""

    @property
    def events(self) -> tuple[Event, ...]:
        """How the last step led here."""

    @property
    def rules(self) -> Rules:
        return self.route_map.rules

    @property
    def board(self) -> Board:
        return self.route_map.board

    def identity(self) -> tuple[object, ...]:
        turn = (self.turn, self.ordinary_turn, self.stage, self.dice, self.earned, self.waiting, self.queue)
        return (
            self.marbles,
            turn,
            self.streak,
            self.last_moved,
            self.spent,
            self.places,
            self.route_map.rules,
        )

    def side(self, arm: int) -> Side:
        return self.route_map.sides[arm]

    def sides(self) -> list[Side]:
        return sorted({self.side(arm) for arm, holes in enumerate(self.marbles) if holes})

    def racing(self) -> list[Side]:
        """The sides that have not yet taken a place."""
        return [side for side in self.sides() if side not in self.places]

    def all_home(self, arm: int) -> bool:
        return self.marbles[arm][0] >= HOME[0]

    def side_is_home(self, arm: int) -> bool:
        return all(map(self.all_home, self.side(arm)))

    def color_moved_by(self, arm: int) -> int:
        """Whose marbles `arm` moves: its own, then those of the next unfinished partner clockwise."""
        if not self.route_map.rules.partners or not self.all_home(arm):
            return arm
        side = self.side(arm)
        clockwise = side[side.index(arm) :] + side
        return next((partner for partner in clockwise if not self.all_home(partner)), arm)

    def occupant(self, color: int, hole: int) -> tuple[int, int] | None:
        """The other color that stands in `hole` of `color`, and its own number for that hole."""
        for other, there in self.route_map.board.aliases[color][hole]:
            if there in self.marbles[other]:
                return other, there
        return None


@dataclass(slots=True, eq=False)
class Draft(State):
    """A state while the engine writes it. It is handed on as a `State`, and never changed again."""

    route_map: RouteMap
    marbles: tuple[tuple[int, ...], ...]
    turn: int
    ordinary_turn: int
    stage: Stage = "roll"
    dice: tuple[int, ...] = ()
    earned: str = ""
    waiting: tuple[int, ...] = ()
    queue: tuple[int, ...] = ()
    places: tuple[Side, ...] = ()
    streak: int = 0
    last_moved: int | None = None
    spent: int | None = None
    routes: tuple[Route, ...] = ()
    events: tuple[Event, ...] = ()


def draft_after(state: State) -> Draft:
    """A copy, without its routes and events, in which to write the next step."""
    return Draft(
        state.route_map,
        state.marbles,
        state.turn,
        state.ordinary_turn,
        state.stage,
        state.dice,
        state.earned,
        state.waiting,
        state.queue,
        state.places,
        state.streak,
        state.last_moved,
        state.spent,
    )


def about_to_roll(
    route_map: RouteMap, marbles: tuple[tuple[int, ...], ...], arm: int, waiting: tuple[int, ...] = ()
) -> State:
    """The state, unchecked, in which `arm` would roll with the marbles so."""
    return Draft(route_map, marbles, arm, arm, waiting=waiting)


def opening_holes(rules: Rules) -> tuple[int, ...]:
    """Where each player's marbles begin."""
    return (BASE,) * (rules.marbles - 1) + (START if rules.head_start else BASE,)
