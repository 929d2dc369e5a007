"""A game step by step, a page at a time, for a screen that holds no rules."""

from collections.abc import Sequence
from itertools import islice

from typing_extensions import TypedDict

from wahoo.engine.game import Game, after_step
from wahoo.engine.move import Move
from wahoo.engine.players import names_by_arm
from wahoo.engine.position import Position, state_of
from wahoo.tables.views.happenings import Happening, step_happenings
from wahoo.tables.views.view import MoveView, marbles_view, moves_view

PAGE_STEPS = 25


class Frame(TypedDict):
    """The board after some steps. `events` tell of the last one, and `rolled` is the last roll."""

    marbles: list[list[int]]
    turn: int | None
    rolled: Sequence[int]
    dice: Sequence[int]
    moves: list[MoveView]
    events: list[Happening]


class ReplayPage(TypedDict):
    """The frames from step `first` on. The game has `steps` rolls and moves, and so one frame more."""

    steps: int
    first: int
    frames: list[Frame]
    names: dict[int, str]


class Replay:
    def __init__(self, game: Game) -> None:
        self._game, self._names = game, names_by_arm(game.players)
        # The position before the step that leads to each page but the first.
        self._marks = [before for before, _, _ in islice(game.replay(), PAGE_STEPS - 1, None, PAGE_STEPS)]

    def page_at(self, step: int) -> ReplayPage:
        """The page that holds a step, or the last one if the game is shorter."""
        steps, number = self._game.steps, min(step, len(self._game.steps)) // PAGE_STEPS
        first = number * PAGE_STEPS
        position = self._marks[number - 1] if number else self._game.start
        frames = [] if number else [self._frame(position, 0, [])]
        for index in range(max(first - 1, 0), min(first + PAGE_STEPS - 1, len(steps))):
            after = after_step(position, steps[index])
            frames.append(
                self._frame(after, index + 1, step_happenings(position, steps[index], after, self._names))
            )
            position = after
        names = {arm: self._names[arm] for arm in self._game.players}
        return {"steps": len(steps), "first": first, "frames": frames, "names": names}

    def _frame(self, position: Position, taken: int, events: list[Happening]) -> Frame:
        state, earlier = state_of(position), map(self._game.steps.__getitem__, reversed(range(taken)))
        return {
            "marbles": marbles_view(state),
            "turn": None if position.phase == "over" else position.turn,
            "rolled": next((step for step in earlier if not isinstance(step, Move)), ()),
            "dice": position.dice,
            "moves": moves_view(state, self._names),
            "events": events,
        }
