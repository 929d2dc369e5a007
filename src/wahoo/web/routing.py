"""A route leads an address to a function. Its signature says where in the request each argument is."""

import inspect
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin
from urllib.parse import parse_qsl

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from wahoo.engine.rules import HouseRules
from wahoo.formats.house_rules import read_query
from wahoo.service.caller import Ability, Caller
from wahoo.service.replies import Download, Working
from wahoo.service.rules.rule_sets import rules_in_force
from wahoo.tables.play.commands import Message
from wahoo.web.messages import Query, Reply, Request, RequestError

JSON = "application/json"
_BESIDE_RULES = ("table", "paper", "dedication")  # one form on the paper pages sends these to several routes


class Argument(NamedTuple):
    """A `Message` is the body, `bytes` are an upload, and `HouseRules` are the query's or the family's."""

    parameter: inspect.Parameter
    source: Literal["path", "query", "body", "upload", "rules", "whole query"]


@dataclass(frozen=True)
class Route:
    """`function` takes a `Caller` first. It exists only where the service can do what it `needs`."""

    method: str
    path: str
    function: Callable[..., Awaitable[object]]
    status: int = 200
    needs: Ability | None = None

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(self.path)))

    @cached_property
    def arguments(self) -> list[Argument]:
        _, *parameters = inspect.signature(self.function, eval_str=True).parameters.values()
        return [self._argument(parameter) for parameter in parameters]

    @cached_property
    def _checkers(self) -> dict[str, TypeAdapter[Any]]:
        return {
            parameter.name: TypeAdapter(parameter.annotation)
            for parameter, source in self.arguments
            if source in ("path", "query", "body")
        }

    def prepare(self) -> None:
        """Does now what its first request would."""
        _ = self._checkers

    async def follow(self, caller: Caller, request: Request, in_path: dict[str, str]) -> Reply:
        named = dict(parse_qsl(request.query, keep_blank_values=True)) | in_path
        values = {each.parameter.name: self._value(each, request, named) for each in self.arguments}
        for parameter, source in self.arguments:
            if source == "rules" and parameter.annotation is HouseRules and not values[parameter.name]:
                values[parameter.name] = await rules_in_force(caller)
        return self._reply(await self.function(caller, **values))

    def _argument(self, parameter: inspect.Parameter) -> Argument:
        if parameter.name in self.pattern.groupindex:
            return Argument(parameter, "path")
        if parameter.annotation is bytes:
            return Argument(parameter, "upload")
        if parameter.annotation is Query:
            return Argument(parameter, "whole query")
        if parameter.annotation in (HouseRules, HouseRules | None):
            return Argument(parameter, "rules")
        return Argument(parameter, "body" if _is_message(parameter.annotation) else "query")

    def _value(self, argument: Argument, request: Request, named: dict[str, str]) -> object:
        (parameter, source), name = argument, argument.parameter.name
        if source == "upload":
            return request.body
        if source == "whole query":
            return parse_qsl(request.query, keep_blank_values=True)
        if source == "rules":
            others = {*_BESIDE_RULES, *self._checkers}
            pairs = parse_qsl(request.query, keep_blank_values=True)
            return read_query(pair for pair in pairs if pair[0] not in others)
        try:
            if source == "body":
                return self._checkers[name].validate_json(_json_text(request.body))
            if name in named:
                return self._checkers[name].validate_python(named[name])
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "body" if source == "body" else f"{source}.{name}"
            raise RequestError(422, f"{where[:80]}: {first['msg'][:300]}.") from None
        if parameter.default is parameter.empty:
            raise RequestError(422, f"query.{name}: Field required.")
        return parameter.default

    def _reply(self, result: object) -> Reply:
        match result:
            case Reply():
                return result
            case None:
                return Reply(204)
            case Download(name, content, media_type):
                return Reply(
                    200, content, media_type, {"Content-Disposition": f'attachment; filename="{name}"'}
                )
            case _:
                return Reply(202 if isinstance(result, Working) else self.status, to_json(result), JSON)


def _json_text(body: bytes) -> str:
    """Windows tools send JSON with a byte-order mark, or as UTF-16."""
    try:
        return body.decode(json.detect_encoding(body))
    except UnicodeError:
        raise RequestError(422, "body: This is not JSON in UTF-8.") from None


def _is_message(kind: Any) -> bool:
    """A message, or a union of them."""
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    return all(isinstance(each, type) and issubclass(each, Message) for each in get_args(kind) or [kind])
