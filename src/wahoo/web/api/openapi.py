"""The API's description, which FastAPI writes from the routes' signatures."""

import inspect
from collections.abc import Iterable, Iterator
from types import UnionType
from typing import Annotated, Any, NotRequired, get_args, get_origin

from fastapi import Body, FastAPI, Path, Query
from fastapi.responses import JSONResponse, PlainTextResponse
from typing_extensions import TypedDict

from wahoo.service.replies import Download, Json, Working
from wahoo.tables.views.view import View
from wahoo.web.routing import JSON, Route


class Problem(TypedDict):
    code: str
    message: str


class Refusal(TypedDict):
    """`view` is the table as it now stands, and comes with a refused command."""

    error: Problem
    view: NotRequired[View]


_Responses = dict[int | str, dict[str, Any]]
# By reference, since a model would take the media type of its route, and a refusal is always JSON.
_REFUSALS: _Responses = {
    status: {
        "description": "Refused, and nothing has changed.",
        "content": {JSON: {"schema": {"$ref": "#/components/schemas/Refusal"}}},
    }
    for status in ("4XX", 422, 503)
}
_CONFLICT: _Responses = {
    409: {"model": Refusal, "description": "The table is at another step, or in no state for this."}
}
_WORKING: _Responses = {202: {"model": Working, "description": "Not ready yet."}}
_UPLOAD = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


def describe(routes: Iterable[Route]) -> dict[str, Any]:
    app = FastAPI(
        title="Wahoo",
        version="1",
        summary="Tables of the marble race game. A client is known by the cookie that its first reply sets.",
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for route in routes:
        _declare(app, route)
    return app.openapi()


def _declare(app: FastAPI, route: Route) -> None:
    def endpoint() -> None:
        """Never called."""

    endpoint.__signature__ = inspect.Signature(list(_parameters(route)))  # type: ignore[attr-defined]
    endpoint.__doc__ = route.function.__doc__
    returned = inspect.signature(route.function, eval_str=True).return_annotation
    is_slow = isinstance(returned, UnionType) and Working in get_args(returned)
    model = get_args(returned)[0] if is_slow or get_origin(returned) is Json else returned
    may_conflict = route.method == "POST" and "table_id" in route.pattern.groupindex
    module = route.function.__module__.rpartition(".")[2]
    app.add_api_route(
        route.path,
        endpoint,
        methods=[route.method],
        name=route.function.__name__,
        tags=[module],
        status_code=204 if model is None else route.status,
        response_model=None if model is Download else model,
        response_class=PlainTextResponse if model is Download else JSONResponse,
        responses=_REFUSALS | (_WORKING if is_slow else {}) | (_CONFLICT if may_conflict else {}),
        openapi_extra=_UPLOAD if any(source == "upload" for _, source in route.arguments) else None,
    )


def _parameters(route: Route) -> Iterator[inspect.Parameter]:
    for parameter, source in route.arguments:
        if source == "rules":
            for name, default in {"preset": "classic", "title": ""}.items():
                yield inspect.Parameter(name, parameter.KEYWORD_ONLY, default=default, annotation=str)
        elif source != "upload":
            place = {"path": Path, "query": Query, "body": Body}[source]()
            yield parameter.replace(
                kind=parameter.KEYWORD_ONLY, annotation=Annotated[parameter.annotation, place]
            )
