"""How well the computer players play, how true their chances are, and how long they think.

    python bench/strength.py ladder                     each level against the one below, under many rules
    python bench/strength.py versus MODULE:FUNCTION     a level against three of any other bot
    python bench/strength.py uncompiled                 expert as it plays without the kernel, against hard
    python bench/strength.py calibration                chances against what then happens
    python bench/strength.py thinking                   the time for a choice, compiled and plain

Each fails if its figure misses the mark that it prints. Tables are in Markdown.
"""

import argparse
import math
import os
import random
import re
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wahoo import Move, Position, Rules, WahooError, bot
from wahoo.analysis.simulation.in_engine import play_out
from wahoo.analysis.simulation.jobs import simulate
from wahoo.analysis.simulation.plan import Plan
from wahoo.analysis.simulation.tally import Z_95, Figure, Tally
from wahoo.bots import back_ends, evaluator, plain
from wahoo.bots.levels import level_named
from wahoo.bots.mixes import held_out_mixes
from wahoo.bots.own_bots import player_named
from wahoo.engine.players import default_arms
from wahoo.engine.rules import PRESETS, side_of


class Setting(NamedTuple):
    group: str
    name: str
    rules: Rules
    players: int

    @property
    def sides(self) -> int:
        return self.players // len(side_of(self.rules, 0))


# Boards that training has never played on: a preset, its players, and what is changed.
OTHER_BOARDS: list[tuple[str, int, dict[str, object]]] = [
    ("classic", 4, {"arm_holes": 16}),
    ("classic", 2, {"start_after_door": 1}),
    ("classic", 4, {"ride_from": "first-corner"}),
    ("classic", 6, {"arms": 6, "arm_holes": 18, "start_after_door": 3, "ride_from": "first-corner"}),
    ("simple", 4, {"arm_holes": 12, "start_after_door": 1}),
    ("simple", 2, {"arm_holes": 18}),
    ("simple", 4, {"start_after_door": 3, "backward_four": True, "partners": True}),
    ("fire-station", 4, {"arm_holes": 16, "start_after_door": 3}),
    ("fire-station", 2, {"arm_holes": 18, "start_after_door": 1}),
]


def settings() -> Iterator[Setting]:
    for name, preset in PRESETS.items():
        yield Setting(preset.title, f"{preset.title}, 2 players", preset.rules, 2)
        yield Setting(preset.title, f"{preset.title}, 4 players", preset.rules, 4)
        yield Setting(preset.title, f"{preset.title}, 2 pairs", Rules.preset(name, partners=True), 4)
        yield Setting(preset.title, f"{preset.title}, 6 players", Rules.preset(name, arms=6), 6)
    for number, (rules, players) in enumerate(held_out_mixes(), 1):
        side = len(side_of(rules, 0))
        who = f"{players // side} {('players', 'pairs', 'teams')[side - 1]}"
        name = f"Mix {number}, {who}, {'two dice' if rules.dice == 2 else 'one die'}"
        yield Setting("Mixes 1 to 10" if number <= 10 else "Mixes 11 to 20", name, rules, players)
    for name, players, changes in OTHER_BOARDS:
        changed = ", ".join(f"{option} {value}" for option, value in changes.items())
        title = f"{PRESETS[name].title}, {changed}, {players} players"
        yield Setting("Other boards", title, Rules.preset(name, **changes), players)


def chosen(flags: argparse.Namespace) -> list[Setting]:
    return [setting for setting in settings() if re.search(flags.only, f"{setting.group}: {setting.name}")]


def challenge(
    setting: Setting, player: str, others: str, games: int, flags: argparse.Namespace, luck: bool
) -> Tally:
    """One side of `player` against sides of `others`, on dice that no other match has seen."""
    players = tuple(others if seat % setting.sides else player for seat in range(setting.players))
    arms = tuple(default_arms(setting.rules, setting.players))
    seed = random.Random(f"{flags.seed} {setting.name} {player}").getrandbits(62)
    return simulate(Plan(setting.rules, arms, players, seed, weigh_luck=luck), games, flags.jobs)


def percent(rate: Figure) -> str:
    return f"{100 * rate.value:.1f} ± {100 * rate.margin:.1f}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    print("|" + "---|" * len(cells))


def ladder(flags: argparse.Namespace) -> bool:
    """Each rung must be above par by more than its interval, and expert must not be below it."""
    heading("Rules", "Par", "easy v random", "medium v easy", "hard v medium", "expert v hard")
    holds, edges = True, []
    for setting in chosen(flags):
        par = 1 / setting.sides
        rungs = [
            challenge(setting, player, others, flags.games, flags, luck=False).win_rate(0)
            for player, others in (("easy", "random"), ("medium", "easy"), ("hard", "medium"))
        ]
        top = challenge(
            setting, "expert", "hard", flags.expert_games, flags, luck=True
        ).win_rate_without_luck(0)
        holds &= all(rung.low > par for rung in rungs) and top.high >= par
        edges.append((top.value - par, top.margin))
        row(setting.name, f"{100 * par:.1f}", *map(percent, [*rungs, top]))
    return mean_edge(edges) > 0 and holds


def mean_edge(edges: list[tuple[float, float]]) -> float:
    edge, margin = sum(edge for edge, _ in edges), math.hypot(*(margin for _, margin in edges))
    print(f"\nOn average expert is {100 * edge / len(edges):.2f} ± {100 * margin / len(edges):.2f} over par.")
    return edge


def plain_expert(position: Position) -> Move:
    return position.legal_moves()[plain.searched_move(position, 0)]


def uncompiled(flags: argparse.Namespace) -> bool:
    """With the luck removed, it must not be below par under any rules, and must be above it on average."""
    heading("Rules", "Par", "Plain expert v hard")
    edges = []
    for setting in chosen(flags):
        tally = challenge(setting, "bench.strength:plain_expert", "hard", flags.games, flags, luck=True)
        rate = tally.win_rate_without_luck(0)
        edges.append((rate.value - 1 / setting.sides, rate.margin))
        row(setting.name, f"{100 / setting.sides:.1f}", percent(rate))
    return mean_edge(edges) > 0 and all(edge + margin >= 0 for edge, margin in edges)


def versus(flags: argparse.Namespace) -> bool:
    setting = Setting("", "versus", Rules.preset("simple"), 4)
    tally = challenge(
        setting, level_named(flags.level), player_named(flags.opponent), flags.games, flags, luck=True
    )
    print(f"{flags.level} against three of {flags.opponent} in {tally.games:,} games (par 25, mark 26)")
    print(f"won {percent(tally.win_rate(0))}%; with luck removed, {percent(tally.win_rate_without_luck(0))}%")
    return tally.win_rate(0).value >= 0.26


def calibration(flags: argparse.Namespace) -> bool:
    """In hard's games against itself, each tenth of the range must be within 3 points."""
    groups = list(dict.fromkeys(setting.group for setting in settings()))
    with ProcessPoolExecutor(flags.jobs) as pool:
        measured = list(pool.map(partial(predictions, games=flags.games, seed=flags.seed), groups))
    together = np.concatenate([sums for sums, _ in measured])
    columns = [gaps(together, 1), gaps(together, 2), *(gaps(sums, 2) for sums, _ in measured)]
    heading("Predicted", "All, with luck", "All", *groups)
    for tenth, figures in enumerate(zip(*columns, strict=True)):
        row(f"{10 * tenth}-{10 * tenth + 10}%", *map(percent, figures))
    drifts = (f"{group} {100 * drift:.2f}" for group, (_, drift) in zip(groups, measured, strict=True))
    print("\nWon minus predicted, in points (mark 3), with luck removed but for the first column.")
    print(f"Mean drift a roll: {', '.join(drifts)}.")
    return all(abs(gap.value) <= 0.03 for column in columns[1:] for gap in column)


def predictions(group: str, games: int, seed: int) -> tuple[NDArray[np.float64], float]:
    """[game, 3, tenth]: how many chances fell there, and their errors with and without luck; the drift."""
    members = [setting for setting in settings() if setting.group == group]
    back_ends.fastest()
    dice, hard, sums, drifts = random.Random(seed), bot("hard"), np.zeros((games, 3, 10)), []
    for game in range(games):
        _, _, rules, players = members[game * len(members) // games]
        arms, start = default_arms(rules, players), Position.start(rules, players)
        steps, afters = zip(*play_out(start, dict.fromkeys(arms, hard), dice, Plan.most_rolls), strict=True)
        rolls = [(at, step) for at, step in zip((start, *afters), steps, strict=False) if at.phase == "roll"]
        chances = np.array(evaluator.chances([position for position, _ in rolls]))[:, arms]
        luck, won = np.array(evaluator.luck_of(rolls))[:, arms], np.isin(arms, afters[-1].places[0])
        luck_to_come = np.cumsum(luck[::-1], axis=0)[::-1]
        tenths = np.minimum(9, (10 * chances).astype(int))
        errors = won - chances
        for kind, values in enumerate((np.ones_like(errors), errors, errors - luck_to_come)):
            np.add.at(sums[game, kind], tenths, values)
        drifts.append(np.abs(np.diff(chances, axis=0, append=[won]) - luck).mean())
    return sums, float(np.mean(drifts))


def gaps(sums: NDArray[np.float64], kind: int) -> list[Figure]:
    """The mean error in each tenth. Its interval counts games, since a game's positions share one result."""
    counts, errors = sums[:, 0], sums[:, kind]
    means = errors.sum(axis=0) / counts.sum(axis=0)
    margins = Z_95 * np.linalg.norm(errors - means * counts, axis=0) / counts.sum(axis=0)
    return [Figure(mean, mean - margin, mean + margin) for mean, margin in zip(means, margins, strict=True)]


def thinking(flags: argparse.Namespace) -> bool:
    """CPU time for each real choice of expert's games, and for the same choices by hard in plain Python."""
    dice, expert = random.Random(flags.seed), bot("expert", flags.seed)
    times: dict[str, list[tuple[float, float]]] = {}
    back_ends.fastest()  # loading it is not timed
    for group, _, rules, players in chosen(flags) * flags.games:
        position = Position.start(rules, players)
        while not position.places:
            if position.phase == "roll":
                position = position.roll(*dice.choices(range(1, 7), k=rules.dice))
                continue
            began, move = time.process_time(), expert(position)
            if len(position.legal_moves()) > 1:
                searched = time.process_time()
                plain.best_move(position)
                times.setdefault(group, []).append((searched - began, time.process_time() - searched))
            position = position.play(move)
    heading("Milliseconds", "Choices", "expert, mean", "99th percentile", "Plain hard, mean", "Times expert")
    holds = True
    for group, spent in times.items():
        searching, in_python = 1000 * np.array(spent).T
        slow, ratio = np.percentile(searching, 99), in_python.mean() / searching.mean()
        row(
            group, f"{len(spent):,}", *(f"{x:.1f}" for x in (searching.mean(), slow, in_python.mean(), ratio))
        )
        holds &= bool(slow <= 100 and ratio <= 5)
    print("\nThe marks are 100 for the 99th percentile, and 5 times expert.")
    return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for measure, games in {
        ladder: 1440,
        versus: 10_000,
        uncompiled: 60,
        calibration: 400,
        thinking: 1,
    }.items():
        command = commands.add_parser(measure.__name__, description=measure.__doc__)
        command.set_defaults(measure=measure)
        command.add_argument("--games", type=int, default=games)
        command.add_argument("--seed", type=int, default=1)
        if measure is not thinking:
            command.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
        if measure is ladder:
            command.add_argument("--expert-games", type=int, default=12)
        if measure in (ladder, uncompiled, thinking):
            command.add_argument("--only", default="", metavar="PATTERN", help="of the rows' names")
        if measure is versus:
            command.add_argument("opponent", metavar="MODULE:FUNCTION")
            command.add_argument("--level", default="expert")
    flags = parser.parse_args()
    try:
        sys.exit(not flags.measure(flags))
    except WahooError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
