"""Hints and chances in play, and a game's replay, dice and review."""

from typing import Annotated

from cachetools import LRUCache
from pydantic import Field
from typing_extensions import TypedDict

from wahoo.analysis.coach.danger import in_danger
from wahoo.analysis.coach.fairness import DicePanel, dice_panel
from wahoo.analysis.coach.hint import hint
from wahoo.analysis.coach.report import Review
from wahoo.analysis.coach.sentences import rounded
from wahoo.bots import evaluator
from wahoo.engine.position import Position, state_of
from wahoo.service.answers import Working
from wahoo.service.caller import Caller
from wahoo.service.reviews import deadline, push_review
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.table import Table
from wahoo.tables.views.holes import holes_of
from wahoo.tables.views.replay import Replay, ReplayPage


class HintView(TypedDict):
    """`chances` are the mover's, of the best place still open, after each move."""

    position: str
    move: str
    reason: str
    chances: dict[str, float]


class SideChance(TypedDict):
    arms: list[int]
    chance: float


class Danger(TypedDict):
    """The marble of `arm` in `hole` can be captured by the next roll of any of the arms in `by`."""

    arm: int
    hole: int
    by: list[int]


class Outlook(TypedDict):
    """`sides` race for the best place still open. `waking` is always false."""

    sides: list[SideChance]
    danger: list[Danger]
    waking: bool


async def read_hint(caller: Caller, table_id: str) -> HintView:
    """The best move now, and why. The table must allow coaching."""
    caller.spend("slow requests")
    table = await caller.table(table_id)
    position = _coached(table)
    if table.turn is None or position.phase != "move":
        raise NotNowError("There is no move to choose just now.")
    move, reason, chances = await caller.slowly(lambda: hint(position, table.names))
    return {
        "position": str(position),
        "move": str(move),
        "reason": reason,
        "chances": {str(each): rounded(chance) for each, chance in chances.items()},
    }


async def read_outlook(
    caller: Caller,
    table_id: str,
    position: Annotated[str, Field(max_length=400, description="From a view. By default, the latest.")] = "",
) -> Outlook:
    """Everyone's chances, and the marbles in danger. The table must allow coaching."""
    latest = _coached(await caller.table(table_id))
    asked, outlooks = (
        Position.parse(latest.rules, position) if position else latest,
        caller.service.part(_outlooks),
    )
    # Every screen at a table asks about the same positions, so only the first to ask pays.
    if not (outlook := outlooks.get(asked)):
        caller.spend("slow requests")
        outlook = outlooks[asked] = await caller.slowly(lambda: _outlook(asked))
    return outlook


async def read_dice(caller: Caller, table_id: str) -> DicePanel:
    """Each player's faces beside what fair dice would give."""
    caller.spend("slow requests")
    table = await caller.table(table_id)
    return await caller.slowly(lambda: dice_panel(table.game()))


async def read_replay(caller: Caller, table_id: str, step: Annotated[int, Field(ge=0)] = 0) -> ReplayPage:
    """The page of the replay that holds the board after `step` rolls and moves."""
    caller.spend("slow requests")
    table, replays = await caller.table(table_id), caller.service.part(_replays)
    if not (replay := replays.get((table.id, table.step))):
        replay = replays[table.id, table.step] = await caller.slowly(lambda: Replay(table.game()))
    return await caller.slowly(lambda: replay.page_at(step))


async def read_review(caller: Caller, table_id: str) -> Review | Working:
    """Luck and skill, turning points and costly moves. Before the win, the table must allow coaching."""
    caller.spend("slow requests")
    table = await caller.table(table_id)
    if not _position(table).places and not table.settings.coaching:
        raise ForbiddenError("Coaching is off at this table, so the review waits until the game is won.")
    work = await push_review(caller, table, deadline())
    return work.review or Working(work.progress)


def _outlooks() -> LRUCache[Position, Outlook]:
    return LRUCache(1024)


def _replays() -> LRUCache[tuple[str, int], Replay]:
    return LRUCache(8)


def _position(table: Table) -> Position:
    if not table.position:
        raise NotNowError("This game has not begun.")
    return table.position


def _coached(table: Table) -> Position:
    if not table.settings.coaching:
        raise ForbiddenError("Coaching is off at this table.")
    return _position(table)


def _outlook(position: Position) -> Outlook:
    state, holes, sides = state_of(position), holes_of(position.rules), list[SideChance]()
    if position.phase != "over":
        by_arm = evaluator.chances([position], len(position.places))[0]
        racing = (side for side in state.sides() if side not in state.places)
        sides = [{"arms": list(side), "chance": rounded(float(by_arm[side[0]]))} for side in racing]
    danger = [
        Danger(arm=arm, hole=holes.by_arm[arm][hole], by=by) for (arm, hole), by in in_danger(state).items()
    ]
    return {"sides": sides, "danger": danger, "waking": False}
