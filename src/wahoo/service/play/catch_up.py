"""What someone missed while they were away, for their screen to play on the board."""

from collections import deque
from dataclasses import replace
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.service.caller import Caller
from wahoo.tables.play.facts import PLAY
from wahoo.tables.play.replaying import Stepped, Stored, replayed
from wahoo.tables.play.table import Table
from wahoo.tables.views.happenings import happenings_of
from wahoo.tables.views.view import SharedView, shared_view

MOST_MISSED = 60


class Missed(TypedDict):
    """The table where it was left, and then after each step. Seats and settings are as they are now."""

    views: list[SharedView]


async def read_missed(
    caller: Caller,
    table_id: str,
    until: Annotated[int, Field(ge=0, description="The step that the screen has just been sent.")],
    seen: Annotated[int, Field(ge=0, description="The last step that it showed, if it knows.")] = 0,
) -> Missed:
    """The steps since `seen`, or since this browser's last roll or move if that is later. At most 60."""
    storage, now = caller.service.storage, await caller.table(table_id)
    visitor = await caller.who()
    since = max(seen, await storage.read(lambda store: store.step_after_last_turn(table_id, visitor)))
    if not 0 < since < until or not now.position:
        return {"views": []}
    caller.spend("slow requests")
    stored = await storage.read(lambda store: store.fetch(table_id))
    return {"views": await caller.slowly(lambda: _views(stored, now, since, until))}


def _views(stored: Stored, now: Table, since: int, until: int) -> list[SharedView]:
    def as_now(table: Table) -> Table:
        return replace(table, seats=now.seats, settings=now.settings, paused_by=None, just_opened=False)

    last = deque[Stepped](maxlen=MOST_MISSED)
    replayed(stored._replace(facts=stored.facts[:until]), note=last.append)
    missed = [step for step in last if step.before.step >= since and step.before.position]
    if not any(step.fact["type"] in PLAY for step in missed):
        return []
    views = [shared_view(as_now(missed[0].before), (), ())]
    for before, fact, after in missed:
        events = happenings_of(as_now(before), fact, as_now(after)) if fact["type"] in PLAY else ()
        views.append(shared_view(as_now(after), (), events))
    return views
