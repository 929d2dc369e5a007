"""What each network plays while it learns, and how it is taught."""

import random
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import Literal

import numpy as np

from training.learning import Soap, gradients, grown
from training.self_play import Arena, Drift, Examples
from training.weights import INPUTS, Layers
from wahoo.bots.mixes import held_out_mixes, random_rules
from wahoo.bots.network.weights import GENERAL, SPECIAL_RULES
from wahoo.engine.dice import FACES
from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import PRESETS, READY_MADE, Rules

POSITIONS_KEPT = 131_072
ARENAS = 96
BATCH = 512
STEPS_PER_ROUND, STRETCHES_PER_ROUND = 24, 32
STRETCH = (0, 256, 64)  # rolls, by the number of dice: a roll of two takes several times as long to study
FADE = 0.85
REPORT_SECONDS = 60


def train(name: str, start: Layers, seconds: float, rate: float, save: Callable[[Layers], None]) -> None:
    """Teaches one network for some CPU time. The learning rate soon rises to `rate`, then falls to zero."""
    chance = random.Random(f"{name} {start['score'].tolist()}")
    numbers = np.random.default_rng(chance.getrandbits(64))
    layers = grown(start, numbers)
    optimizers = {layer: Soap(array) for layer, array in layers.items()}
    examples, drift, arenas = Examples(POSITIONS_KEPT, len(INPUTS)), Drift(), _arenas(name, chance)

    def play(stretches: int) -> None:
        for _, arena in zip(range(stretches), arenas, strict=False):
            arena.play(layers, STRETCH[arena.rules.dice], FADE, examples, drift)

    play(2 * ARENAS)
    print(f"{name}: drift {drift} to begin with", flush=True)
    began = reported = time.process_time()
    for done in count(1):
        left = 1 - (time.process_time() - began) / seconds
        if left <= 0 or time.process_time() > reported + REPORT_SECONDS:
            print(f"{name}: {1 - left:.0%}, {examples.added:,} positions, drift {drift}", flush=True)
            save(layers)
            drift, reported = Drift(), time.process_time()
        if left <= 0:
            return
        play(STRETCHES_PER_ROUND)
        for _ in range(STEPS_PER_ROUND):
            slopes, _ = gradients(layers, examples, numbers.integers(len(examples), size=BATCH))
            for layer, optimizer in optimizers.items():
                optimizer.step(slopes[layer], rate * min(left, done / 20))


def _arenas(name: str, chance: random.Random) -> Iterator[Arena]:
    """From a pool that slowly changes."""
    held_out = dict(held_out_mixes())

    def new_arena() -> Arena:
        rules = _rules_for(name, chance)
        return new_arena() if rules in held_out else Arena(rules, chance)

    pool = [new_arena() for _ in range(ARENAS)]
    for stretch in count():
        if stretch % 40 == 0:
            pool[chance.randrange(ARENAS)] = new_arena()
        yield chance.choice(pool)


def _rules_for(name: str, chance: random.Random) -> Rules:
    if name != GENERAL:
        rules = chance.choice([rules for network, rules in SPECIAL_RULES if network == name])
        partners, two_teams, head_start = (chance.random() < share for share in (0.2, 0.5, 0.1))
        return replace(rules, partners=partners, two_teams=two_teams, head_start=head_start)
    # Half are any mix at all, and half are known rules with a few changes, as most families play.
    rules, known = random_rules(chance), chance.choice([*PRESETS.values(), *READY_MADE.values()]).rules
    if chance.random() < 0.5:
        changed = chance.sample(list(OPTIONS), chance.randint(1, 7))
        rules = replace(known, **{option: getattr(rules, option) for option in changed})
    # A penalty that comes often changes the game most of all, and is rare among even draws.
    if chance.random() < 0.2:
        penalty: Literal["last-moved", "lead-marble"] = chance.choice(("last-moved", "lead-marble"))
        again_on = tuple(chance.sample(FACES, chance.randint(2, 3)))
        rules = replace(rules, three_in_a_row=penalty, again_on=again_on)
    return rules
