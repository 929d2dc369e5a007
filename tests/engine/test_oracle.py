import random
from collections import Counter
from typing import get_args, get_type_hints

import wahoo
from tests.engine.oracle import Oracle
from tests.engine.random_games import after, crowded_marbles, random_arms, random_rules, random_step
from wahoo.engine.move import Kind
from wahoo.engine.position import state_of
from wahoo.engine.state import Event


def seen_by_engine(position):
    arms = range(position.rules.arms)
    marbles = {arm: sorted(position.marbles(arm)) for arm in arms if position.marbles(arm)}
    moves = sorted((str(move), (move.kind, move.source, list(move.route))) for move in position.legal_moves())
    return position.phase, position.turn, list(position.dice), list(position.places), marbles, moves


def seen_by_oracle(oracle):
    marbles = {arm: sorted(holes) for arm, holes in oracle.marbles.items()}
    return oracle.phase, oracle.turn, oracle.dice, oracle.places, marbles, sorted(oracle.moves.items())


def play_in_lock_step(seed, steps):
    """Count the kinds of move, event and phase that came up."""
    luck, met = random.Random(seed), Counter()
    rules = random_rules(luck)
    arms = random_arms(luck, rules)
    marbles, turn = crowded_marbles(luck, rules, arms), luck.choice(arms)
    position, oracle = wahoo.Position.setup(rules, marbles, turn), Oracle(rules, marbles, turn)
    while steps and position.phase != "over":
        step = random_step(luck, position)
        before, position, steps = position, after(position, step), steps - 1
        oracle.step(step if isinstance(step, tuple) else str(step))
        assert seen_by_engine(position) == seen_by_oracle(oracle), f"{before!r}, then {step}"
        met.update([getattr(step, "kind", "dice"), position.phase])
        met.update(event.kind for event in state_of(position).events)
        state = state_of(position)
        met["total"] += any(route.total for route in state.routes)
        met["spent"] += state.spent is not None
        met["helping a team"] += len(state.side(state.turn)) == 3 and state.all_home(state.turn)
    return met


def test_the_engine_agrees_with_a_naive_reading_of_the_rules():
    met = sum((play_in_lock_step(seed, 1500 if seed % 8 == 0 else 60) for seed in range(320)), Counter())
    events = get_args(get_type_hints(Event)["kind"])
    others = ("over", "total", "spent", "helping a team")
    assert {kind: met[kind] for kind in (*get_args(Kind), *events, *others) if met[kind] < 10} == {}
