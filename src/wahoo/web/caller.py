"""Who is asking, and what of the server they may use. The guard makes one for every request."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from wahoo.tables.live.rooms import Rooms
from wahoo.tables.table import Visitor
from wahoo.web.server.addresses import Site
from wahoo.web.server.limits import Kind, Limiter


@dataclass(frozen=True, slots=True)
class Caller:
    visitor: Visitor
    address: str
    rooms: Rooms
    limiter: Limiter
    site: Site

    def spend(self, kind: Kind) -> None:
        self.limiter.spend(kind, self.address)


async def _caller(connection: HTTPConnection) -> Caller:
    caller: Caller = connection.scope["caller"]
    return caller


Asking = Annotated[Caller, Depends(_caller)]


async def _spend_slow_request(caller: Asking) -> None:
    caller.spend("slow requests")


SLOW_REQUEST = Depends(_spend_slow_request)
