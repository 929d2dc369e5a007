"""The review of a game: luck and skill, turning points and costly moves."""

from collections.abc import Callable, Generator, Mapping, Sequence
from heapq import nlargest

from wahoo.analysis.coach import sentences
from wahoo.analysis.coach.fairness import dice_panel
from wahoo.analysis.coach.hint import move_shares, reason_for
from wahoo.analysis.coach.ledger import Ledger
from wahoo.analysis.coach.points import ONE_POINT, Share, points_lost, shares, to_three_places
from wahoo.analysis.coach.report import VERSION, CostlyMove, Option, PlayerReview, Review, SideChances
from wahoo.analysis.coach.turning_points import decisive_roll, turning_points
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.phrases import listed
from wahoo.engine.players import names_by_arm
from wahoo.engine.position import route_of, state_of
from wahoo.engine.state import Side
from wahoo.engine.words import narration

MOST_COSTLY_MOVES = 3
_CHART_SLICE = 256


def review(game: Game, on_progress: Callable[[float], object] = lambda share: None) -> Review:
    work = reviewing(game, Ledger(game.start))
    while True:
        try:
            on_progress(next(work))
        except StopIteration as end:
            done: Review = end.value
            return done


def reviewing(game: Game, ledger: Ledger) -> Generator[float, None, Review]:
    """`review` in short slices, from as much of the ledger as there is. It yields the share that is done."""
    yield from ledger.follow(game.steps)
    names, sides = names_by_arm(game.players), state_of(game.start).sides()
    titles = {side: listed(names[arm] for arm in side) for side in sides}
    chart = yield from _chart(ledger, sides)
    finished = bool(game.position.places)
    accounts = {arm: ledger.account(arm) for arm in game.players}
    points = {arm: account.in_points() for arm, account in accounts.items()}

    players = []
    for arm, player in game.players.items():
        side = state_of(game.start).side(arm)
        costliest, skill = yield from _choices(ledger, arm, chart[side], names)
        luck = sentences.luck_in_words(
            points[arm].luck, [points[each[0]].luck for each in sides if each != side]
        )
        sentence = sentences.about_player(names[arm], points[arm], finished, luck, skill)
        players.append(
            PlayerReview(names[arm], player.level, arm, *accounts[arm], sentence, costliest, points[arm])
        )

    best = max(sides, key=lambda side: chart[side][-1].chance)
    answer, grounds = sentences.verdict(titles[best], best, sides, points, finished)
    decisive = decisive_roll(ledger, chart, best, names)
    turn = f"The turning point: {decisive.text}" if decisive else "No one roll stands out as a turning point."
    yield 1.0
    return Review(
        version=VERSION,
        title=game.title,
        finished=finished,
        steps=len(ledger.steps),
        verdict=f"{answer} {grounds}",
        players=players,
        turning_points=turning_points(ledger, chart, names),
        sides=[_side_chances(titles[side], side, chart[side]) for side in sides],
        dice=dice_panel(game),
        answer=answer,
        summary=[sentences.about_result(titles[best], best, chart[best], finished), grounds, turn],
        decisive_roll=decisive,
    )


def _chart(ledger: Ledger, sides: Sequence[Side]) -> Generator[float, None, Mapping[Side, list[Share]]]:
    chart: dict[Side, list[Share]] = {side: [] for side in sides}
    for taken in range(len(ledger.steps) + 1):
        for side, share in shares(ledger.chances(taken), sides).items():
            chart[side].append(share)
        if taken % _CHART_SLICE == 0:
            yield 1.0
    return chart


def _side_chances(name: str, side: Side, line: Sequence[Share]) -> SideChances:
    chances = [to_three_places(share.chance) for share in line]
    return SideChances(name, list(side), chances, list(map(str, line)), sentences.about_line(name, line))


def _choices(
    ledger: Ledger, arm: int, line: Sequence[Share], names: Sequence[str]
) -> Generator[float, None, tuple[list[CostlyMove], str]]:
    """A player's costliest moves, and a phrase for how they played."""
    costs = {
        step: line[step].chance - line[step + 1].chance
        for step, actor in enumerate(ledger.actors)
        if actor == arm and ledger.choices[step]
    }
    costliest = []
    for step in nlargest(MOST_COSTLY_MOVES, costs, key=costs.__getitem__):
        if costs[step] >= ONE_POINT:
            costliest.append(_costly_move(ledger, step, line[step], line[step + 1], names))
            yield 1.0
    costly = sum(points_lost(cost) >= sentences.COSTLY for cost in costs.values())
    return costliest, sentences.skill_in_words(len(costs), costly, sum(costs.values()))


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
