"""The kernel plays the same game as the engine."""

from collections import Counter

import numba

from tests.bots.games import starts, steps_from
from wahoo import Rules, bot
from wahoo.bots import back_ends
from wahoo.bots.kernel import turn
from wahoo.bots.kernel.encoding import numbered_routes, rule_set_of, states_of
from wahoo.bots.kernel.records import MEDIUM, MOST_ROUTES, OVER
from wahoo.engine.position import state_of

FIELDS = ["marbles", "turn", "ordinary_turn", "stage", "earned", "dice", "waiting", "queued"]
FIELDS += ["streak", "last_moved", "spent"]
LOAD, ROLL, PLAY = range(3)


@numba.njit
def kernel_does(action, rule_sets, states, first, second):
    if action == LOAD:
        turn.complete(rule_sets[0], states[0])
    elif action == ROLL:
        turn.roll(rule_sets[0], states[0], first, second)
    else:
        turn.play(rule_sets[0], states[0], states[0].moves[first])


def loaded(position):
    states = states_of([position])
    kernel_does(LOAD, rule_set_of(position.rules), states, 0, 0)
    return states


def test_every_step_agrees_over_random_rule_mixes():
    seen = Counter()
    for seed, start in enumerate(starts("lock step", mixes=120)):
        rule_sets, routes, states = rule_set_of(start.rules), numbered_routes(start.rules), loaded(start)
        for before, step, after in steps_from(start, bot("random", seed), seed, most=700):
            state = states[0]
            moves = [routes[number].move for number in state["moves"][: state["move_count"]]]
            assert moves == before.legal_moves(), before
            if isinstance(step, tuple):
                kernel_does(ROLL, rule_sets, states, *(*step, 0)[:2])
            else:
                kernel_does(PLAY, rule_sets, states, moves.index(step), 0)
                seen.update([step.kind] + ["total"] * ((step.die or 0) > 6))
            seen.update(event.kind for event in state_of(after).events)

            if after.places != before.places:  # the kernel stops at each finish, and takes up the next race
                assert state["stage"] == OVER
                assert state["turn"] in after.places[len(before.places)]
                states = loaded(after)
                continue
            wanted = states_of([after])[0]
            assert all(state[name].tobytes() == wanted[name].tobytes() for name in FIELDS), (before, step)
            assert tuple(state["queue"][: state["queued"]]) == state_of(after).queue

    moves = {"start", "forward", "ride", "enter-center", "leave-center", "backward", "place", "stay"}
    assert set(seen) == moves | {
        "capture",
        "stuck",
        "declined",
        "again",
        "helping",
        "finished",
        "extra-turn",
        "third-roll",
        "penalty",
        "total",
    }


def test_medium_makes_the_same_moves_compiled_as_in_python():
    medium, kernel, choices = bot("medium"), back_ends.kernel(), 0
    for seed, start in enumerate(starts("medium", mixes=16)):
        for before, step, _ in steps_from(start, medium, seed, most=400):
            if len(before.legal_moves()) > 1:
                assert before.legal_moves()[kernel.pick(before, MEDIUM, 0)] == step, before
                choices += 1
    assert choices > 1000


def test_the_rules_with_the_most_routes_fit_the_kernel():
    rules = Rules(
        arms=6,
        arm_holes=18,
        start_on=(1, 2, 3),
        marbles=5,
        dice=2,
        dice_use="total-on-one",
        arrow_exit="any-corner",
        center_entry="any-corner",
        center_exit_on=(1, 2, 3),
        center_exit_to="any-corner",
        backward_four=True,
    )
    assert len(numbered_routes(rules)) <= MOST_ROUTES
