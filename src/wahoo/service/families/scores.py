"""The scoreboard."""

import time

from typing_extensions import TypedDict

from wahoo.bots.evaluator import network_id
from wahoo.service.caller import Caller
from wahoo.service.coach.reviews import deadline, push_review
from wahoo.storage.caches import keep_score, kept_scores
from wahoo.storage.listings import Listing
from wahoo.storage.replaying import replayed
from wahoo.tables.errors import DamagedError, NotFoundError
from wahoo.tables.scoreboard import Group, Score, groups_of, score_of


class Scoreboard(TypedDict):
    """Ask again while `done` is less than `games`. `waking` is always false, and `without_luck` null."""

    groups: list[Group]
    games: int
    done: int
    waking: bool
    without_luck: str | None


async def read_scores(caller: Caller) -> Scoreboard:
    """Wins, captures, streaks and luck over this browser's won games, practice aside."""
    caller.spend("slow requests")
    storage = caller.service.storage
    games = await storage.read(lambda store: store.listings(caller.visitor))
    listings = [game for game in games if game["won_at"] is not None and not game["practice"]]
    listings.sort(key=lambda listing: listing["won_at"] or 0, reverse=True)
    kept = await storage.read(lambda store: kept_scores(store, [each["id"] for each in listings]))
    settled, until, in_time = set[str](), deadline(), True
    for listing in listings:
        table_id, stamp = listing["id"], _stamp()
        try:
            if in_time and kept.get(table_id, ("",))[0] != stamp:
                if score := await _score(caller, listing, until):
                    kept[table_id] = stamp, score
                in_time = time.monotonic() < until
        except (DamagedError, NotFoundError):
            kept.pop(table_id, None)
            settled.add(table_id)
        if kept.get(table_id, ("",))[0] == stamp:
            settled.add(table_id)
    oldest_first = [kept[each["id"]][1] for each in reversed(listings) if each["id"] in kept]
    return {
        "groups": await caller.slowly(lambda: groups_of(oldest_first)),
        "games": len(listings),
        "done": len(settled),
        "waking": False,
        "without_luck": None,
    }


async def _score(caller: Caller, listing: Listing, until: float) -> Score | None:
    """A game's score, unless its review needs more time."""
    storage = caller.service.storage
    stored = await storage.read(lambda store: store.fetch(listing["id"]))
    table = (await caller.slowly(lambda: replayed(stored))).table
    review = (await push_review(caller, table, until)).review
    if not review or not review.finished:
        return None
    lucks = {player.arm: player.luck for player in review.players}
    score = await caller.slowly(lambda: score_of(table.game(), lucks))
    await storage.write(lambda store: keep_score(store, table.id, _stamp(), score))
    return score


def _stamp() -> str:
    """A score is worked out again if its format or the network has changed."""
    return f"2 {network_id()}"
