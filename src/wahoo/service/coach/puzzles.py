"""The costliest moves of a game, to be tried again."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.analysis.coach.findings import Findings
from wahoo.analysis.coach.puzzles import Grade, feedback
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.players import names_by_arm
from wahoo.engine.position import Position, route_of, state_of
from wahoo.engine.words import narration
from wahoo.service.caller import Caller
from wahoo.service.coach.reviews import ask_for_review
from wahoo.service.coach.viewpoint import Viewpoint, open_to_study, viewpoint
from wahoo.service.replies import Working
from wahoo.tables.errors import NotNowError
from wahoo.tables.play.table import Table
from wahoo.tables.views.happenings import Happening, step_happenings
from wahoo.tables.views.view import MoveView, Reason, marbles_view, moves_view, reasons_view


class Puzzle(TypedDict):
    """The board after `step` rolls and moves. Of the dice `rolled`, `dice` are unspent."""

    step: int
    prompt: str
    marbles: list[list[int]]
    rolled: Sequence[int]
    dice: Sequence[int]
    moves: list[MoveView]
    reasons: list[Reason]


class PuzzleSet(TypedDict):
    """One person's, in the order of the game. `yours` if they played at this browser."""

    arm: int
    name: str
    yours: bool
    puzzles: list[Puzzle]


class Puzzles(TypedDict):
    """The people who made a costly move, this browser's first."""

    players: list[PuzzleSet]
    you: int | None
    title: str
    names: dict[int, str]


class Attempt(TypedDict):
    """`events` show the move, and leave the `marbles` so. Unless it is `solved`, there is a better one."""

    move: str
    grade: Grade
    solved: bool
    heading: str
    text: str
    events: list[Happening]
    marbles: list[list[int]]


async def read_puzzles(caller: Caller, table_id: str) -> Puzzles | Working:
    """Each person's costliest moves, without their answers. They are open whenever the review is."""
    table = await open_to_study(caller, table_id)
    findings, progress = await ask_for_review(caller, table)
    if not findings:
        return Working(progress)
    seen_from = await viewpoint(caller, table)
    return await caller.slowly(lambda: _puzzles(table.game(), findings, seen_from))


async def try_puzzle(
    caller: Caller,
    table_id: str,
    step: Annotated[int, Field(ge=0)],
    move: Annotated[str, Field(max_length=40, description="Without one, the best is shown.")] = "",
) -> Attempt:
    """How a move compares with the best, and with the one played after `step` rolls and moves."""
    caller.spend("slow requests")
    table = await open_to_study(caller, table_id)
    return await caller.slowly(lambda: _attempt(table, step, move))


def _puzzles(game: Game, findings: Findings, seen_from: Viewpoint) -> Puzzles:
    names, found, rolled = names_by_arm(game.players), dict[int, list[Puzzle]](), tuple[int, ...]()
    people = (arm for arm, player in game.players.items() if not player.level)
    wanted = {move.step for arm in people for move in findings.conduct[arm].costliest}
    own_arms, you = seen_from["arms"], seen_from["you"]
    for number, (before, step, _) in enumerate(game.replay()):
        if not isinstance(step, Move):
            rolled = step
        elif number in wanted:
            found.setdefault(before.turn, []).append(_puzzle(before, number, rolled, names, you))
    return {
        "players": [
            {"arm": arm, "name": names[arm], "yours": arm in own_arms, "puzzles": found[arm]}
            for arm in sorted(found, key=lambda arm: (arm not in own_arms, arm))
        ],
        "you": you,
        "title": game.title,
        "names": {arm: names[arm] for arm in game.players},
    }


def _puzzle(
    position: Position, step: int, rolled: Sequence[int], names: Sequence[str], you: int | None
) -> Puzzle:
    state, name = state_of(position), "You" if position.turn == you else names[position.turn]
    if not position.dice:
        prompt = f"{name} could go into the center, or stay out."
    elif len(position.dice) < len(rolled):
        prompt = f"{name} had the {position.dice[0]} left to play."
    else:
        prompt = f"{name} rolled {narration.roll_in_words(rolled)}."
    return {
        "step": step,
        "prompt": f"{prompt} What would you do this time?",
        "marbles": marbles_view(state),
        "rolled": rolled,
        "dice": position.dice,
        "moves": moves_view(state, names),
        "reasons": reasons_view(state),
    }


def _attempt(table: Table, step: int, move: str) -> Attempt:
    played = next(iter(table.steps()[step : step + 1]), None)
    if not isinstance(played, Move):
        raise NotNowError("No move was played at that step.")
    game = table.game(step)
    position, names = game.position, names_by_arm(game.players)
    found = feedback(position, played, route_of(position, move).move if move else None, names)
    after, text = position.play(found.move), found.text
    if not move:
        (shown,) = (each for each in moves_view(state_of(position), names) if each["move"] == str(found.move))
        text = f"{shown['words']}. {text}".strip()
    events = step_happenings(position, found.move, after, names)
    return {
        "move": str(found.move),
        "grade": found.grade,
        "solved": found.solved,
        "heading": found.heading,
        "text": text,
        "events": [event for event in events if "route" in event],
        "marbles": marbles_view(state_of(after)),
    }
