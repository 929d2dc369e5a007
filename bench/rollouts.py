"""How much `hard` and `expert` still give away in a four-player game of Simple: `python bench/rollouts.py`.

At each close choice in `hard`'s games, every close move is played on many times over, with the luck removed.
The best-looking move owes some of its lead to noise, which gives an upper bound on what was given away.
Picking it by half of the trials and scoring it by the other half gives a lower bound.
"""

import argparse
import random
from collections.abc import Iterator

import numpy as np

from wahoo import Move, Position, Rules, bot
from wahoo.analysis.simulation.in_engine import play_out
from wahoo.analysis.simulation.plan import Plan
from wahoo.analysis.simulation.tally import mean
from wahoo.bots import back_ends, evaluator
from wahoo.bots.hole_facts import ARMS
from wahoo.bots.kernel.encoding import context_for, states_of
from wahoo.bots.kernel.records import HARD, MATCH, Array

CLOSE = 0.015  # a move that looks worse than the best by more than this is taken to be worse
PLAYERS = 4


def close_choices(dice: random.Random) -> Iterator[tuple[Position, list[Move]]]:
    """Those of one game."""
    start, bots = Position.start(Rules.preset("simple")), dict.fromkeys(range(PLAYERS), bot("hard"))
    for _, position in play_out(start, bots, dice, Plan.most_rolls)[:-1]:
        chances = [by_arm[position.turn] for by_arm in evaluator.move_chances(position)]
        by_move = zip(position.legal_moves(), chances, strict=True)
        moves = [move for move, chance in by_move if chance > max(chances) - CLOSE]
        if len(moves) > 1 and max(chances) < 1:
            yield position, moves


def played_on(position: Position, arm: int, seeds: list[int], rolls: int) -> list[float]:
    """For each seed, the chance of `arm` after `hard` has played so many rolls, minus their luck."""
    from wahoo.bots.kernel.entries import fill_chances, play_matches

    context, start, results = context_for(position.rules), states_of([position]), []
    end, no_log = np.zeros((1, 1, ARMS), np.float32), np.empty((1, 0), np.int16)
    for seed in seeds:
        match: Array = np.zeros(1, MATCH)
        match["seed"], match["levels"], match["first"], match["most_rolls"] = seed, HARD, position.turn, rolls
        play_matches(*context, start, match, True, no_log)
        fill_chances(*context, context[2]["game"][0].copy(), False, end)
        results.append(end[0, 0, arm] - match["luck"][0, arm])
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="to draw choices from")
    parser.add_argument("--choices", type=int, default=150)
    parser.add_argument("--trials", type=int, default=256)
    parser.add_argument("--rolls", type=int, default=48, help="in each trial")
    flags = parser.parse_args()
    back_ends.kernel()
    dice, levels = random.Random(1), {level: bot(level, seed=1) for level in ("hard", "expert")}
    choices = [choice for _ in range(flags.games) for choice in close_choices(dice)]
    lost: dict[str, list[tuple[float, float]]] = {level: [] for level in levels}
    for position, moves in dice.sample(choices, flags.choices):
        picks = {level: choose(position) for level, choose in levels.items()}
        moves = list(dict.fromkeys([*moves, *picks.values()]))
        seeds = [dice.getrandbits(64) for _ in range(flags.trials)]
        trials = np.array(
            [played_on(position.play(move), position.turn, seeds, flags.rolls) for move in moves]
        )
        worth, first, second = (part.mean(axis=1) for part in (trials, trials[:, ::2], trials[:, 1::2]))
        at_least = (first[second.argmax()] + second[first.argmax()]) / 2
        for level, move in picks.items():
            lost[level].append((at_least - worth[moves.index(move)], worth.max() - worth[moves.index(move)]))

    each = len(choices) / flags.games / PLAYERS
    print(f"Points given away a game, in a player's {each:.0f} close choices")
    for level, losses in lost.items():
        bounds = [mean(row.sum(), row @ row, len(row)) for row in 100 * each * np.array(losses).T]
        low, high = (f"{bound.value:.2f} ± {bound.margin:.2f}" for bound in bounds)
        print(f"{level}: at least {low}, and at most {high}")


if __name__ == "__main__":
    main()
