"""The scoreboard."""

import time
import zlib
from functools import cache
from importlib.resources import files

from fastapi import APIRouter
from typing_extensions import TypedDict

from wahoo import bots
from wahoo.tables.errors import DamagedError, NotFoundError
from wahoo.tables.storage import scores
from wahoo.tables.storage.scores import Group, Score
from wahoo.tables.storage.store import Listing
from wahoo.web.caller import SLOW_REQUEST, Asking, Caller
from wahoo.web.coach_desk import PATIENCE_S, at_desk, is_waking, push_review

router = APIRouter()


class Scoreboard(TypedDict):
    """Ask again while `done` is less than `games`. `without_luck` says why luck cannot be measured here."""

    groups: list[Group]
    games: int
    done: int
    waking: bool
    without_luck: str | None


@router.get("/scores", dependencies=[SLOW_REQUEST])
async def read_scores(caller: Asking) -> Scoreboard:
    """Wins, captures, streaks and luck over this browser's won games, practice aside."""
    storage = caller.rooms.storage
    listings = [*filter(scores.counts, await storage.read(lambda store: store.listings(caller.visitor)))]
    kept = await storage.read(lambda store: scores.kept_scores(store, [each["id"] for each in listings]))
    settled, with_luck, until = set[str](), bots.is_warm(), time.monotonic() + PATIENCE_S
    in_time = True
    for listing in listings:
        table_id, best_stamp = listing["id"], _stamp(listing, with_luck=not bots.unavailable_reason())
        stamp = _stamp(listing, with_luck)
        try:
            if in_time and kept.get(table_id, ("",))[0] not in (stamp, best_stamp):
                if score := await _score(listing, stamp, with_luck, caller, until):
                    kept[table_id] = stamp, score
                in_time = time.monotonic() < until
        except (DamagedError, NotFoundError):
            kept.pop(table_id, None)
            settled.add(table_id)
        if kept.get(table_id, ("",))[0] == best_stamp:
            settled.add(table_id)
    oldest_first = [kept[each["id"]][1] for each in reversed(listings) if each["id"] in kept]
    return {
        "groups": await at_desk(lambda: scores.groups_of(oldest_first)),
        "games": len(listings),
        "done": len(settled),
        "waking": len(settled) < len(listings) and is_waking(),
        "without_luck": bots.unavailable_reason(),
    }


async def _score(listing: Listing, stamp: str, with_luck: bool, caller: Caller, until: float) -> Score | None:
    """A game's score, unless its review needs more time."""
    storage, lucks = caller.rooms.storage, {}
    table = (await storage.read(lambda store: store.load(listing["id"]))).table
    if not table.position or not table.position.places:
        raise NotFoundError  # the winning move has just been taken back
    if with_luck:
        review = (await push_review(table, until)).review
        if not review or not review.finished:
            return None
        lucks = {player.arm: player.luck for player in review.players}
    score = await at_desk(lambda: scores.score_of(table.game(), lucks))
    await storage.write(lambda store: scores.keep_score(store, table.id, stamp, score))
    return score


def _stamp(listing: Listing, with_luck: bool) -> str:
    """A score is worked out again if its game, its format or the network has changed."""
    return f"1 {listing['updated']} {_network() if with_luck else 'no luck'}"


@cache
def _network() -> int:
    return zlib.crc32(files("wahoo.bots").joinpath("weights.npz").read_bytes())
