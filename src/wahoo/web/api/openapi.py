"""The API's description, written from the routes' signatures and pydantic's schemas of their types."""

import inspect
import re
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from types import UnionType
from typing import Any, NotRequired, Union, get_args, get_origin

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode
from typing_extensions import TypedDict

from wahoo.service.replies import Download, Working
from wahoo.tables.views.view import View
from wahoo.web.routing import JSON, Route

_Part = dict[str, Any]
_TEXT = {"text/plain": {"schema": {"type": "string"}}}


class Problem(TypedDict):
    code: str
    message: str


class Refusal(TypedDict):
    """`view` is the table as it now stands, and comes with a refused command."""

    error: Problem
    view: NotRequired[View]


class _Schemas:
    """Hands out blanks, and fills them all at once, since only then can pydantic name what they share."""

    def __init__(self) -> None:
        self._blanks: dict[tuple[Any, JsonSchemaMode], _Part] = {}

    def of(self, kind: Any, mode: JsonSchemaMode) -> _Part:
        return self._blanks.setdefault((kind, mode), {})

    def reply(self, kind: Any, description: str) -> _Part:
        return {"description": description, "content": {JSON: {"schema": self.of(kind, "serialization")}}}

    def fill(self) -> _Part:
        """Returns the named schemas that they refer to."""
        schemas, shared = TypeAdapter.json_schemas(
            [(kind, mode, TypeAdapter(kind)) for kind, mode in self._blanks],
            ref_template="#/components/schemas/{model}",
        )
        for key, blank in self._blanks.items():
            blank.update(schemas[key])
        return dict(shared["$defs"])


def describe(routes: Iterable[Route]) -> _Part:
    schemas, paths = _Schemas(), dict[str, _Part]()
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    summary = "Tables of the marble race game. A client is known by the cookie that its first reply sets."
    return {
        "openapi": "3.1.0",
        "info": {"title": "Wahoo", "summary": summary, "version": "1"},
        "paths": paths,
        "components": {"schemas": schemas.fill()},
    }


def _operation(route: Route, schemas: _Schemas) -> _Part:
    name = route.function.__name__
    operation = {
        "operationId": re.sub(r"\W", "_", f"{name}{route.path}_{route.method.lower()}"),
        "tags": [route.function.__module__.rpartition(".")[2]],
        "summary": name.replace("_", " ").title(),
        "description": inspect.getdoc(route.function),
        "parameters": list(_parameters(route, schemas)),
        "requestBody": _body(route, schemas),
        "responses": dict(_responses(route, schemas)),
    }
    return {key: value for key, value in operation.items() if value}


def _parameters(route: Route, schemas: _Schemas) -> Iterator[_Part]:
    for parameter, source in route.arguments:
        if source == "rules":
            for name in ("preset", "title"):
                yield {"name": name, "in": "query", "required": False, "schema": {"type": "string"}}
        elif source in ("path", "query"):
            schema, required = schemas.of(parameter.annotation, "validation"), _is_required(parameter)
            yield {"name": parameter.name, "in": source, "required": required, "schema": schema}


def _body(route: Route, schemas: _Schemas) -> _Part | None:
    for parameter, source in route.arguments:
        if source == "upload":
            return {"required": True, "content": _TEXT}
        if source == "body":
            schema = schemas.of(parameter.annotation, "validation")
            return {"required": _is_required(parameter), "content": {JSON: {"schema": schema}}}
    return None


def _responses(route: Route, schemas: _Schemas) -> Iterator[tuple[str, _Part]]:
    returned = inspect.signature(route.function, eval_str=True).return_annotation
    kinds = get_args(returned) if get_origin(returned) in (Union, UnionType) else [returned or type(None)]
    if data := [kind for kind in kinds if kind not in (Download, Working, type(None))]:
        yield str(route.status), schemas.reply(reduce(or_, data), "Done.")
    if Download in kinds:
        yield "200", {"description": "A file.", "content": _TEXT}
    if Working in kinds:
        yield "202", schemas.reply(Working, "Not ready yet.")
    if type(None) in kinds:
        yield "204", {"description": "Done, with nothing to say."}
    if route.method == "POST" and "table_id" in route.pattern.groupindex:
        yield "409", schemas.reply(Refusal, "The table is at another step, or in no state for this.")
    for status in ("4XX", "422", "503"):
        yield status, schemas.reply(Refusal, "Refused, and nothing has changed.")


def _is_required(parameter: inspect.Parameter) -> bool:
    return parameter.default is parameter.empty
