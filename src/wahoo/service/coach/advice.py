"""Hints and chances in play, and a game's replay, dice and review."""

from collections.abc import Sequence
from typing import Annotated

from cachetools import LRUCache
from pydantic import Field
from typing_extensions import TypedDict

from wahoo.analysis.coach.danger import at_stake, in_danger
from wahoo.analysis.coach.fairness import DicePanel, dice_panel
from wahoo.analysis.coach.hint import goal, hint
from wahoo.analysis.coach.points import shares, to_three_places
from wahoo.analysis.coach.report import Review
from wahoo.analysis.coach.review import told
from wahoo.bots import evaluator
from wahoo.engine.phrases import listed
from wahoo.engine.position import Position, state_of
from wahoo.engine.words.narration import three_in_a_row
from wahoo.service.caller import Caller
from wahoo.service.coach.reviews import ask_for_review
from wahoo.service.coach.viewpoint import open_to_study, viewpoint
from wahoo.service.replies import Working
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.play.table import Table
from wahoo.tables.views.holes import holes_of
from wahoo.tables.views.replay import Replay, ReplayPage


class HintView(TypedDict):
    """`chances` are the mover's, of the `goal`, after each move. `percents` are the same, as shown.

    `reason` is empty if nothing that can be put into words sets the move apart from the next best.
    """

    position: str
    move: str
    reason: str
    chances: dict[str, float]
    percents: dict[str, str]
    goal: str


class SideChance(TypedDict):
    arms: list[int]
    chance: float
    percent: str


class Danger(TypedDict):
    """The marble of `arm` in `hole` can be captured by the next roll of any of the arms in `by`.

    If there are none, it is its own player's next roll that could send it back, as the third in a row.
    """

    arm: int
    hole: int
    by: list[int]
    text: str


class Outlook(TypedDict):
    """`sides` race for the `goal`, which is the best place still open."""

    sides: list[SideChance]
    danger: list[Danger]
    goal: str


async def read_hint(caller: Caller, table_id: str) -> HintView:
    """The best move now, and why. The table must allow coaching."""
    caller.spend("slow requests")
    table = await caller.table(table_id)
    position = _coached(table)
    if table.turn is None or position.phase != "move":
        raise NotNowError("There is no move to choose just now.")
    return await caller.slowly(lambda: _hint_view(position, table.names))


async def read_outlook(
    caller: Caller,
    table_id: str,
    position: Annotated[str, Field(max_length=400, description="From a view. By default, the latest.")] = "",
) -> Outlook:
    """Everyone's chances, and the marbles in danger. The table must allow coaching."""
    table = await caller.table(table_id)
    latest = _coached(table)
    key = Position.parse(latest.rules, position) if position else latest, tuple(table.names)
    # Every screen at a table asks about the same positions, so only the first to ask pays.
    if not (outlook := _outlooks.get(key)):
        caller.spend("slow requests")
        outlook = _outlooks[key] = await caller.slowly(lambda: _outlook(*key))
    return outlook


async def read_dice(caller: Caller, table_id: str) -> DicePanel:
    """Each player's faces beside what fair dice would give."""
    caller.spend("slow requests")
    table = await caller.table(table_id)
    you = (await viewpoint(caller, table))["you"]
    return await caller.slowly(lambda: dice_panel(table.game(), you))


async def read_replay(caller: Caller, table_id: str, step: Annotated[int, Field(ge=0)] = 0) -> ReplayPage:
    """The page of the replay that holds the board after `step` rolls and moves."""
    caller.spend("slow requests")
    table = await caller.table(table_id)
    made_from, replay = _replays.get(table_id, (None, None))
    if made_from is not table or not replay:
        replay = await caller.slowly(lambda: Replay(table.game()))
        _replays[table_id] = table, replay
    return await caller.slowly(lambda: replay.page_at(step))


async def read_review(caller: Caller, table_id: str) -> Review | Working:
    """Luck and skill, turning points and costly moves. Before the win, the table must allow coaching."""
    table = await open_to_study(caller, table_id)
    found, progress = await ask_for_review(caller, table)
    if not found:
        return Working(progress)
    you = (await viewpoint(caller, table))["you"]
    return await caller.slowly(lambda: told(found, you))


_outlooks = LRUCache[tuple[Position, tuple[str, ...]], Outlook](1024)
_replays = LRUCache[str, tuple[Table, Replay]](8)


def _coached(table: Table) -> Position:
    if not table.settings.coaching:
        raise ForbiddenError("Coaching is off at this table.")
    return table.begun_position()


def _hint_view(position: Position, names: Sequence[str]) -> HintView:
    move, reason, by_move = hint(position, names)
    return {
        "position": str(position),
        "move": str(move),
        "reason": reason,
        "chances": {str(each): to_three_places(share.chance) for each, share in by_move.items()},
        "percents": {str(each): str(share) for each, share in by_move.items()},
        "goal": goal(position),
    }


def _outlook(position: Position, names: Sequence[str]) -> Outlook:
    state, sides = state_of(position), list[SideChance]()
    if position.phase != "over":
        [by_arm] = evaluator.chances([position], len(position.places))
        sides = [
            {"arms": list(side), "chance": to_three_places(share.chance), "percent": str(share)}
            for side, share in shares(by_arm, state.racing()).items()
        ]
    threats, stake, danger = in_danger(state), at_stake(state), list[Danger]()
    for arm, hole in sorted({*threats, stake} if stake else threats):
        by = threats.get((arm, hole), [])
        risks = [f"is in reach of {listed(names[each] for each in by)}"] if by else []
        if (arm, hole) == stake:
            risks.append(f"goes back to base on {three_in_a_row(state.rules)}, and there have been two")
        text = f"A marble of {names[arm]}'s {', and '.join(risks)}."
        danger.append({"arm": arm, "hole": holes_of(state.rules).by_arm[arm][hole], "by": by, "text": text})
    return {"sides": sides, "danger": danger, "goal": goal(position)}
