"""A position, as the library's users see it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal

from wahoo.engine import notation
from wahoo.engine.board import hole_name
from wahoo.engine.dice import FACES, read_die
from wahoo.engine.errors import IllegalMoveError, PositionError, as_text, quoted
from wahoo.engine.move import Move
from wahoo.engine.players import default_arms
from wahoo.engine.routes import Route
from wahoo.engine.rules import Rules
from wahoo.engine.state import Draft, State, opening_holes
from wahoo.engine.turn import after_move, after_roll
from wahoo.engine.typed_text import odd_character, straighten
from wahoo.engine.words import narration
from wahoo.engine.words.reasons import why_illegal


class Position:
    """The marbles, and how far the turn has come. Immutable and hashable; the caller supplies the dice.

    Make one with `start`, `setup` or `parse`.
    """

    __slots__ = ("_state",)
    _repr_svg_: ClassVar[Callable[[Position], str]]  # for notebooks, and set by the `wahoo` package

    def __init__(self, state: State) -> None:
        if type(state) is not Draft:
            raise PositionError("Make a position with Position.start, Position.setup or Position.parse.")
        self._state = state

    @classmethod
    def start(cls, rules: Rules, players: int = 4) -> Position:
        """The opening position, with the players spread around the board and arm 0 to roll."""
        return opening(rules, default_arms(rules, players), turn=0)

    @classmethod
    def setup(cls, rules: Rules, marbles: Sequence[str], turn: int = 0) -> Position:
        """Each arm's marbles as in `"B B 7 C"`, or `"-"` for an empty arm, with `turn` to roll."""
        return cls(notation.set_up(rules, marbles, turn))

    @classmethod
    def parse(cls, rules: Rules, text: str) -> Position:
        """The position that `str` wrote as `text`."""
        return cls(notation.read_state(rules, text))

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def turn(self) -> int:
        """The arm of the player who acts next."""
        return self._state.turn

    @property
    def phase(self) -> Literal["roll", "move", "over"]:
        stage = self._state.stage
        return "move" if stage == "offer" else stage

    @property
    def dice(self) -> tuple[int, ...]:
        """The unspent dice, in the order rolled."""
        return self._state.dice

    @property
    def places(self) -> tuple[tuple[int, ...], ...]:
        """The sides that have finished, the winner first."""
        return self._state.places

    def marbles(self, arm: int) -> tuple[str, ...]:
        """The holes of one arm's marbles: base, track by number, center, home."""
        if not isinstance(arm, int) or not 0 <= arm < len(self._state.marbles):
            raise PositionError(f"This board has arms 0 to {self.rules.arms - 1}, not {quoted(arm)}.")
        return tuple(map(hole_name, self._state.marbles[arm]))

    def legal_moves(self) -> list[Move]:
        """The moves on offer, in a stable order. There are none outside phase `move`."""
        return [route.move for route in self._state.routes]

    def roll(self, *dice: int) -> Position:
        """The position after these dice, carried on to the next thing that someone must do."""
        state = self._state
        if state.stage != "roll":
            reason = "the game is over" if state.stage == "over" else "a move must be chosen first"
            raise IllegalMoveError(f"Cannot roll: {reason}.")
        for die in dice:
            if type(die) is not int or die not in FACES:
                return self.roll(*map(read_die, dice))
        if len(dice) != state.route_map.rules.dice:
            wanted = "one die" if state.route_map.rules.dice == 1 else "two dice"
            raise IllegalMoveError(f"These rules roll {wanted}, not {len(dice)}.")
        return Position(after_roll(state, dice))

    def play(self, move: Move | str) -> Position:
        """The position after a move or its text, carried on to the next thing that someone must do."""
        return Position(after_move(self._state, route_of(self, move)))

    def describe(self, move: Move | str) -> str:
        """A legal move in plain words."""
        return narration.move_label(self._state, route_of(self, move))

    def explain(self) -> list[str]:
        """What the step that led here brought about: a capture, a lost turn, another roll, and why."""
        return [narration.tell_event(self._state, event) for event in self._state.events]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._state.identity() == other._state.identity()

    def __hash__(self) -> int:
        return hash(self._state.identity())

    def __str__(self) -> str:
        return notation.write_state(self._state)

    def __repr__(self) -> str:
        return f"Position.parse({self.rules!r}, {str(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Position.parse, (self.rules, str(self))


def opening(rules: Rules, arms: Sequence[int], turn: int) -> Position:
    """The position in which a game begins, on any arms."""
    holes = " ".join(map(hole_name, opening_holes(rules)))
    return Position.setup(
        rules, [holes if arm in arms else notation.EMPTY_ARM for arm in range(rules.arms)], turn
    )


def state_of(position: Position) -> State:
    """A position in the engine's own numbers, for Wahoo's other packages to read."""
    return position._state


def route_of(position: Position, move: Move | str) -> Route:
    """The route of a legal move. Any other raises `IllegalMoveError`."""
    routes = position._state.routes
    for route in routes:
        if route.move is move:
            return route
    text = straighten(as_text(move)).lower().replace(" ", "").removesuffix(".")
    for route in routes:
        if str(route.move).lower() == text:
            return route
    why = why_illegal(position._state, text)
    error = IllegalMoveError(f"Cannot play {quoted(as_text(move))}: {why}.{odd_character(as_text(move))}")
    error.add_note(f"The position is {position!r}")  # for the traceback; the message is for the player
    raise error
