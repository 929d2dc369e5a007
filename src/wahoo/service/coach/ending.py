"""What is told when a game is won."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.analysis.coach.awards import Award, awards
from wahoo.analysis.coach.report import DecisiveRoll
from wahoo.analysis.coach.review import told
from wahoo.analysis.coach.standings import SideStanding, standings
from wahoo.service.caller import Caller
from wahoo.service.coach.reviews import ask_for_review
from wahoo.tables.errors import NotNowError


class Ending(TypedDict):
    """Until the review is `ready`, there is no `turning_point` and there are no `puzzles`.

    `puzzles` counts the costly moves of the people who played at this browser.
    """

    standings: list[SideStanding]
    awards: list[Award]
    turning_point: DecisiveRoll | None
    puzzles: int
    ready: bool


async def read_ending(
    caller: Caller,
    table_id: str,
    wait: Annotated[bool, Field(description="Whether to work on the review for a moment first.")] = False,
) -> Ending:
    """The standings, an award or two, and the turning point of a game that has been won."""
    table = await caller.table(table_id)
    if not table.result:
        raise NotNowError("This game has not been won yet.")
    if wait:
        found = (await ask_for_review(caller, table)).findings
    else:
        caller.spend("slow requests")
        work = caller.service.reviews.find(table_id)
        found = work.review if work and work.review and work.step >= table.step else None
    review = told(found) if found else None
    own_arms = table.arms_played_by(await caller.who())
    mine = [player for player in review.players if player.arm in own_arms] if review else []
    return {
        "standings": standings(table.begun_position()),
        "awards": await caller.slowly(lambda: awards(table.game())),
        "turning_point": review.decisive_roll if review else None,
        "puzzles": sum(len(player.costliest) for player in mine if not player.level),
        "ready": review is not None,
    }
