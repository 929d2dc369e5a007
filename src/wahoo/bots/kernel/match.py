"""Whole games between the built-in levels."""

from wahoo.bots import heuristics
from wahoo.bots.hole_facts import ARMS
from wahoo.bots.kernel.dice import below, draw, fraction, roll_number, throw
from wahoo.bots.kernel.jit import compiled, inlined, merged, shared
from wahoo.bots.kernel.marbles import color_moved
from wahoo.bots.kernel.records import (
    EASY,
    EXPERT,
    HARD,
    NOBODY,
    OVER,
    RANDOM,
    Array,
    Match,
    Network,
    RuleSet,
    State,
    Work,
)
from wahoo.bots.kernel.search import average_roll, best_move, searched_move
from wahoo.bots.kernel.turn import play, roll

ROLL_STEP = -64  # in a log, a move is its route's number and a roll is ROLL_STEP + 8 * second die + first

shared(
    heuristics.easy_score,
    heuristics.medium_score,
    heuristics.progress,
    heuristics.threat,
    heuristics.danger,
    heuristics.occupant,
)


@merged
def play_match(
    rules: RuleSet, network: Network, work: Work, state: State, match: Match, weigh_luck: bool, log: Array
) -> None:
    """Plays from `state` to the win or `most_rolls`. The steps go into `log`, as far as it has room."""
    # The players have their own stream, so they learn nothing of the dice and cannot disturb them.
    work.dice[0] = match.seed
    work.whims[0] = draw(work.dice)
    rolls = steps = 0
    while state.stage != OVER and rolls < match.most_rolls:
        first, second = throw(rules, work.dice)
        if weigh_luck:
            add_luck(rules, network, work, state, roll_number(rules, first, second), match.luck)
        roll(rules, state, first, second)
        steps, rolls = _note(log, steps, ROLL_STEP + 8 * second + first), rolls + 1
        while state.move_count:
            level = match.levels[state.turn]
            if level == RANDOM:
                route = state.moves[below(work.whims, state.move_count)]
            else:
                route = state.moves[choose(rules, network, work, state, level)]
            play(rules, state, route)
            steps = _note(log, steps, route)
    match.winner = rules.holes.side[state.turn] if state.stage == OVER else NOBODY
    match.rolls, match.steps = rolls, steps
    for arm in range(ARMS):
        match.captures[arm] = state.captures[arm]


@compiled
def choose(rules: RuleSet, network: Network, work: Work, state: State, level: int) -> int:
    """The move of a level from EASY up, as an index into `state.moves`."""
    if state.move_count == 1:
        return 0
    if level >= HARD:
        best = best_move(rules, network, work, state)
        return searched_move(rules, network, work, state, best) if level == EXPERT else best
    color, best, best_score = color_moved(rules, state), 0, 0.0
    for choice in range(state.move_count):
        source, target = rules.source[state.moves[choice]], rules.target[state.moves[choice]]
        if level == EASY:
            score = heuristics.easy_score(rules.holes, state.marbles, color, source, target)
            score += heuristics.EASY_WHIM * fraction(work.whims)
        else:
            score = heuristics.medium_score(rules.holes, state.marbles, color, source, target)
            score -= heuristics.SECOND_DIE * rules.is_total[state.moves[choice]]
        if choice == 0 or score > best_score:
            best, best_score = choice, score
    return best


@merged
def add_luck(rules: RuleSet, network: Network, work: Work, state: State, number: int, luck: Array) -> None:
    """Adds how far one roll moves each side's chance from the average over all rolls."""
    average_roll(rules, network, work, state)
    for side in range(ARMS):
        luck[side] += work.outcome_chances[number, side] - work.mean_chances[side]


@inlined
def _note(log: Array, steps: int, step: int) -> int:
    if steps < len(log):
        log[steps] = step
    return steps + 1
