"""Every refusal, in one shape: JSON from the API, and a page elsewhere."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, NotRequired

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from typing_extensions import TypedDict

from wahoo.engine.errors import WahooError
from wahoo.tables.errors import TableError
from wahoo.tables.views.view import View
from wahoo.web.rendering import error_page

API = "/api/v1"
_STATUSES = {"forbidden": 403, "not-found": 404, "not-now": 409, "stale": 409, "damaged": 409, "storage": 503}
_CODES = {403: "forbidden", 404: "not-found", 413: "too-large", 429: "too-many"}
EXPECTED = (WahooError, HTTPException, RequestValidationError, ClientDisconnect)


class Problem(TypedDict):
    code: str
    message: str


class Refusal(TypedDict):
    """`view` is the table as it now stands, and comes with a refused command."""

    error: Problem
    view: NotRequired[View]


# By reference to the model that the commands route declares. Giving it to every route slows start-up.
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {
        "description": "Refused, and nothing has changed.",
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}},
    }
    for status in ("4XX", 422, 503)
}


def add_handlers(app: FastAPI) -> None:
    async def handle(connection: HTTPConnection, error: Exception) -> Response:
        return refusal(connection.scope["path"], error)

    for kind in (*EXPECTED, Exception):
        app.add_exception_handler(kind, handle)


def refusal(path: str, error: Exception, view: str | None = None) -> Response:
    status, code, message = _explained(error)
    headers: Mapping[str, str] = (error.headers if isinstance(error, HTTPException) else None) or {}
    if not path.startswith("/api/"):
        page = error_page(status, message)
        page.headers.update(headers)
        return page
    problem = json.dumps({"code": code, "message": message})
    body = f'{{"error":{problem},"view":{view}}}' if view else f'{{"error":{problem}}}'
    return Response(body, status, headers, "application/json")


def _explained(error: Exception) -> tuple[int, str, str]:
    match error:
        case TableError():
            return _STATUSES[error.code], error.code, str(error)
        case WahooError():
            return 422, "invalid", str(error)
        case ClientDisconnect():
            return 400, "invalid", "The request was cut short."
        case RequestValidationError() | ValidationError():
            first = error.errors()[0]
            where = ".".join(str(part) for part in first["loc"] if part != "body") or "body"
            return 422, "invalid", f"{where[:80]}: {first['msg'][:300]}."
        case HTTPException(status_code=404, detail=HTTPStatus.NOT_FOUND.phrase):
            return 404, "not-found", "There is nothing at this address."
        case HTTPException():
            return error.status_code, _CODES.get(error.status_code, "invalid"), error.detail
        case _:
            return 500, "failure", "Something went wrong in Wahoo. Your game is stored up to its last step."
