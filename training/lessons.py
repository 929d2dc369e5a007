"""What each network plays while it learns, and for how long."""

import random
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from training.learning import Soap, first_weights, gradients
from training.self_play import Arena, Drift, Examples
from training.weights import INPUTS, Layers
from wahoo.bots.mixes import held_out_mixes, player_counts, random_rules
from wahoo.bots.network.weights import GENERAL
from wahoo.engine.options import OPTIONS
from wahoo.engine.players import default_arms
from wahoo.engine.rules import PRESETS, Rules

POSITIONS_PER_ROUND = 16_384
ROUNDS_KEPT = 8
BATCH = 512
STEPS_PER_ROUND = 32


def train(name: str, rounds: int, rate: float, start: Layers | None) -> Layers:
    """Teaches the general network, or a preset's. `rate` is the highest learning rate."""
    chance, numbers = random.Random(f"{name} {rounds}"), np.random.default_rng(rounds)
    inputs = len(INPUTS)
    weights = {layer: array.copy() for layer, array in (start or first_weights(inputs, numbers)).items()}
    optimizers = {layer: Soap(array) for layer, array in weights.items()}
    examples = Examples(ROUNDS_KEPT * POSITIONS_PER_ROUND, inputs)
    arenas = _any_rules(chance) if name == GENERAL else _one_preset(name, chance)
    stream = numbers.integers(2**63, size=1, dtype=np.uint64)
    drift, began = Drift(), time.process_time()
    for done in range(rounds):
        left = 1 - done / rounds
        while examples.added < (done + 1) * POSITIONS_PER_ROUND:
            arena, games = next(arenas)
            seatings = [_seating(arena.rules, chance) for _ in range(games)]
            arena.play(weights, seatings, 0.85 + 0.1 * left, stream, examples, drift)
        for _ in range(STEPS_PER_ROUND):
            slopes, _ = gradients(weights, examples, numbers.integers(len(examples), size=BATCH))
            for layer, optimizer in optimizers.items():
                optimizer.step(slopes[layer], rate * min(left, (done + 1) / 10))
        if (done + 1) % 50 == 0 or done + 1 == rounds:
            seconds = time.process_time() - began
            print(f"{name}: round {done + 1} of {rounds}, drift {drift}, {seconds:.0f} s", flush=True)
            drift = Drift()
    return weights


def _any_rules(chance: random.Random) -> Iterator[tuple[Arena, int]]:
    """A game at a time, from a pool of rule sets that slowly changes."""
    pool = [_new_arena(chance) for _ in range(60)]
    for game in count():
        if game % 20 == 0:
            pool[chance.randrange(len(pool))] = _new_arena(chance)
        yield chance.choice(pool), 1


def _new_arena(chance: random.Random) -> Arena:
    """Half are any mix at all, and half are a preset with a few changes, as most families play."""
    rules = random_rules(chance)
    if chance.random() < 0.5:
        changed = chance.sample(list(OPTIONS), chance.randint(1, 6))
        preset = chance.choice(list(PRESETS))
        rules = Rules.preset(preset, **{name: getattr(rules, name) for name in changed})
    # A roll of two dice takes several times as long to study.
    too_dear = rules.dice == 2 and chance.random() < 0.5
    return _new_arena(chance) if too_dear or rules in dict(held_out_mixes()) else Arena(rules)


def _one_preset(name: str, chance: random.Random) -> Iterator[tuple[Arena, int]]:
    alone, pairs = (Arena(replace(PRESETS[name].rules, partners=partners)) for partners in (False, True))
    while True:
        yield (pairs, 2) if chance.random() < 0.25 else (alone, 6)


def _seating(rules: Rules, chance: random.Random) -> list[int]:
    """Arms in play, the first to roll first. Four players are the most usual, and any arms may be empty."""
    players = 4 if chance.random() < 0.5 else chance.choice(player_counts(rules))
    arms = default_arms(rules, players)
    if not rules.partners and chance.random() < 0.4:
        return chance.sample(range(rules.arms), players)
    return chance.sample(arms, players)
