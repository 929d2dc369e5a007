"""The tips of a first game, each with the facts that call for it."""

from typing_extensions import TypedDict

from wahoo.engine.rules import Rules
from wahoo.service.caller import Caller
from wahoo.service.learning import words
from wahoo.service.tables import list_tables
from wahoo.tables.views.holes import board_view


class Tip(TypedDict):
    """It is due at an event of type `event` that, if there are `holes`, lands a marble in one of them."""

    topic: str
    text: str
    event: str
    holes: list[int]


async def read_tips(caller: Caller, table_id: str) -> list[Tip]:
    """Tips that are true of this table's rules. There are none once this browser has finished a game."""
    rules = (await caller.table(table_id)).house.rules
    return [] if any(game["winners"] for game in await list_tables(caller)) else tips_for(rules)


def tips_for(rules: Rules) -> list[Tip]:
    board = board_view(rules)
    capture = words.joined("A marble that is landed on goes back to its base.", words.safe_places(rules))
    tips = [Tip(topic="capture", text=capture, event="capture", holes=[])]
    if rules.arrows != "off":
        text = f"The arrows are a shortcut. {words.riding(rules)}"
        tips.append(Tip(topic="arrows", text=text, event="move", holes=board["arrows"]))
    if rules.center_entry != "off":
        text = f"The center is a shortcut. {words.into_center(rules)} {words.out_of_center(rules)}"
        tips.append(Tip(topic="center", text=text, event="move", holes=[board["center"]]))
    return tips
