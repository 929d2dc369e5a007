"""What the network is told about each player. Nothing here depends on which rules are in play."""

import numpy as np

from wahoo.bots.hole_facts import HOLES, NOWHERE
from wahoo.bots.kernel.jit import compiled, inlined
from wahoo.bots.kernel.records import (
    ARMS,
    BASE_ROWS,
    HOME_ROWS,
    MARBLES,
    MEASURES,
    ORDER_ROWS,
    PLAYERS_ROWS,
    Array,
    State,
    Table,
    Work,
)
from wahoo.bots.kernel.survey import STRETCHES
from wahoo.bots.kernel.turn import all_home, in_play, next_arm
from wahoo.engine.board import BASE, START

# Where each measure stands in `work.measures[arm]`.
(
    ROLLS_TO_HOME,
    DICE_TO_GO,
    LEAD_OVER_BEST,
    LEAD_OVER_MEAN,
    LEAD_OVER_PARTNER,
    PARTNER_HOME,
    PLAYABLE,
    BLOCKED,
    CROWDED,
    WAITING,
    OWED_A_TURN,
    ON_EXTRA_TURN,
    WORST_RISK,
    BEST_SHOT,
) = range(14)
# Risks and shots come in threes: by count, by what is at stake, and once more weighted.
RISK_BEFORE_TURN, RISK_AFTER_TURN, RISK_THIS_TURN, RISK_SOON, RISK_SOME_TIME, RISK_FROM_BASES = range(
    14, 32, 3
)
SHOT_FIRST, SHOT_SECOND, SHOT_SOON, SHOT_SOME_TIME = range(32, 44, 3)
TRAFFIC = 44  # opponents on each stretch of the player's way, and in the center
FULL_BASES = TRAFFIC + STRETCHES + 1  # opponents in base, by which third of the way their start is on

f32 = np.float32


@compiled
def describe(table: Table, work: Work, state: State) -> None:
    """Fills `work.facts` and `work.measures` for each arm in play, in a state at stage ROLL."""
    for arm in range(ARMS):
        for measure in range(MEASURES):
            work.measures[arm, measure] = 0
    players = _describe_order(table, work, state)
    for arm in range(table.arms):
        if in_play(state, arm):
            _describe_own_marbles(table, work, state, arm)
            work.facts[arm, MARBLES + 2] = ORDER_ROWS + work.order[arm]
            work.facts[arm, MARBLES + 3] = PLAYERS_ROWS + players
    leader = _describe_race(table, work, state)
    for arm in range(table.arms):
        if in_play(state, arm):
            _describe_contact(table, work, state, arm, table.guide.side[arm] == leader)


@inlined
def _describe_order(table: Table, work: Work, state: State) -> int:
    arm, players = state.ordinary_turn, 0
    first = next_arm(table, state, arm)
    while players == 0 or next_arm(table, state, arm) != first:
        arm, players = next_arm(table, state, arm), players + 1
        work.order[arm] = players
    if state.turn != state.ordinary_turn:
        work.measures[state.turn, ON_EXTRA_TURN] = 1
    work.order[state.turn] = 0
    for place in range(state.queued):
        work.measures[state.queue[place], OWED_A_TURN] = 1
    return players


@inlined
def _describe_own_marbles(table: Table, work: Work, state: State, arm: int) -> None:
    survey, measures = table.survey, work.measures[arm]
    home, in_base, playable, previous, to_go = 0, 0, 0, NOWHERE, 0.0
    for slot in range(MARBLES):
        hole = state.marbles[arm, slot]
        stopped = 0
        for other in range(MARBLES):
            stopped |= survey.blocked[hole, state.marbles[arm, other]]
            if other > slot:
                measures[CROWDED] += survey.later[state.marbles[arm, other], hole, 1]
        work.facts[arm, slot] = hole + HOLES * (hole == BASE)
        work.sources[arm, slot] = NOWHERE if hole == previous else work.facts[arm, slot]
        work.open_faces[arm, slot] = survey.faces[hole] & ~stopped
        playable |= survey.faces[hole] & ~stopped
        home |= survey.home_bit[hole]
        in_base += hole == BASE
        to_go += table.guide.to_go[hole]
        measures[ROLLS_TO_HOME] += survey.rolls_to_home[hole] * f32(0.03)
        measures[BLOCKED] += _chance(table, stopped) * f32(hole != previous)
        measures[WAITING] += f32((arm == state.turn) & (state.waiting & table.waiting_bit[hole] != 0))
        previous = hole
    work.facts[arm, MARBLES] = HOME_ROWS + home
    work.facts[arm, MARBLES + 1] = BASE_ROWS + in_base
    work.to_go[arm] = to_go * 0.05
    measures[DICE_TO_GO] = work.to_go[arm]
    measures[PLAYABLE] = _chance(table, playable)


@inlined
def _describe_race(table: Table, work: Work, state: State) -> int:
    """Returns the side that is ahead."""
    leader, least, next_least, total, sides = 0, f32(np.inf), f32(np.inf), f32(0), 0
    for side in range(table.arms):
        if in_play(state, side) and table.guide.side[side] == side:
            to_go = work.to_go[side] + work.to_go[table.partner[side]]
            leader = side if to_go < least else leader
            least, next_least = min(least, to_go), min(next_least, max(least, to_go))
            total, sides = total + to_go, sides + 1
    for arm in range(table.arms):
        if in_play(state, arm):
            partner, measures = table.partner[arm], work.measures[arm]
            to_go = work.to_go[arm] + work.to_go[partner]
            measures[LEAD_OVER_BEST] = (next_least if table.guide.side[arm] == leader else least) - to_go
            measures[LEAD_OVER_MEAN] = (total - to_go) / f32(sides - 1) - to_go
            measures[LEAD_OVER_PARTNER] = work.to_go[partner] - work.to_go[arm]
            measures[PARTNER_HOME] = all_home(state, partner)
    return leader


@inlined
def _describe_contact(table: Table, work: Work, state: State, arm: int, leads: bool) -> None:
    """The risks that the marbles of `arm` run, which are also the other players' shots."""
    survey, recount, own = table.survey, table.guide.recount, work.measures[arm]
    for slot in range(MARBLES):
        hole = state.marbles[arm, slot]
        if hole == BASE or not survey.exposed[hole]:
            continue
        stake = survey.stake[hole]
        prize = stake * f32(leads)
        before = after = this_turn = soon = some_time = from_bases = f32(0)
        for rival in range(table.arms):
            if not in_play(state, rival) or table.guide.side[rival] == table.guide.side[arm]:
                continue
            there, theirs = recount[arm, rival, hole], work.measures[rival]
            faces, their_turn, their_soon, their_time = 0, f32(0), f32(0), f32(0)
            for their_slot in range(MARBLES):
                source = work.sources[rival, their_slot]
                faces |= survey.lands[there, source] & work.open_faces[rival, their_slot]
                their_turn += survey.later[there, source, 0]
                their_soon += survey.later[there, source, 1]
                their_time += survey.later[there, source, 2]
            shot = f32(3) * _chance(table, faces)
            # Whether the rival rolls before this marble has a chance to get away.
            first = shot * f32(work.order[rival] < work.order[arm])
            before, after = before + first, after + shot - first
            this_turn, soon, some_time = this_turn + their_turn, soon + their_soon, some_time + their_time
            start = recount[rival, arm, START]
            from_bases += survey.later[start, hole, 2] * f32(state.marbles[rival, 0] == BASE)
            _add(theirs, SHOT_FIRST, first, stake, prize)
            _add(theirs, SHOT_SECOND, shot - first, stake, prize)
            _add(theirs, SHOT_SOON, their_soon, stake, prize)
            _add(theirs, SHOT_SOME_TIME, their_time, stake, prize)
            theirs[BEST_SHOT] = max(theirs[BEST_SHOT], shot * stake)
            theirs[TRAFFIC + survey.stretch[there]] += f32(0.5)
        _add(own, RISK_BEFORE_TURN, before, stake, stake * stake)
        _add(own, RISK_AFTER_TURN, after, stake, stake * stake)
        _add(own, RISK_THIS_TURN, this_turn, stake, stake * stake)
        _add(own, RISK_SOON, soon, stake, stake * stake)
        _add(own, RISK_SOME_TIME, some_time, stake, stake * stake)
        _add(own, RISK_FROM_BASES, from_bases, stake, stake * stake)
        own[WORST_RISK] = max(own[WORST_RISK], (before + after) * stake)
    for rival in range(table.arms):
        if table.guide.side[rival] != table.guide.side[arm]:
            third = survey.stretch[recount[rival, arm, START]] * 3 // STRETCHES
            own[FULL_BASES + third] += f32(state.marbles[rival, 0] == BASE)


@inlined
def _add(measures: Array, first: int, amount: np.float32, stake: np.float32, weight: np.float32) -> None:
    measures[first] += amount
    measures[first + 1] += amount * stake
    measures[first + 2] += amount * weight


@inlined
def _chance(table: Table, faces: int) -> np.float32:
    return table.survey.chance[(faces | faces >> 6) & 63]
