"""Screens that cannot open a socket. They ask for the same messages, one short request after another."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.service.caller import Caller
from wahoo.service.play.tables import watching
from wahoo.tables.errors import NotFoundError, NotNowError, TableError
from wahoo.tables.live.polled_screen import PolledScreen

HOLD_S = 1.5  # short, so that no proxy minds, and the server can stop at any time
LAPSE_S = 10.0
MOST_FROM_AN_ADDRESS = 100


class Messages(TypedDict):
    """What a socket would have sent. Ask again with `after` set to `count`."""

    screen: str
    count: int
    messages: list[dict[str, Any]]


async def open_screen(caller: Caller, table_id: str) -> Messages:
    """In place of a socket. This browser counts as connected for as long as it keeps asking for messages."""
    screens, screen = caller.service.polled_screens, PolledScreen(caller.visitor, caller.address, table_id)
    if sum(other.address == caller.address for other in screens.values()) >= MOST_FROM_AN_ADDRESS:
        raise NotNowError("This address has as many screens as it can have.")
    joined = asyncio.get_running_loop().create_future()
    screens[screen.id] = screen
    screen.watching = asyncio.create_task(_watch(caller, screen, joined))
    screen.watching.add_done_callback(lambda _: screens.pop(screen.id))
    await joined
    return _reply(screen)


async def read_messages(
    caller: Caller, table_id: str, screen_id: str, after: Annotated[int, Field(ge=0)]
) -> Messages:
    """The messages after the first `after`, waiting a moment for one. If this is not found, open another."""
    screen = caller.service.polled_screens.get(screen_id)
    is_own = screen and (screen.table_id, screen.visitor.id) == (table_id, caller.visitor.id)
    if not screen or not is_own or not 0 <= screen.count - after <= len(screen.unread):
        raise NotFoundError("This screen has lapsed.")
    screen.was_asked.set()
    screen.unread = screen.unread[len(screen.unread) - (screen.count - after) :]
    if not screen.unread:
        screen.has_news.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(screen.has_news.wait(), HOLD_S)
    return _reply(screen)


async def _watch(caller: Caller, screen: PolledScreen, joined: "asyncio.Future[None]") -> None:
    try:
        async with watching(caller, screen.table_id, screen) as refresh:
            joined.set_result(None)
            while True:
                await asyncio.wait_for(screen.was_asked.wait(), LAPSE_S)
                screen.was_asked.clear()
                with suppress(TableError):
                    await refresh()  # a table that seems quiet may be going on in the terminal
    except Exception as error:
        if not joined.done():
            joined.set_exception(error)
        elif not isinstance(error, TimeoutError):
            raise


def _reply(screen: PolledScreen) -> Messages:
    return {"screen": screen.id, "count": screen.count, "messages": screen.unread}
