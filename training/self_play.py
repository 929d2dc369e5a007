"""Games of the network against itself, turned into examples to learn from.

A game's result is mostly luck, so it is a poor teacher. Instead each position is taught the average over
all its rolls, plus a fading share of the corrections that the positions after it were given. This is
TD(lambda) with the luck of the dice taken out.
"""

from dataclasses import dataclass

import numpy as np

from training.jit import jit
from training.weights import INPUTS, Layers
from wahoo.bots.hole_facts import ARMS
from wahoo.bots.kernel.dice import below, fraction, roll_number, throw
from wahoo.bots.kernel.encoding import basis_of, fitted, rule_set_of, states_of
from wahoo.bots.kernel.layers import describe, evaluate
from wahoo.bots.kernel.records import OVER, STATE, WORK, Array, Network, RuleSet, State, Work, blank
from wahoo.bots.kernel.search import average_roll
from wahoo.bots.kernel.turn import complete, in_play, play, roll
from wahoo.bots.network.inputs import FACTS, MEASURES
from wahoo.engine.position import opening
from wahoo.engine.rules import Rules

LONGEST_GAME = 3000  # rolls. An untrained network can dither for much longer.


class Examples:
    """A ring of the latest positions, each with a row of inputs for each arm."""

    def __init__(self, capacity: int, inputs: int) -> None:
        self.inputs = np.zeros((capacity, ARMS, inputs), np.float32)
        self.sides = np.zeros((capacity, ARMS), np.int8)  # each arm's side, or -1 for an empty arm
        self.targets = np.zeros((capacity, ARMS), np.float32)
        self.added = 0

    def __len__(self) -> int:
        return min(self.added, len(self.inputs))


@dataclass
class Drift:
    """How far the network is from its own average over the next roll."""

    squares: float = 0.0
    positions: int = 0

    def __str__(self) -> str:
        return f"{(self.squares / max(1, self.positions)) ** 0.5:.5f}"


class Arena:
    """One rule set, ready to be played."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.rules, self.basis = rules, rule_set_of(rules)[0], basis_of(rules, INPUTS[MEASURES:])

    def play(
        self,
        weights: Layers,
        seatings: list[list[int]],
        fade: float,
        stream: Array,
        out: Examples,
        drift: Drift,
    ) -> None:
        """Plays a game for each seating, whose first arm begins."""
        network, work = fitted(weights, self.basis)[0], blank(WORK)[0]
        history = np.empty(LONGEST_GAME + 1, STATE)
        values, means = np.empty((2, LONGEST_GAME, ARMS), np.float32)
        strayed = np.empty(LONGEST_GAME, np.bool_)
        for arms in seatings:
            history[:1] = states_of([opening(self.rules, arms, arms[0])])
            rolls = _play_game(self.rules, network, work, history, stream, values, means, strayed)
            corrections = means[:rolls] - values[:rolls]
            drift.squares += float(np.square(corrections).sum()) / len(arms)
            drift.positions += rolls
            _carry_back(corrections, strayed, fade)
            rows = (out.added + np.arange(rolls)) % len(out.inputs)
            out.targets[rows] = values[:rolls] + corrections
            _write_inputs(self.rules, work, history, self.basis, rows, out.inputs, out.sides)
            out.added += rolls


@jit
def _play_game(
    rules: RuleSet,
    network: Network,
    work: Work,
    history: Array,
    stream: Array,
    values: Array,
    means: Array,
    strayed: Array,
) -> int:
    # Now and then a player strays from the best move, so that the network also learns what bad moves lead to.
    # One game in five has a poor player, as most games with people do.
    careless = below(stream, 5 * rules.arms)
    complete(rules, history[0])
    for step in range(LONGEST_GAME):
        state = history[step]
        if state.stage == OVER:
            return step
        evaluate(rules, network, work, state, values[step])
        average_roll(rules, network, work, state)
        for side in range(ARMS):
            means[step, side] = work.mean_chances[side]
        first, second = throw(rules, stream)
        strayed[step] = fraction(stream) < (0.6 if state.turn == careless else 0.04)
        history[step + 1] = state if strayed[step] else work.outcomes[roll_number(rules, first, second)]
        if strayed[step]:
            strayed[step] = _play_at_random(rules, history[step + 1], first, second, stream)
    return LONGEST_GAME


@jit
def _play_at_random(rules: RuleSet, state: State, first: int, second: int, stream: Array) -> bool:
    """Returns whether there was any choice."""
    had_choice = False
    roll(rules, state, first, second)
    while state.move_count:
        had_choice |= state.move_count > 1
        play(rules, state, state.moves[below(stream, state.move_count)])
    return had_choice


@jit
def _carry_back(corrections: Array, strayed: Array, fade: float) -> None:
    for step in range(len(corrections) - 2, -1, -1):
        if not strayed[step]:
            for side in range(ARMS):
                corrections[step, side] += fade * corrections[step + 1, side]


@jit
def _write_inputs(
    rules: RuleSet, work: Work, history: Array, basis: Array, rows: Array, inputs: Array, sides: Array
) -> None:
    for step, row in enumerate(rows):
        describe(rules, work, history[step])
        for arm in range(ARMS):
            sides[row, arm] = rules.holes.side[arm] if in_play(history[step], arm) else -1
            if sides[row, arm] < 0:
                continue
            for measure in range(MEASURES):
                inputs[row, arm, measure] = work.described.measures[arm, measure]
            general = inputs[row, arm][MEASURES:]
            for feature in range(len(general)):
                general[feature] = 0
            for fact in range(FACTS):
                features = basis[work.described.facts[arm, fact]]
                for feature in range(len(features)):
                    general[feature] += features[feature]
