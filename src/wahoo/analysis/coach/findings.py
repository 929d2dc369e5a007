"""What a review finds, before it is put into words for whoever asks. This is the slow part."""

from collections.abc import Collection, Generator, Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import NamedTuple

from wahoo.analysis.coach.fairness import DicePanel, dice_panel
from wahoo.analysis.coach.hint import move_shares, reason_for
from wahoo.analysis.coach.ledger import Ledger
from wahoo.analysis.coach.points import ONE_POINT, Account, Share, points_lost, shares
from wahoo.analysis.coach.report import CostlyMove, Option
from wahoo.analysis.coach.swings import Chart, Swing, biggest_swings, turning_point
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.players import Player, names_by_arm
from wahoo.engine.position import route_of, state_of
from wahoo.engine.state import Side
from wahoo.engine.words import narration

MOST_COSTLY_MOVES = 3
_CHART_SLICE = 256


class Conduct(NamedTuple):
    """How one player did. `seat` is their `account` with any stand-in's moves counted as the seat's own."""

    account: Account
    seat: Account
    costs: list[float]  # of each real choice that they made themselves
    costliest: list[CostlyMove]
    had_stand_in: bool


@dataclass(frozen=True)
class Findings:
    """`best` is the side that won or, if the game is not `finished`, has the best chance."""

    title: str
    players: Mapping[int, Player]
    finished: bool
    steps: int
    chart: Chart
    best: Side
    conduct: Mapping[int, Conduct]
    swings: list[Swing]
    turning_point: Swing | None
    dice: DicePanel


def finding(game: Game, ledger: Ledger, stood_in: Collection[int] = ()) -> Generator[float, None, Findings]:
    """In short slices, from as much of the ledger as there is. It yields the share that is done.

    `stood_in` are the steps that the computer took for a person.
    """
    yield from ledger.follow(game.steps)
    start, conduct = state_of(game.start), {}
    chart = yield from _chart(ledger, start.sides())
    for arm in game.players:
        line = chart[start.side(arm)]
        conduct[arm] = yield from _conduct(ledger, arm, line, names_by_arm(game.players), stood_in)
    best = max(chart, key=lambda side: chart[side][-1])
    yield 1.0
    return Findings(
        title=game.title,
        players=dict(game.players),
        finished=bool(game.position.places),
        steps=len(ledger.steps),
        chart=chart,
        best=best,
        conduct=conduct,
        swings=biggest_swings(ledger, chart),
        turning_point=turning_point(ledger, chart, best),
        dice=dice_panel(game),
    )


def _chart(ledger: Ledger, sides: Sequence[Side]) -> Generator[float, None, Chart]:
    chart: dict[Side, list[Share]] = {side: [] for side in sides}
    for taken in range(len(ledger.steps) + 1):
        for side, share in shares(ledger.chances(taken), sides).items():
            chart[side].append(share)
        if taken % _CHART_SLICE == 0:
            yield 1.0
    return chart


def _conduct(
    ledger: Ledger, arm: int, line: Sequence[Share], names: Sequence[str], stood_in: Collection[int]
) -> Generator[float, None, Conduct]:
    choices = [step for step, actor in enumerate(ledger.actors) if actor == arm and ledger.choices[step]]
    costs = {step: line[step].chance - line[step + 1].chance for step in choices if step not in stood_in}
    costliest = []
    for step in nlargest(MOST_COSTLY_MOVES, costs, key=costs.__getitem__):
        if costs[step] >= ONE_POINT:
            costliest.append(_costly_move(ledger, step, line[step], line[step + 1], names))
            yield 1.0
    account, seat = ledger.account(arm, stood_in), ledger.account(arm)
    return Conduct(account, seat, list(costs.values()), costliest, len(costs) < len(choices))


def _costly_move(ledger: Ledger, step: int, best: Share, got: Share, names: Sequence[str]) -> CostlyMove:
    position, played = ledger.position_after(step), ledger.steps[step]
    assert isinstance(played, Move)
    by_move = move_shares(position)
    better, cost = max(by_move, key=by_move.__getitem__), best.chance - got.chance

    def option(move: Move, share: Share) -> Option:
        label = narration.move_label(state_of(position), route_of(position, move), names)
        return Option(str(move), label, share.chance, str(share))

    reason = reason_for(position, better, [played], names)
    return CostlyMove(step, cost, option(played, got), option(better, best), reason, points_lost(cost))
