"""The tips of a first game, each with the facts that call for it."""

from typing_extensions import TypedDict

from wahoo.engine.idle_options import uses_center
from wahoo.engine.phrases import faces_in_words, sentence
from wahoo.engine.rules import Rules
from wahoo.service.caller import Caller
from wahoo.tables.views.holes import board_view


class Tip(TypedDict):
    """It is due at an event of type `event` that, if there are `holes`, lands a marble in one of them."""

    topic: str
    text: str
    event: str
    holes: list[int]


async def read_tips(caller: Caller, table_id: str) -> list[Tip]:
    """Tips that are true of this table's rules. There are none once this person has finished a game."""
    rules = (await caller.table(table_id)).house.rules
    home = (await caller.homes())[0]
    played = (
        each.person for result in home.family.results.values() if result.table for each in result.players
    )
    return [] if any(home.family.person(each) is home.me for each in played) else tips_for(rules)


def tips_for(rules: Rules) -> list[Tip]:
    """Each fits on two lines of a phone."""
    board = board_view(rules)
    safe = {"start": " Your own start is safe.", "corners": " Corners are safe."}.get(rules.safe_holes, "")
    tips = [
        Tip(topic="capture", text=f"Land on a marble to send it to base.{safe}", event="capture", holes=[])
    ]
    if rules.arrows != "off":
        when = " next turn" if rules.arrows == "next-turn" else ""
        corner = "your first corner" if rules.ride_from == "first-corner" else "a corner"
        text = f"Land on {corner}, and you can ride its arrow{when}."
        tips.append(Tip(topic="arrows", text=text, event="move", holes=board["arrows"]))
    if uses_center(rules):
        entry = (
            "Stop one past a corner to enter"
            if rules.center_entry == "end-of-turn"
            else "An exact roll enters"
        )
        text = f"{entry} the center. {sentence(faces_in_words(rules.center_exit_on) + ' gets you out')}"
        tips.append(Tip(topic="center", text=text, event="move", holes=[board["center"]]))
    return tips
