"""The web application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.requests import Request as Incoming
from starlette.routing import Mount, Router, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketClose

from wahoo.service.caller import ON_A_SERVER, Caller, Service
from wahoo.service.upkeep import clear_old_games, keep_backups
from wahoo.storage.threaded import ThreadedStorage
from wahoo.web import dispatch
from wahoo.web.api import API
from wahoo.web.api.openapi import describe
from wahoo.web.messages import Request, RequestError
from wahoo.web.refusals import refusal
from wahoo.web.routing import Route
from wahoo.web.server.guard import Guard
from wahoo.web.server.listeners import Listeners
from wahoo.web.server.responses import response_for
from wahoo.web.server.slow_work import SlowWork
from wahoo.web.server.sockets import watch_table

BODY_PATIENCE_S = 120
# Windows takes these from its registry, where they are often wrong, and browsers then refuse the file.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff": "font/woff",
}


@asynccontextmanager
async def application(
    folder: Path, listeners: Listeners, token: str, keep_days: int | None = None
) -> AsyncIterator[ASGIApp]:
    """Serves the games in a data folder, and does its chores, for as long as it is open."""
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    own_routes = [Mount("/static", _send_file), WebSocketRoute(f"{API}/tables/{{table_id}}/socket", _watch)]
    storage = ThreadedStorage(folder)
    service = Service(storage, SlowWork(), ON_A_SERVER)
    chores = [service.rooms.sweep(), service.play_on(), keep_backups(folder)]
    if keep_days:
        chores.append(clear_old_games(service, keep_days))
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        yield Guard(Router(own_routes, redirect_slashes=False, default=_answer), service, listeners, token)
    finally:
        for task in tasks:
            task.cancel()
        await service.close()


@cache
def api_description() -> dict[str, Any]:
    return describe(route for route in _ROUTES if route.path.startswith(API) and route is not _DESCRIPTION)


async def _describe_api(caller: Caller) -> dict[str, Any]:
    return await caller.slowly(api_description)


_DESCRIPTION = Route("GET", f"{API}/openapi.json", _describe_api)
_ROUTES = (*dispatch.ROUTES, _DESCRIPTION)


def _compressed(app: ASGIApp) -> ASGIApp:
    return GZipMiddleware(app, compresslevel=5)


_FILES = _compressed(StaticFiles(packages=[("wahoo.web", "static")]))


async def _answer(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        return await WebSocketClose()(scope, receive, send)
    try:
        async with asyncio.timeout(BODY_PATIENCE_S):
            body = await Incoming(scope, receive).body()
    except ClientDisconnect:
        return None
    except TimeoutError:
        reply = refusal(scope["path"], RequestError(408, "That took too long to arrive. Try again."))
    except RequestError as error:
        reply = refusal(scope["path"], error)
    else:
        request = Request(scope["method"], scope["path"], scope["query_string"].decode("latin-1"), body)
        reply = await dispatch.dispatch(scope["caller"], request, _ROUTES)
    response = response_for(reply)
    return await (_compressed(response) if reply.media_type == "text/html" else response)(
        scope, receive, send
    )


async def _send_file(scope: Scope, receive: Receive, send: Send) -> None:
    """What is no file may still be a route, and is refused in the usual way if not."""
    try:
        await (_FILES if scope["type"] == "http" else _answer)(scope, receive, send)
    except HTTPException:
        await _answer(scope, receive, send)


async def _watch(socket: WebSocket) -> None:
    await watch_table(socket, socket.path_params["table_id"], socket.scope["caller"])
