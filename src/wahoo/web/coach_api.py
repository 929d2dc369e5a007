"""Hints and chances in play, and a game's replay, dice and review."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from wahoo import bots
from wahoo.analysis.coach.danger import in_danger
from wahoo.analysis.coach.fairness import DicePanel, dice_panel
from wahoo.analysis.coach.hint import hint
from wahoo.analysis.coach.report import Review
from wahoo.analysis.coach.sentences import rounded
from wahoo.engine.position import Position, state_of
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.table import Table
from wahoo.tables.views.holes import holes_of
from wahoo.tables.views.replay import Replay, ReplayPage
from wahoo.web import scores_api
from wahoo.web.caller import SLOW_REQUEST, Asking, Caller
from wahoo.web.coach_desk import PATIENCE_S, Recent, at_desk, is_waking, push_review

router = APIRouter(tags=["coach"])
router.include_router(scores_api.router)


class Working(TypedDict):
    """Ask again in a moment. `progress` runs from 0 to 1, and is null while the coach is waking."""

    progress: float | None


class HintView(TypedDict):
    """`chances` are the mover's, of the best place still open, after each move. Without Numba it is empty."""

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
    """`sides` race for the best place still open. It is empty while the coach is `waking`, or lacks Numba."""

    sides: list[SideChance]
    danger: list[Danger]
    waking: bool


_WORKING: dict[int | str, dict[str, Any]] = {202: {"model": Working, "description": "Not ready yet."}}
_REVIEW = TypeAdapter(Review)
_outlooks = Recent[tuple[Position, bool], Outlook](1024)
_replays = Recent[tuple[str, int], Replay](8)


@router.get(
    "/tables/{table_id}/hint", response_model=HintView, responses=_WORKING, dependencies=[SLOW_REQUEST]
)
async def read_hint(table_id: str, caller: Asking) -> HintView | Response:
    """The best move now, and why. The table must allow coaching."""
    table = await _table(table_id, caller)
    position = _coached(table)
    if table.turn is None or position.phase != "move":
        raise NotNowError("There is no move to choose just now.")
    if is_waking():
        return _working(None)
    move, reason, chances = await at_desk(lambda: hint(position, table.names))
    return {
        "position": str(position),
        "move": str(move),
        "reason": reason,
        "chances": {str(each): rounded(chance) for each, chance in chances.items()},
    }


@router.get("/tables/{table_id}/outlook")
async def read_outlook(
    table_id: str,
    caller: Asking,
    position: Annotated[str, Query(max_length=400, description="From a view. By default, the latest.")] = "",
) -> Outlook:
    """Everyone's chances, and the marbles in danger. The table must allow coaching."""
    latest = _coached(await _table(table_id, caller))
    asked = Position.parse(latest.rules, position) if position else latest
    waking, warm = is_waking(), bots.is_warm()
    # Every screen at a table asks about the same positions, so only the first to ask pays.
    if not (outlook := _outlooks.get((asked, warm))):
        caller.spend("slow requests")
        outlook = _outlooks.put((asked, warm), await at_desk(lambda: _outlook(asked, warm)))
    return {**outlook, "waking": waking}


@router.get("/tables/{table_id}/dice", dependencies=[SLOW_REQUEST])
async def read_dice(table_id: str, caller: Asking) -> DicePanel:
    """Each player's faces beside what fair dice would give."""
    table = await _table(table_id, caller)
    return await at_desk(lambda: dice_panel(table.game()))


@router.get("/tables/{table_id}/replay", dependencies=[SLOW_REQUEST])
async def read_replay(table_id: str, caller: Asking, step: Annotated[int, Query(ge=0)] = 0) -> ReplayPage:
    """The page of the replay that holds the board after `step` rolls and moves."""
    table = await _table(table_id, caller)
    key = table.id, table.step
    replay = _replays.get(key) or _replays.put(key, await at_desk(lambda: Replay(table.game())))
    return await at_desk(lambda: replay.page_at(step))


@router.get(
    "/tables/{table_id}/review", response_model=Review, responses=_WORKING, dependencies=[SLOW_REQUEST]
)
async def read_review(table_id: str, caller: Asking) -> Response:
    """Luck and skill, turning points and costly moves. Before the win, the table must allow coaching."""
    table = await _table(table_id, caller)
    if not _position(table).places and not table.settings.coaching:
        raise ForbiddenError("Coaching is off at this table, so the review waits until the game is won.")
    if is_waking():
        return _working(None)
    if reason := bots.unavailable_reason():
        raise NotNowError(reason)
    work = await push_review(table, time.monotonic() + PATIENCE_S)
    if not (review := work.review):
        return _working(work.progress)
    return Response(await at_desk(lambda: _REVIEW.dump_json(review)), media_type="application/json")


async def _table(table_id: str, caller: Caller) -> Table:
    room = await caller.rooms.room(table_id)
    await room.refresh()
    return room.table


def _position(table: Table) -> Position:
    if not table.position:
        raise NotNowError("This game has not begun.")
    return table.position


def _coached(table: Table) -> Position:
    if not table.settings.coaching:
        raise ForbiddenError("Coaching is off at this table.")
    return _position(table)


def _working(progress: float | None) -> Response:
    return JSONResponse(Working(progress=progress), 202)


def _outlook(position: Position, with_chances: bool) -> Outlook:
    state, holes, sides = state_of(position), holes_of(position.rules), list[SideChance]()
    if with_chances and position.phase != "over":
        from wahoo.bots.evaluator import chances

        by_arm = chances([position], len(position.places))[0].tolist()
        racing = (side for side in state.sides() if side not in state.places)
        sides = [{"arms": list(side), "chance": rounded(by_arm[side[0]])} for side in racing]
    danger = [
        Danger(arm=arm, hole=holes.by_arm[arm][hole], by=by) for (arm, hole), by in in_danger(state).items()
    ]
    return {"sides": sides, "danger": danger, "waking": False}
