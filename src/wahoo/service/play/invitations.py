"""Ways to a table from another device: a link, its QR code, and a short code."""

import re

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.engine.rules import HouseRules
from wahoo.formats.house_rules import write_query
from wahoo.service.caller import Caller
from wahoo.tables.errors import NotNowError
from wahoo.tables.play.commands import Message
from wahoo.tables.views.people import waiting_view


class Link(TypedDict):
    """`qr` is an image as a data URL. Unless `reachable`, the link works only on the server itself."""

    url: str
    qr: str
    reachable: bool


class Invitation(Link):
    """Only a server has short codes."""

    code: str | None


class Nudge(TypedDict):
    text: str
    url: str
    reachable: bool


class Code(Message):
    code: str = Field(max_length=40)


class Found(TypedDict):
    id: str


async def invite(caller: Caller, table_id: str) -> Invitation:
    """The table's link, and a short code that is good for a day from now."""
    caller.spend("slow requests")
    await caller.table(table_id)
    storage = caller.service.storage
    await storage.publish(table_id)
    code = (
        await storage.write(lambda store: store.code_for(table_id))
        if "server" in caller.service.can
        else None
    )
    return {"code": code, **await link_to(caller, f"/t/{table_id}")}


async def nudge(caller: Caller, table_id: str) -> Nudge:
    """A message to send to whoever the table is waiting for, with its link."""
    table, origin = await caller.table(table_id), caller.origin()
    waiting = waiting_view(table, (), ())
    if not waiting:
        raise NotNowError("The table is not waiting for anyone.")
    news = "we are waiting for you in Wahoo!" if table.turn is None else "it's your turn in Wahoo!"
    text = f"{'Hello' if waiting['arm'] is None else table.names[waiting['arm']]}, {news}"
    return {"text": text, "url": f"{origin.url}/t/{table_id}", "reachable": origin.reachable}


async def find_by_code(caller: Caller, typed: Code) -> Found:
    """The current game of the evening that has a short code. Spaces and dashes do not matter."""
    # Paid first and given back if right, so that many guesses at once cannot all slip through.
    caller.spend("wrong codes")
    digits = "".join(str(int(digit)) for digit in re.findall(r"\d", typed.code))
    table_id = await caller.service.storage.read(lambda store: store.table_with_code(digits))
    caller.give_back("wrong codes")
    return {"id": table_id}


async def link_to_rules(caller: Caller, house: HouseRules) -> Link:
    """A link that carries a rule set. Any option may be given in the query."""
    caller.spend("slow requests")
    return await link_to(caller, f"/family/rules?{write_query(house)}")


async def link_to(caller: Caller, path: str) -> Link:
    origin = caller.origin()
    qr = await caller.slowly(lambda: _qr_code(origin.url + path))
    return {"url": origin.url + path, "qr": qr, "reachable": origin.reachable}


def _qr_code(url: str) -> str:
    import segno  # not at start-up, which should be quick

    return segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True)
