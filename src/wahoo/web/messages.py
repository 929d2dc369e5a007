"""A request and its reply, as either carrier passes them."""

from collections.abc import Mapping
from typing import NamedTuple, NewType

Query = NewType("Query", list[tuple[str, str]])  # as an argument of a route: all that the address names
# What a screen's socket closes with.
GONE, TRY_LATER = 4404, 1013


class Request(NamedTuple):
    method: str
    path: str
    query: str = ""
    body: bytes = b""


class Reply(NamedTuple):
    status: int
    body: str | bytes = b""
    media_type: str | None = None
    headers: Mapping[str, str] = {}


class RequestError(Exception):
    """A request that is refused before the service hears of it."""

    def __init__(self, status: int, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.headers = status, headers or {}
