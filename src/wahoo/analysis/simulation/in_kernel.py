"""Games between built-in levels, played wholly by the compiled kernel."""

import random
from collections import Counter

import numpy as np

from wahoo.analysis.simulation.plan import Plan
from wahoo.analysis.simulation.tally import Tally
from wahoo.bots.hole_facts import hole_facts
from wahoo.bots.kernel.encoding import context_for, numbered_routes, states_of
from wahoo.bots.kernel.entries import play_matches
from wahoo.bots.kernel.match import ROLL_STEP
from wahoo.bots.kernel.records import MATCH, NOBODY, Array
from wahoo.bots.levels import LEVELS
from wahoo.engine.game import Step
from wahoo.engine.position import opening
from wahoo.engine.rules import Rules

_GAME_STRIDE = np.uint64((0x9E3779B97F4A7C15 << 24) % 2**64)  # 2**24 draws of the kernel's generator
_USUAL_STEPS = 4096


def play_games(plan: Plan, games: range) -> tuple[Tally, list[str]]:
    """Their tally and, if the plan keeps them, their records."""
    numbers = np.arange(games.start, games.stop)
    arms = np.array([plan.arms_in(game) for game in range(plan.seatings)])[numbers % plan.seatings]
    first = np.array([plan.first_player(game) for game in range(plan.seatings)])[numbers % plan.seatings]
    rows = np.arange(len(games))[:, None]

    fresh = np.zeros(len(games), MATCH)
    fresh["seed"] = numbers.astype(np.uint64) * _GAME_STRIDE + np.uint64(
        random.Random(str(plan.seed)).getrandbits(64)
    )
    fresh["levels"][rows, arms] = [LEVELS.index(level) for level in plan.players]
    fresh["most_rolls"] = plan.most_rolls
    fresh["first"] = arms[rows[:, 0], first]
    matches, logs = _play(plan, fresh, _USUAL_STEPS if plan.keep_records else 0)
    ended = matches["winner"] != NOBODY
    given_up = Counter(matches["rolls"][~ended].tolist())
    if given_up:
        numbers, arms, first, fresh, matches, logs = (
            by_game[ended] for by_game in (numbers, arms, first, fresh, matches, logs)
        )
        rows = rows[: len(numbers)]
    if plan.keep_records and matches["steps"].max(initial=0) > _USUAL_STEPS:
        matches, logs = _play(plan, fresh, matches["steps"].max())

    sides = np.array(hole_facts(plan.rules).side)[arms]
    won = sides == matches["winner"][:, None]
    in_turn_order = (first[:, None] + np.arange(len(plan.players))) % len(plan.players)
    tally = Tally(
        lengths=Counter(matches["rolls"].tolist()),
        given_up=given_up,
        wins=_sums(won),
        wins_by_order=_sums(won[rows, in_turn_order]),
        captures=_sums(matches["captures"][rows, arms]),
    )
    if plan.weigh_luck:
        merit = np.rint(1e6 * (won - matches["luck"][rows, sides])).astype(np.int64)
        tally.merit, tally.merit_squares = _sums(merit), _sums(merit**2)
    if not plan.keep_records:
        return tally, []
    return tally, [
        plan.record(game, [_step(plan.rules, code) for code in log[:steps].tolist()])
        for game, log, steps in zip(numbers.tolist(), logs, matches["steps"], strict=True)
    ]


def _play(plan: Plan, fresh: Array, longest_log: int) -> tuple[Array, Array]:
    matches, logs = fresh.copy(), np.empty((len(fresh), longest_log), np.int16)
    start = states_of([opening(plan.rules, plan.arms, plan.arms[0])])
    play_matches(*context_for(plan.rules), start, matches, plan.weigh_luck, logs)
    return matches, logs


def _sums(by_game: Array) -> Counter[int]:
    return Counter(dict(enumerate(by_game.sum(axis=0).tolist())))


def _step(rules: Rules, code: int) -> Step:
    if code >= 0:
        return numbered_routes(rules)[code].move
    second, first = divmod(code - ROLL_STEP, 8)
    return (first, second) if second else (first,)
