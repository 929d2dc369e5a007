"""The course of a turn. This follows the engine's `turn.py`."""

from wahoo.bots.hole_facts import MARBLES, NOWHERE
from wahoo.bots.kernel.jit import compiled, inlined
from wahoo.bots.kernel.legality import list_choices
from wahoo.bots.kernel.marbles import all_home, color_moved, in_play, index_marbles, move_marble, send_back
from wahoo.bots.kernel.records import MOVE, OFFER, OVER, ROLL, STAY, RuleSet, State


@compiled
def complete(rules: RuleSet, state: State) -> None:
    """Works out who stands where, and the legal moves, for a state that came from the engine."""
    index_marbles(rules, state)
    state.move_count = 0
    if state.stage == MOVE or state.stage == OFFER:
        _list_again(rules, state)


@compiled
def roll(rules: RuleSet, state: State, first: int, second: int) -> None:
    """Changes `state` by a roll. With one die, `second` is 0."""
    earned = rules.again_on[first] | rules.again_on[second] | (rules.again_on_doubles & (first == second))
    if rules.counts_streak:
        state.streak = (state.streak + 1) * earned
        if state.streak == 3:
            _lose_turn(rules, state)
            return
    state.dice[0], state.dice[1], state.earned, state.stage = first, second, earned, MOVE
    list_choices(rules, state)
    if not state.move_count:
        _end_roll(rules, state)


@compiled
def play(rules: RuleSet, state: State, route: int) -> None:
    """Changes `state` by one of its legal moves."""
    state.move_count = 0
    if route != STAY:
        move_marble(rules, state, route)
        if all_home(state, color_moved(rules, state)):
            state.stage = OVER
            return
        other = state.dice[1] if state.dice[0] == rules.die[route] else state.dice[0]
        state.dice[0], state.dice[1] = other * (not rules.is_total[route]), 0
        if state.dice[0]:
            _list_again(rules, state)
    if state.stage == OFFER:
        _pass_turn(rules, state)
    elif not state.move_count:
        _end_roll(rules, state)


@compiled
def _list_again(rules: RuleSet, state: State) -> None:
    """`list_choices`, compiled once for all but the first move of a roll."""
    list_choices(rules, state)


@inlined
def _end_roll(rules: RuleSet, state: State) -> None:
    again = state.earned & (rules.again_when_stuck | (state.dice[0] == 0))
    state.dice[0], state.dice[1], state.earned, state.spent = 0, 0, False, NOWHERE
    if again:
        state.stage = ROLL
        return
    state.streak, state.last_moved = 0, NOWHERE
    if rules.offers_center:
        state.stage = OFFER
        _list_again(rules, state)
    if not state.move_count:
        _pass_turn(rules, state)


@compiled
def _lose_turn(rules: RuleSet, state: State) -> None:
    color, hole = color_moved(rules, state), state.last_moved
    if rules.survey.loses_lead_marble:
        for slot in range(MARBLES):
            if rules.lead[state.marbles[color, slot]] > rules.lead[hole]:
                hole = state.marbles[color, slot]
    if hole != NOWHERE:
        send_back(rules, state, color, hole)
    state.streak, state.last_moved = 0, NOWHERE
    _pass_turn(rules, state)


@inlined
def _pass_turn(rules: RuleSet, state: State) -> None:
    state.stage, state.waiting = ROLL, 0
    if state.queued:
        state.turn = state.queue[0]
        state.queued -= 1
        for place in range(state.queued):
            state.queue[place] = state.queue[place + 1]
    else:
        state.turn = state.ordinary_turn = _next_arm(rules, state, state.ordinary_turn)


@inlined
def _next_arm(rules: RuleSet, state: State, arm: int) -> int:
    while True:
        arm = arm + 1 if arm + 1 < rules.arms else 0
        if in_play(state, arm):
            return arm
