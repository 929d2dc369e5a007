"""What is told when a game is won. Luck, and what might have been, wait in the review."""

from typing_extensions import TypedDict

from wahoo.analysis.coach.awards import Award, awards
from wahoo.analysis.coach.standings import SideStanding, standings
from wahoo.service.caller import Caller
from wahoo.tables.errors import NotNowError


class Ending(TypedDict):
    standings: list[SideStanding]
    awards: list[Award]


async def read_ending(caller: Caller, table_id: str) -> Ending:
    """The standings, and an award or two, of a game that has been won."""
    caller.spend("slow requests")
    table = await caller.table(table_id)
    if not table.result:
        raise NotNowError("This game has not been won yet.")
    return {
        "standings": standings(table.begun_position()),
        "awards": await caller.slowly(lambda: awards(table.game())),
    }
