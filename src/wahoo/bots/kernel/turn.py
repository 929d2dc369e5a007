"""Legal moves and the course of a turn. This follows the engine's `legality.py` and `turn.py`."""

from wahoo.bots.hole_facts import HOLES, MARBLES, NOWHERE
from wahoo.bots.kernel.jit import compiled, inlined
from wahoo.bots.kernel.records import MOVE, NOBODY, OFFER, OVER, ROLL, STAY, RuleSet, State
from wahoo.engine.board import BASE, HOME
from wahoo.engine.routes import NO_DIE


@compiled
def complete(rules: RuleSet, state: State) -> None:
    """Works out who stands where, and the legal moves, for a state that came from the engine."""
    for hole in range(HOLES):
        state.owner[hole] = NOBODY
    for color in range(rules.arms):
        for slot in range(MARBLES):
            _set_owner(rules, state, color, state.marbles[color, slot], color)
    state.move_count = 0
    if state.stage == MOVE or state.stage == OFFER:
        _list_choices(rules, state)


@compiled
def roll(rules: RuleSet, state: State, first: int, second: int) -> None:
    """Changes `state` by a roll. With one die, `second` is 0."""
    state.dice[0], state.dice[1] = first, second
    state.earned = (
        rules.again_on[first] | rules.again_on[second] | (rules.again_on_doubles & (first == second))
    )
    _spend_dice(rules, state)


@compiled
def play(rules: RuleSet, state: State, route: int) -> None:
    """Changes `state` by one of its legal moves."""
    if route != STAY:
        _move_marble(rules, state, route)

    state.move_count = 0
    if state.stage == OFFER:
        _pass_turn(rules, state)
    elif route == STAY:
        _end_roll(rules, state)
    elif all_home(state, state.turn) and all_home(state, rules.survey.partner[state.turn]):
        state.stage = OVER
    else:
        if state.dice[0] == rules.die[route]:
            state.dice[0] = state.dice[1]
        state.dice[1] = 0
        _spend_dice(rules, state)


@inlined
def in_play(state: State, arm: int) -> bool:
    return state.marbles[arm, 0] != NOWHERE


@inlined
def all_home(state: State, arm: int) -> bool:
    return state.marbles[arm, 0] >= HOME[0]


@inlined
def color_moved(rules: RuleSet, state: State) -> int:
    return rules.survey.partner[state.turn] if all_home(state, state.turn) else state.turn


@inlined
def next_arm(rules: RuleSet, state: State, arm: int) -> int:
    while True:
        arm = arm + 1 if arm + 1 < rules.arms else 0
        if in_play(state, arm):
            return arm


@inlined
def _spend_dice(rules: RuleSet, state: State) -> None:
    state.stage = MOVE
    if state.dice[0]:
        _list_choices(rules, state)
    if not state.move_count:
        _end_roll(rules, state)


@inlined
def _end_roll(rules: RuleSet, state: State) -> None:
    again = state.earned & (rules.again_when_stuck | (state.dice[0] == 0))
    state.dice[0], state.dice[1], state.earned = 0, 0, False
    if again:
        state.stage = ROLL
        return
    if rules.offers_center:
        state.stage = OFFER
        _list_choices(rules, state)
    if not state.move_count:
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
        state.turn = state.ordinary_turn = next_arm(rules, state, state.ordinary_turn)


@compiled
def _list_choices(rules: RuleSet, state: State) -> None:
    color = color_moved(rules, state)
    count = _add_open_routes(rules, state, color, NO_DIE if state.stage == OFFER else state.dice[0], 0)
    if state.dice[1] and state.dice[1] != state.dice[0]:
        count = _add_open_routes(rules, state, color, state.dice[1], count)
    optional = 0
    while optional < count and rules.is_optional[state.moves[optional]]:
        optional += 1
    if optional and optional == count:
        state.moves[count] = STAY
        count += 1
    state.move_count = count


@inlined
def _add_open_routes(rules: RuleSet, state: State, color: int, die: int, start: int) -> int:
    """Lists the legal moves with one die from `moves[start]` on, and returns where they end."""
    count, previous = start, NOWHERE
    for slot in range(MARBLES):
        hole = state.marbles[color, slot]
        # A branch on the dice is a coin toss for the processor. So a route is always written, and
        # kept by counting it, and a hole without a route has NO_ROUTE.
        first = rules.first_route[hole, die]
        state.moves[count] = first
        count += _is_open(rules, state, color, first) & (hole != previous)
        for route in range(first + 1, first + rules.route_count[hole, die]):
            state.moves[count] = route
            count += _is_open(rules, state, color, route)
        previous = hole
    if rules.move_front_marble and count - start > 1:
        return _keep_front_marbles(rules, state, color, die, start, count)
    return count


@inlined
def _is_open(rules: RuleSet, state: State, color: int, route: int) -> bool:
    blocked = False
    for slot in range(MARBLES):
        blocked |= rules.blockers[route, state.marbles[color, slot]] != 0
    if rules.has_obstacles and not blocked:
        return not _meets_obstacle(rules, state, color, route)
    return not blocked


@compiled
def _meets_obstacle(rules: RuleSet, state: State, color: int, route: int) -> bool:
    if rules.is_ride[route] and state.waiting & rules.survey.waiting_bit[rules.source[route]]:
        return True
    other = _owner(rules, state, color, rules.target[route])
    if other == NOBODY:
        return False
    there = rules.holes.recount[color, other, rules.target[route]]
    return rules.holes.safe[there] or (rules.partner_blocks and other == rules.survey.partner[color])


@compiled
def _keep_front_marbles(rules: RuleSet, state: State, color: int, die: int, start: int, count: int) -> int:
    fronts = 0  # a bit for each slot
    for behind in range(MARBLES):
        for step in range(die):
            hole = rules.ahead[state.marbles[color, behind], die, step]
            slot = _slot_of(state, color, hole)
            if hole != NOWHERE and slot < MARBLES:
                fronts |= 1 << slot
                break
    kept = start
    for index in range(start, count):
        if fronts >> _slot_of(state, color, rules.source[state.moves[index]]) & 1:
            state.moves[kept] = state.moves[index]
            kept += 1
    return kept if kept > start else count


@inlined
def _move_marble(rules: RuleSet, state: State, route: int) -> None:
    color, source, target = color_moved(rules, state), rules.source[route], rules.target[route]
    victim = _owner(rules, state, color, target)
    if victim != NOBODY:
        _capture(rules, state, color, victim, target)
    _set_owner(rules, state, color, source, NOBODY)
    _set_owner(rules, state, color, target, color)
    _shift(state, color, source, target)
    state.waiting &= ~rules.survey.waiting_bit[source]
    if not rules.is_ride[route]:
        state.waiting |= rules.survey.waiting_bit[target]


@compiled
def _capture(rules: RuleSet, state: State, color: int, victim: int, hole: int) -> None:
    _shift(state, victim, rules.holes.recount[color, victim, hole], BASE)
    if victim == rules.survey.partner[color]:
        return
    state.captures[state.turn] += 1
    if state.stage == OFFER:
        return
    state.earned |= rules.capturer_rolls
    if rules.victim_plays:
        for place in range(state.queued):
            if state.queue[place] == victim:
                return
        state.queue[state.queued] = victim
        state.queued += 1


@inlined
def _shift(state: State, color: int, source: int, target: int) -> None:
    """Moves one marble, and sorts them again without a branch."""
    own = state.marbles[color]
    own[_slot_of(state, color, source)] = target
    for slot in range(1, MARBLES):
        own[slot - 1], own[slot] = min(own[slot - 1], own[slot]), max(own[slot - 1], own[slot])
    for slot in range(MARBLES - 2, 0, -1):
        own[slot - 1], own[slot] = min(own[slot - 1], own[slot]), max(own[slot - 1], own[slot])


@inlined
def _slot_of(state: State, color: int, hole: int) -> int:
    """Which of its marbles `color` has in a hole, or MARBLES for none."""
    found = MARBLES
    for slot in range(MARBLES):
        found = slot if state.marbles[color, slot] == hole else found
    return found


@inlined
def _owner(rules: RuleSet, state: State, color: int, hole: int) -> int:
    return state.owner[rules.holes.recount[color, 0, hole]]


@inlined
def _set_owner(rules: RuleSet, state: State, color: int, hole: int, owner: int) -> None:
    state.owner[rules.holes.recount[color, 0, hole]] = owner
    state.owner[NOWHERE] = NOBODY  # bases and homes are private
