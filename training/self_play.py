"""Games of the network against itself, turned into examples to learn from.

A game's result is mostly luck, so it is a poor teacher. Instead each position is taught the average over
all its rolls, plus a fading share of the corrections that the positions after it were given. This is
TD(lambda) with the luck of the dice taken out.
"""

import random
from dataclasses import dataclass

import numpy as np

from training.jit import jit
from training.weights import INPUTS, Layers
from wahoo.bots.hole_facts import ARMS
from wahoo.bots.kernel.dice import below, fraction, roll_number, throw
from wahoo.bots.kernel.encoding import basis_of, fitted, rule_set_of, states_of
from wahoo.bots.kernel.layers import describe, evaluate
from wahoo.bots.kernel.marbles import in_play
from wahoo.bots.kernel.records import OVER, STATE, WORK, Array, Network, RuleSet, State, Work, blank
from wahoo.bots.kernel.search import average_roll
from wahoo.bots.kernel.turn import complete, play, roll
from wahoo.bots.network.inputs import FACTS, MEASURES
from wahoo.engine.players import default_arms, player_counts
from wahoo.engine.position import opening
from wahoo.engine.rules import Rules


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
    """One rule set, with a game under way.

    Games are played a stretch at a time, so that rules that all but never end teach no more than others.
    """

    _state: Array
    _careless: int  # the arm of a poor player, if any

    def __init__(self, rules: Rules, chance: random.Random) -> None:
        self.rules, self._chance = rules, chance
        self._record, self._basis = rule_set_of(rules)[0], basis_of(rules, INPUTS[MEASURES:])
        self._stream = np.array([chance.getrandbits(64)], np.uint64)
        self._begin_game()

    def play(self, layers: Layers, rolls: int, fade: float, out: Examples, drift: Drift) -> None:
        """Adds the positions of so many more rolls to `out`."""
        network, work = fitted(layers, self._basis)[0], blank(WORK)[0]
        while rolls:
            history, strayed = np.empty(rolls + 1, STATE), np.empty(rolls, np.bool_)
            values, means = np.empty((2, rolls, ARMS), np.float32)
            history[:1] = self._state
            played = _play_game(
                self._record, network, work, history, self._stream, self._careless, values, means, strayed
            )
            corrections = means[:played] - values[:played]
            drift.squares += float(np.square(corrections).sum()) / self._players
            drift.positions += played
            _carry_back(corrections, strayed, fade)
            rows = (out.added + np.arange(played)) % len(out.inputs)
            out.targets[rows] = values[:played] + corrections
            _write_inputs(self._record, work, history, self._basis, rows, out.inputs, out.sides)
            out.added, rolls, self._state = out.added + played, rolls - played, history[played:][:1].copy()
            if self._state["stage"][0] == OVER:
                self._begin_game()

    def _begin_game(self) -> None:
        """A full board is the most usual, and any arms may be empty."""
        rules, chance = self.rules, self._chance
        self._players = rules.arms if chance.random() < 0.5 else chance.choice(player_counts(rules))
        arms = default_arms(rules, self._players)
        if not rules.partners and chance.random() < 0.4:
            arms = chance.sample(range(rules.arms), self._players)
        self._state = states_of([opening(rules, arms, chance.choice(arms))])
        # One game in five has a poor player, as most games with people do.
        self._careless = chance.choice(arms) if chance.random() < 0.2 else -1


@jit
def _play_game(
    rules: RuleSet,
    network: Network,
    work: Work,
    history: Array,
    stream: Array,
    careless: int,
    values: Array,
    means: Array,
    strayed: Array,
) -> int:
    # Now and then a player strays from the best move, so that the network also learns what bad moves lead to.
    complete(rules, history[0])
    for step in range(len(strayed)):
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
    return len(strayed)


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
