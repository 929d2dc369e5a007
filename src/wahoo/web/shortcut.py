"""Commands and sockets are nearly all the traffic, so they skip FastAPI, which would double their cost."""

import re
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from wahoo.tables.commands import Command
from wahoo.web.errors import API, EXPECTED, refusal
from wahoo.web.server.sockets import watch_table
from wahoo.web.tables_api import send_command

_PATH = re.compile(rf"{API}/tables/([^/]+)/(commands|socket)")
_COMMAND = TypeAdapter[Command](Annotated[Command, Field(discriminator="type")])


class Shortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _PATH.fullmatch(scope.get("path", ""))
        if path and path[2] == "socket" and scope["type"] == "websocket":
            await watch_table(WebSocket(scope, receive, send), path[1], scope["caller"])
        elif path and path[2] == "commands" and scope.get("method") == "POST":
            await _command(path[1], scope, receive, send)
        else:
            await self._app(scope, receive, send)


async def _command(table_id: str, scope: Scope, receive: Receive, send: Send) -> None:
    try:
        command = _COMMAND.validate_json(await Request(scope, receive).body())
        response = await send_command(table_id, command, scope["caller"])
    except Exception as error:
        await refusal(API, error)(scope, receive, send)
        if not isinstance(error, (ValidationError, *EXPECTED)):
            raise  # for the log
    else:
        await response(scope, receive, send)
