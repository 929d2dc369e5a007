"""Legal moves and the course of a turn. This follows the engine's `legality.py` and `turn.py`."""

from wahoo.bots.hole_facts import HOLES, NOWHERE
from wahoo.bots.kernel.jit import compiled, inlined
from wahoo.bots.kernel.records import MARBLES, MOVE, NOBODY, OFFER, OVER, ROLL, STAY, State, Table
from wahoo.engine.board import BASE, HOME
from wahoo.engine.routes import NO_DIE


@compiled
def complete(table: Table, state: State) -> None:
    """Works out who stands where, and the legal moves, for a state that came from the engine."""
    for hole in range(HOLES):
        state.owner[hole] = NOBODY
    for color in range(table.arms):
        for slot in range(MARBLES):
            _set_owner(table, state, color, state.marbles[color, slot], color)
    state.move_count = 0
    if state.stage == MOVE or state.stage == OFFER:
        _list_choices(table, state)


@compiled
def roll(table: Table, state: State, first: int, second: int) -> None:
    """Changes `state` by a roll. With one die, `second` is 0."""
    state.dice[0], state.dice[1] = first, second
    state.earned = (
        table.again_on[first] | table.again_on[second] | (table.again_on_doubles & (first == second))
    )
    _spend_dice(table, state)


@compiled
def play(table: Table, state: State, route: int) -> None:
    """Changes `state` by one of its legal moves."""
    if route != STAY:
        _move_marble(table, state, route)

    state.move_count = 0
    if state.stage == OFFER:
        _pass_turn(table, state)
    elif route == STAY:
        _end_roll(table, state)
    elif all_home(state, state.turn) and all_home(state, table.partner[state.turn]):
        state.stage = OVER
    else:
        if state.dice[0] == table.die[route]:
            state.dice[0] = state.dice[1]
        state.dice[1] = 0
        _spend_dice(table, state)


@inlined
def in_play(state: State, arm: int) -> bool:
    return state.marbles[arm, 0] != NOWHERE


@inlined
def all_home(state: State, arm: int) -> bool:
    return state.marbles[arm, 0] >= HOME[0]


@inlined
def color_moved(table: Table, state: State) -> int:
    return table.partner[state.turn] if all_home(state, state.turn) else state.turn


@inlined
def next_arm(table: Table, state: State, arm: int) -> int:
    while True:
        arm = arm + 1 if arm + 1 < table.arms else 0
        if in_play(state, arm):
            return arm


@inlined
def _spend_dice(table: Table, state: State) -> None:
    state.stage = MOVE
    if state.dice[0]:
        _list_choices(table, state)
    if not state.move_count:
        _end_roll(table, state)


@inlined
def _end_roll(table: Table, state: State) -> None:
    again = state.earned & (table.again_when_stuck | (state.dice[0] == 0))
    state.dice[0], state.dice[1], state.earned = 0, 0, False
    if again:
        state.stage = ROLL
        return
    if table.offers_center:
        state.stage = OFFER
        _list_choices(table, state)
    if not state.move_count:
        _pass_turn(table, state)


@inlined
def _pass_turn(table: Table, state: State) -> None:
    state.stage, state.waiting = ROLL, 0
    if state.queued:
        state.turn = state.queue[0]
        state.queued -= 1
        for place in range(state.queued):
            state.queue[place] = state.queue[place + 1]
    else:
        state.turn = state.ordinary_turn = next_arm(table, state, state.ordinary_turn)


@compiled
def _list_choices(table: Table, state: State) -> None:
    color = color_moved(table, state)
    count = _add_open_routes(table, state, color, NO_DIE if state.stage == OFFER else state.dice[0], 0)
    if state.dice[1] and state.dice[1] != state.dice[0]:
        count = _add_open_routes(table, state, color, state.dice[1], count)
    optional = 0
    while optional < count and table.is_optional[state.moves[optional]]:
        optional += 1
    if optional and optional == count:
        state.moves[count] = STAY
        count += 1
    state.move_count = count


@inlined
def _add_open_routes(table: Table, state: State, color: int, die: int, start: int) -> int:
    """Lists the legal moves with one die from `moves[start]` on, and returns where they end."""
    count, previous = start, NOWHERE
    for slot in range(MARBLES):
        hole = state.marbles[color, slot]
        # A branch on the dice is a coin toss for the processor. So a route is always written, and
        # kept by counting it, and a hole without a route has NO_ROUTE.
        first = table.first_route[hole, die]
        state.moves[count] = first
        count += _is_open(table, state, color, first) & (hole != previous)
        for route in range(first + 1, first + table.route_count[hole, die]):
            state.moves[count] = route
            count += _is_open(table, state, color, route)
        previous = hole
    if table.move_front_marble and count - start > 1:
        return _keep_front_marbles(table, state, color, die, start, count)
    return count


@inlined
def _is_open(table: Table, state: State, color: int, route: int) -> bool:
    blocked = False
    for slot in range(MARBLES):
        blocked |= table.blockers[route, state.marbles[color, slot]] != 0
    if table.has_obstacles and not blocked:
        return not _meets_obstacle(table, state, color, route)
    return not blocked


@compiled
def _meets_obstacle(table: Table, state: State, color: int, route: int) -> bool:
    if table.is_ride[route] and state.waiting & table.waiting_bit[table.source[route]]:
        return True
    other = _owner(table, state, color, table.target[route])
    if other == NOBODY:
        return False
    there = table.guide.recount[color, other, table.target[route]]
    return table.guide.safe[there] or (table.partner_blocks and other == table.partner[color])


@compiled
def _keep_front_marbles(table: Table, state: State, color: int, die: int, start: int, count: int) -> int:
    fronts = 0  # a bit for each slot
    for behind in range(MARBLES):
        for step in range(die):
            hole = table.ahead[state.marbles[color, behind], die, step]
            slot = _slot_of(state, color, hole)
            if hole != NOWHERE and slot < MARBLES:
                fronts |= 1 << slot
                break
    kept = start
    for index in range(start, count):
        if fronts >> _slot_of(state, color, table.source[state.moves[index]]) & 1:
            state.moves[kept] = state.moves[index]
            kept += 1
    return kept if kept > start else count


@inlined
def _move_marble(table: Table, state: State, route: int) -> None:
    color, source, target = color_moved(table, state), table.source[route], table.target[route]
    victim = _owner(table, state, color, target)
    if victim != NOBODY:
        _capture(table, state, color, victim, target)
    _set_owner(table, state, color, source, NOBODY)
    _set_owner(table, state, color, target, color)
    _shift(state, color, source, target)
    state.waiting &= ~table.waiting_bit[source]
    if not table.is_ride[route]:
        state.waiting |= table.waiting_bit[target]


@compiled
def _capture(table: Table, state: State, color: int, victim: int, hole: int) -> None:
    _shift(state, victim, table.guide.recount[color, victim, hole], BASE)
    if victim == table.partner[color]:
        return
    state.captures[state.turn] += 1
    if state.stage == OFFER:
        return
    state.earned |= table.capturer_rolls
    if table.victim_plays:
        for place in range(state.queued):
            if state.queue[place] == victim:
                return
        state.queue[state.queued] = victim
        state.queued += 1


@inlined
def _shift(state: State, color: int, source: int, target: int) -> None:
    """Moves one marble, and sorts the four again without a branch."""
    own = state.marbles[color]
    own[_slot_of(state, color, source)] = target
    a, b, c, d = min(own[0], own[1]), max(own[0], own[1]), min(own[2], own[3]), max(own[2], own[3])
    low, high = max(a, c), min(b, d)
    own[0], own[1], own[2], own[3] = min(a, c), min(low, high), max(low, high), max(b, d)


@inlined
def _slot_of(state: State, color: int, hole: int) -> int:
    """Which of its marbles `color` has in a hole, or MARBLES for none."""
    found = MARBLES
    for slot in range(MARBLES):
        found = slot if state.marbles[color, slot] == hole else found
    return found


@inlined
def _owner(table: Table, state: State, color: int, hole: int) -> int:
    return state.owner[table.guide.recount[color, 0, hole]]


@inlined
def _set_owner(table: Table, state: State, color: int, hole: int, owner: int) -> None:
    state.owner[table.guide.recount[color, 0, hole]] = owner
    state.owner[NOWHERE] = NOBODY  # bases and homes are private
