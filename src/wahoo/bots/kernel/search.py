"""Choosing moves by the network, and looking ahead over the dice."""

from wahoo.bots.hole_facts import ARMS
from wahoo.bots.kernel.dice import draw, roll_number, throw
from wahoo.bots.kernel.jit import compiled, inlined, merged
from wahoo.bots.kernel.layers import copy_chances, evaluate, key_of
from wahoo.bots.kernel.records import OVER, Network, RuleSet, State, Work
from wahoo.bots.kernel.turn import play, roll

# How hard `expert` thinks. The tuples are indexed by the number of dice.
DOUBT = 0.04
MOST_CANDIDATES = 4
BATCHES = (0, 4, 3)
HORIZON = (0, 8, 4)  # rolls
BUDGET = 30_000  # positions evaluated, after which no batch begins: unlike a time limit, this repeats exactly


@compiled
def settle(rules: RuleSet, network: Network, work: Work, start: State) -> None:
    """Plays the rest of a roll as the network likes best, into `work.settled` and its chances."""
    side, best = rules.holes.side[start.turn], -1.0
    pending, count = work.pending, 1
    pending[0] = start
    while count:
        count -= 1
        state, moves = pending[count], pending[count].move_count
        if not moves:
            evaluate(rules, network, work, state, work.ending_chances)
            work.evaluated += 1
            if work.ending_chances[side] > best:
                best, work.settled[0] = work.ending_chances[side], state
                copy_chances(work.ending_chances, work.settled_chances)
        for choice in range(moves - 1, -1, -1):  # the last to be played changes `state` itself
            pending[count + choice] = state
            play(rules, pending[count + choice], state.moves[choice])
        count += moves


@compiled
def average_roll(rules: RuleSet, network: Network, work: Work, state: State) -> None:
    """Settles each possible roll into `work.outcomes`, and averages them in `work.mean_chances`."""
    for side in range(ARMS):
        work.mean_chances[side] = 0
    for number in range(rules.roll_count):
        work.outcomes[number] = state
        roll(rules, work.outcomes[number], rules.rolls[number, 0], rules.rolls[number, 1])
        settle(rules, network, work, work.outcomes[number])
        work.outcomes[number] = work.settled[0]
        for side in range(ARMS):
            work.outcome_chances[number, side] = work.settled_chances[side]
            work.mean_chances[side] += rules.roll_chance[number] * work.settled_chances[side]


@merged
def best_move(rules: RuleSet, network: Network, work: Work, state: State) -> int:
    """What `hard` plays, as an index into `state.moves`. Each move's end is left in `work.candidates`."""
    side, best = rules.holes.side[state.turn], 0
    for choice in range(state.move_count):
        work.candidates[choice] = state
        play(rules, work.candidates[choice], state.moves[choice])
        settle(rules, network, work, work.candidates[choice])
        work.candidates[choice], work.first_sight[choice] = work.settled[0], work.settled_chances[side]
        if work.first_sight[choice] > work.first_sight[best]:
            best = choice
    return best


@merged
def searched_move(rules: RuleSet, network: Network, work: Work, state: State, best: int) -> int:
    """What `expert` plays, once `best_move` has found `best`.

    Each move that comes close to the best is followed through imagined rolls, the same for every move.
    At each of them the network is compared with its own average over all the rolls that could come, and
    the move is credited with the difference. So what is added up is the network's error, and not luck.
    """
    side, work.evaluated = rules.holes.side[state.turn], 0
    for choice in range(state.move_count):
        work.worth[choice], work.drift[choice] = work.first_sight[choice], 0
        work.in_the_running[choice] = not _repeats_a_candidate(rules, work, choice)
    # The network errs less the nearer a game is to being decided.
    doubt = DOUBT * (work.worth[best] * (1 - work.worth[best])) ** 0.5
    for batch in range(1, BATCHES[rules.dice] + 1):
        if _drop_stragglers(work, state.move_count, best, doubt / batch**1.5) == 1 or work.evaluated > BUDGET:
            break
        seed = draw(work.whims)
        for choice in range(state.move_count):
            if work.in_the_running[choice]:
                work.trial_dice[0] = seed
                work.drift[choice] += _mean_drift(rules, network, work, choice, side, batch)
                work.worth[choice] = work.first_sight[choice] + work.drift[choice] / batch
        for choice in range(state.move_count):
            if work.in_the_running[choice] and work.worth[choice] > work.worth[best]:
                best = choice
    return best


@inlined
def _repeats_a_candidate(rules: RuleSet, work: Work, choice: int) -> bool:
    key = key_of(rules, work.candidates[choice])
    repeats = False
    for earlier in range(choice):
        repeats |= key_of(rules, work.candidates[earlier]) == key
    return repeats


@inlined
def _drop_stragglers(work: Work, moves: int, best: int, margin: float) -> int:
    """Returns how many moves are left, which is at most MOST_CANDIDATES."""
    left = 0
    for choice in range(moves):
        ahead = 0
        for other in range(moves):
            ahead += work.in_the_running[other] and work.worth[other] > work.worth[choice]
        if choice != best and (ahead >= MOST_CANDIDATES or work.worth[choice] <= work.worth[best] - margin):
            work.in_the_running[choice] = False
        left += work.in_the_running[choice]
    return left


@merged
def _mean_drift(rules: RuleSet, network: Network, work: Work, choice: int, side: int, batch: int) -> float:
    """The network's summed error along six imagined games.

    Their first two rolls are dealt so that every face comes up once in a batch, and every pair of faces
    once in six batches.
    """
    total = 0.0
    for face in range(6):
        work.trial[0], expected = work.candidates[choice], work.first_sight[choice]
        for depth in range(HORIZON[rules.dice]):
            first, second = throw(rules, work.trial_dice)
            if work.trial[0].stage == OVER:
                continue  # still throwing, so that every move meets the same dice
            if depth < 2:
                first = 1 + (face + depth * batch) % 6
            average_roll(rules, network, work, work.trial[0])
            total += work.mean_chances[side] - expected
            number = roll_number(rules, first, second)
            work.trial[0], expected = work.outcomes[number], work.outcome_chances[number, side]
    return total / 6
