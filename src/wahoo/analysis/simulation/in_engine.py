"""Games played by the engine in plain Python: with a user's own bot, or where there is no Numba."""

import random
import sys
import warnings
from collections import Counter
from collections.abc import Mapping
from contextlib import redirect_stdout

from wahoo.analysis.simulation.plan import Plan
from wahoo.analysis.simulation.tally import Tally
from wahoo.bots.evaluator import luck_of
from wahoo.bots.levels import LEVELS, Bot, bot
from wahoo.bots.own_bots import load_bot
from wahoo.engine.game import Step
from wahoo.engine.move import Move
from wahoo.engine.position import Position, opening, state_of

# Whoever asks for a simulation is told once how far expert looks, and not by every process.
warnings.filterwarnings("ignore", category=UserWarning, module=__name__)


def play_games(plan: Plan, games: range) -> tuple[Tally, list[str]]:
    """Their tally and, if the plan keeps them, their records."""
    tally, records = Tally(), []
    for game in games:
        arms, first = plan.arms_in(game), plan.first_player(game)
        chance = random.Random(f"{plan.seed} {game}")
        bots = {
            arm: bot(name, chance.getrandbits(64)) if name in LEVELS else load_bot(name)
            for arm, name in zip(arms, plan.players, strict=True)
        }
        start = opening(plan.rules, arms, arms[first])
        if set(plan.players) <= set(LEVELS):
            history = play_out(start, bots, chance, plan.most_rolls)
        else:
            random.seed(chance.getrandbits(64))  # for bots that use it
            with redirect_stdout(sys.stderr):  # what they print must not spoil the report
                history = play_out(start, bots, chance, plan.most_rolls)
        if not history[-1][1].places:
            tally.given_up[plan.most_rolls] += 1
            continue
        tally += _count(plan, game, start, history)
        if plan.keep_records:
            records.append(plan.record(game, (step for step, _ in history)))
    return tally, records


def play_out(
    position: Position, bots: Mapping[int, Bot], dice: random.Random, most_rolls: int
) -> list[tuple[Step, Position]]:
    """Each step to the win or the last of `most_rolls`, with the position after it."""
    history: list[tuple[Step, Position]] = []
    step: Step
    while not position.places:
        if moves := position.legal_moves():
            step = moves[0] if len(moves) == 1 else bots[position.turn](position)
            position = position.play(step)
        elif not most_rolls:
            break
        else:
            most_rolls -= 1
            step = tuple(dice.randint(1, 6) for _ in range(position.rules.dice))
            position = position.roll(*step)
        history.append((step, position))
    return history


def _count(plan: Plan, game: int, start: Position, history: list[tuple[Step, Position]]) -> Tally:
    arms, first = plan.arms_in(game), plan.first_player(game)
    befores, (_, end) = [start, *(after for _, after in history)], history[-1]
    winners = [player for player, arm in enumerate(arms) if arm in end.places[0]]
    tally = Tally(
        lengths=Counter([sum(not isinstance(step, Move) for step, _ in history)]),
        wins=Counter(winners),
        wins_by_order=Counter((player - first) % len(arms) for player in winners),
        captures=Counter(
            arms.index(before.turn)
            for before, (_, after) in zip(befores, history, strict=False)
            for event in state_of(after).events
            if event.kind == "capture" and event.arm not in state_of(before).side(before.turn)
        ),
    )
    if plan.weigh_luck:
        rolled = [
            (at, step) for at, (step, _) in zip(befores, history, strict=False) if isinstance(step, tuple)
        ]
        luck = list(map(sum, zip(*luck_of(rolled), strict=True)))
        for player, arm in enumerate(arms):
            tally.merit[player] = round(1e6 * ((player in winners) - luck[arm]))
            tally.merit_squares[player] = tally.merit[player] ** 2
    return tally
