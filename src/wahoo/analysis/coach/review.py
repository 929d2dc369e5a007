"""The review of a game: luck and skill, turning points and costly moves."""

from collections.abc import Callable, Generator, Sequence
from heapq import nlargest
from itertools import pairwise

from wahoo.analysis.coach import sentences
from wahoo.analysis.coach.fairness import dice_panel
from wahoo.analysis.coach.hint import hint
from wahoo.analysis.coach.ledger import Ledger, Played, ledger_of
from wahoo.analysis.coach.report import (
    VERSION,
    CostlyMove,
    Option,
    PlayerReview,
    Review,
    SideChances,
    TurningPoint,
)
from wahoo.engine.game import Game, names_by_arm
from wahoo.engine.move import Move
from wahoo.engine.position import route_of, state_of
from wahoo.engine.state import Side
from wahoo.engine.words import narration
from wahoo.engine.words.phrases import listed

MOST_TURNING_POINTS = 6
_ALWAYS_LISTED = 3
MOST_COSTLY_MOVES = 3
SMALLEST_SWING = 0.05
SMALLEST_COST = 0.01


def review(game: Game, on_progress: Callable[[float], object] = lambda share: None) -> Review:
    work = reviewing(game)
    while True:
        try:
            on_progress(next(work))
        except StopIteration as end:
            done: Review = end.value
            return done


def reviewing(game: Game) -> Generator[float, None, Review]:
    """`review` in short slices, each of which yields the share of the work that is done."""
    ledger = yield from ledger_of(game)
    names = names_by_arm(game.players)
    sides = {side: listed(names[arm] for arm in side) for side in state_of(game.start).sides()}
    accounts = {arm: ledger.account(arm) for arm in game.players}
    finished = bool(game.position.places)
    lucks = [accounts[side[0]].luck for side in sides]
    players = []
    for arm, player in game.players.items():
        account, costs = accounts[arm], _costs(ledger, arm)
        worst = nlargest(MOST_COSTLY_MOVES, costs, key=costs.__getitem__)
        costliest = [_costly_move(ledger, step, names) for step in worst if costs[step] >= SMALLEST_COST]
        sentence = sentences.about_player(player.name, account, finished, lucks, list(costs.values()))
        players.append(PlayerReview(player.name, player.level, arm, *account, sentence, costliest))
        yield 1.0
    best = max(sides, key=lambda side: accounts[side[0]].result)
    return Review(
        version=VERSION,
        title=game.title,
        finished=finished,
        steps=len(ledger.played),
        verdict=sentences.verdict(sides[best], accounts[best[0]], finished),
        players=players,
        turning_points=_turning_points(ledger, sides, names),
        sides=[
            SideChances(name, list(side), [sentences.rounded(by_arm[side[0]]) for by_arm in ledger.chances])
            for side, name in sides.items()
        ],
        dice=dice_panel(game),
    )


def _costs(ledger: Ledger, arm: int) -> dict[int, float]:
    """By step, what each of a player's choices gave up against the best move."""
    chances = [by_arm[arm] for by_arm in ledger.chances]
    return {
        step: chances[step] - chances[step + 1]
        for step, (before, _, _) in enumerate(ledger.played)
        if before.turn == arm and len(state_of(before).routes) > 1
    }


def _costly_move(ledger: Ledger, step: int, names: Sequence[str]) -> CostlyMove:
    position, played, _ = ledger.played[step]
    assert isinstance(played, Move)
    better, reason, chances = hint(position, names)

    def option(move: Move) -> Option:
        label = narration.move_label(state_of(position), route_of(position, move), names)
        return Option(str(move), label, chances[move])

    return CostlyMove(step, chances[better] - chances[played], option(played), option(better), reason)


def _turning_points(ledger: Ledger, sides: dict[Side, str], names: Sequence[str]) -> list[TurningPoint]:
    bounds = [step for step, each in enumerate(ledger.played) if not isinstance(each.step, Move)]
    bounds.append(len(ledger.played))
    spans = list(pairwise(bounds))
    swings = [
        [abs(now - then) for then, now in zip(ledger.chances[first], ledger.chances[end], strict=True)]
        for first, end in spans
    ]
    points = []
    for roll in _biggest(list(map(max, swings))):
        first, end = spans[roll]
        roller = ledger.played[first].before.turn
        # Between two sides it is one swing, best told of the one that rolled.
        side = max(sides, key=lambda side: swings[roll][side[0]] + 1e-4 * (roller in side))
        before, after = ledger.chances[first][side[0]], ledger.chances[end][side[0]]
        text = _story(ledger.played[first:end], names)
        points.append(TurningPoint(end, roller, text, sides[side], before, after))
    return points


def _biggest(swings: Sequence[float]) -> list[int]:
    """The biggest swings crowd at the end, so after the first few each is from another tenth of the game."""
    big_enough = (roll for roll, swing in enumerate(swings) if swing >= SMALLEST_SWING)
    chosen: list[int] = []
    for roll in sorted(big_enough, key=swings.__getitem__, reverse=True):
        is_apart = all(abs(roll - other) > len(swings) / 10 for other in chosen)
        if len(chosen) < (MOST_TURNING_POINTS if is_apart else _ALWAYS_LISTED):
            chosen.append(roll)
    return sorted(chosen)


def _story(roll: Sequence[Played], names: Sequence[str]) -> str:
    """`Ann rolls a 3 and moves the lead marble ahead 3, capturing Jo.`"""
    (position, dice, _), *moves = roll
    assert not isinstance(dice, Move)
    deeds = [narration.tell_roll(position.turn, dice, names).removesuffix(".")]
    for before, move, _ in moves:
        assert isinstance(move, Move)
        deeds.append(narration.move_deed(state_of(before), route_of(before, move), names))
    if not moves and not roll[-1].after.legal_moves():
        deeds.append("cannot move")
    return f"{deeds[0]}, and {', then '.join(deeds[1:])}." if deeds[1:] else f"{deeds[0]}."
