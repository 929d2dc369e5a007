"""Ways to a table from another device: a link, its QR code, a short code, and a seat's private link."""

import re
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import Field
from typing_extensions import TypedDict

from wahoo.tables.commands import Message
from wahoo.tables.errors import ForbiddenError
from wahoo.web.caller import Asking, Caller
from wahoo.web.server.limits import Kind

router = APIRouter(tags=["invitations"])


class Link(TypedDict):
    """`qr` is an image as a data URL. Unless `reachable`, the link works only on the server itself."""

    url: str
    qr: str
    reachable: bool


class Invitation(Link):
    code: str


class Code(Message):
    code: str = Field(max_length=40)


class Found(TypedDict):
    id: str


@router.post("/tables/{table_id}/invitation")
async def invite(table_id: str, request: Request, caller: Asking) -> Invitation:
    """The table's link, and a short code that is good for a day from now."""
    caller.spend("slow requests")
    await caller.rooms.room(table_id)
    code = await caller.rooms.storage.write(lambda store: store.code_for(table_id))
    return {"code": code, **_link(f"/t/{table_id}", request, caller)}


@router.get("/tables/{table_id}/seats/{arm}/link")
async def seat_link(
    table_id: str, arm: Annotated[int, Path(ge=0, le=5)], request: Request, caller: Asking
) -> Link:
    """A secret link that moves one of this browser's seats to whoever opens it. It works once."""
    caller.spend("slow requests")
    table = (await caller.rooms.room(table_id)).table
    if arm not in table.arms_of(caller.visitor):
        raise ForbiddenError("Only a seat's holder can move it to another device.")
    # After the #, which browsers keep to themselves, so that no proxy logs it.
    return _link(f"/t/{table_id}#seat={arm}.{table.seats[arm].key}", request, caller)


@router.post("/join")
async def find_by_code(typed: Code, caller: Asking) -> Found:
    """The table that has a short code. Spaces and dashes in the code do not matter."""
    allowances: tuple[tuple[Kind, str], ...] = (("wrong codes", caller.address), ("all wrong codes", ""))
    # Paid first and given back if right, so that many guesses at once cannot all slip through.
    for kind, address in allowances:
        caller.limiter.spend(kind, address)
    digits = "".join(str(int(digit)) for digit in re.findall(r"\d", typed.code))
    table_id = await caller.rooms.storage.read(lambda store: store.table_with_code(digits))
    for kind, address in allowances:
        caller.limiter.give_back(kind, address)
    return {"id": table_id}


def _link(path: str, request: Request, caller: Caller) -> Link:
    import segno  # not at start-up, which should be quick

    scheme, host = request.scope["scheme"], request.headers["host"].lower()
    origin = caller.site.invitation_origin(scheme, host)
    url = (origin or f"{scheme}://{host}") + path
    qr = segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True)
    return {"url": url, "qr": qr, "reachable": origin is not None}
