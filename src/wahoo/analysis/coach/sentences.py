"""Chances in words that a child follows. A point is one chance in a hundred."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wahoo.analysis.coach.ledger import Account

EVEN_LUCK = 0.05
COSTLY = 0.025  # what rounds to three points
_SLIPS = ((1e-6, "not a single slip"), (0.01, "hardly a slip"), (0.08, "only small slips"))


def percent(chance: float) -> str:
    """`41%`. Only what is certain is 0% or 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def rounded(chance: float) -> float:
    """To three places, but never to a certainty."""
    return chance if chance in (0, 1) else min(max(round(chance, 3), 0.001), 0.999)


def about_player(
    name: str, account: Account, finished: bool, lucks: Sequence[float], costs: Sequence[float]
) -> str:
    """`lucks` are every side's, and `costs` are those of this player's choices."""
    story = f"{_luck(account.luck, lucks)} and {_skill(costs)}"
    if not finished:
        return f"So far, {name} has had {story}."
    return f"{name} {'won' if account.result else 'lost'}, with {story}."


def verdict(side: str, account: Account, finished: bool) -> str:
    """Whether the dice or the moves did more for the side that won or is ahead."""
    dice, moves = account.luck, account.own_moves + account.other_moves
    so_far, done = ("", "did") if finished else (", so far", "have done")
    if not finished and max(dice, moves) < EVEN_LUCK:
        return "Too close to tell. Neither the dice nor the moves have put anyone far ahead."
    if moves < dice / 2:
        return f"Mostly luck{so_far}. The dice {done} more for {side} than anyone's choice of moves."
    if dice < moves / 2:
        return f"Mostly skill{so_far}. Better moves {done} more for {side} than the dice."
    helped = "both helped" if finished else "have both helped"
    return f"Luck and skill together{so_far}. Good dice and better moves {helped} {side}."


def _luck(luck: float, lucks: Sequence[float]) -> str:
    if abs(luck) < EVEN_LUCK:
        return "even luck"
    if len(lucks) > 2 and luck == (max(lucks) if luck > 0 else min(lucks)):
        return f"the {'best' if luck > 0 else 'worst'} luck at the table"
    return "good luck" if luck > 0 else "bad luck"


def _skill(costs: Sequence[float]) -> str:
    if not costs:
        return "no choices to make"
    if costly := sum(cost >= COSTLY for cost in costs):
        return "one costly move" if costly == 1 else f"{costly} costly moves"
    return next((words for most, words in _SLIPS if sum(costs) < most), "small slips that added up")
