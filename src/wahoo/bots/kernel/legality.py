"""The legal moves, in the engine's order. This follows its `legality.py`, and `choices` in its `turn.py`."""

from wahoo.bots.hole_facts import MARBLES, NOWHERE
from wahoo.bots.kernel.jit import compiled, inlined
from wahoo.bots.kernel.marbles import all_home, color_moved, owner, remember, send_back, shift, slot_of
from wahoo.bots.kernel.records import BACKWARD, FORWARD, NOBODY, OFFER, RIDE, STAY, TOTALS, RuleSet, State
from wahoo.engine.board import BASE
from wahoo.engine.routes import NO_DIE


@inlined
def list_choices(rules: RuleSet, state: State) -> None:
    color = color_moved(rules, state)
    count = _add_open_routes(rules, state, color, NO_DIE if state.stage == OFFER else state.dice[0], 0)
    if state.dice[1]:
        count = _add_second_die(rules, state, color, count)
    if rules.has_optional_moves:
        optional = 0
        while optional < count and rules.kind[state.moves[optional]] >= BACKWARD:
            optional += 1
        if optional and optional == count:
            state.moves[count] = STAY
            count += 1
    state.move_count = count


@compiled
def _add_second_die(rules: RuleSet, state: State, color: int, singles: int) -> int:
    if state.dice[1] != state.dice[0]:
        singles = _more_routes(rules, state, color, state.dice[1], singles)
    if not rules.plays_totals:
        return singles
    count = _more_routes(rules, state, color, TOTALS + state.dice[0] + state.dice[1], singles)
    if not rules.total_on_one:
        return count
    have_totals, kept = 0, 0  # a bit for each slot
    for index in range(singles, count):
        have_totals |= 1 << slot_of(state, color, rules.source[state.moves[index]])
    for index in range(count):
        route = state.moves[index]
        has_total = have_totals >> slot_of(state, color, rules.source[route]) & 1
        in_doubt = index < singles and rules.kind[route] == FORWARD and has_total != 0
        if not (in_doubt and _wastes_a_die(rules, state, color, route, count)):
            state.moves[kept] = route
            kept += 1
    return kept


@compiled
def _wastes_a_die(rules: RuleSet, state: State, color: int, route: int, spare: int) -> bool:
    """Whether a move leaves the other die nothing but backward moves, which it lists from `moves[spare]` on.

    The move is made and taken back.
    """
    source, target, waiting, last_moved = (
        rules.source[route],
        rules.target[route],
        state.waiting,
        state.last_moved,
    )
    victim = owner(rules, state, color, target)
    if victim != NOBODY:
        send_back(rules, state, victim, rules.holes.recount[color, victim, target])
    shift(rules, state, color, source, target)
    remember(rules, state, color, route)

    mover = color_moved(rules, state)
    wastes = not all_home(state, mover)
    if wastes:
        other_die = state.dice[0] + state.dice[1] - rules.die[route]
        for index in range(spare, _more_routes(rules, state, mover, other_die, spare)):
            wastes &= rules.kind[state.moves[index]] == BACKWARD

    shift(rules, state, color, target, source)
    if victim != NOBODY:
        shift(rules, state, victim, BASE, rules.holes.recount[color, victim, target])
    state.waiting, state.last_moved, state.spent = waiting, last_moved, NOWHERE
    return wastes


@compiled
def _more_routes(rules: RuleSet, state: State, color: int, die: int, start: int) -> int:
    """`_add_open_routes`, compiled once for all its rarer callers."""
    return _add_open_routes(rules, state, color, die, start)


@inlined
def _add_open_routes(rules: RuleSet, state: State, color: int, die: int, start: int) -> int:
    """Lists the legal moves with one die or total from `moves[start]` on, and returns where they end."""
    count, previous = start, NOWHERE
    high, low = state.occupied[color, 0], state.occupied[color, 1]
    for slot in range(rules.survey.marbles):
        hole = state.marbles[color, slot]
        # A branch on the dice is a coin toss for the processor. So a route is always written, and
        # kept by counting it.
        first, routes = rules.first_route[hole, die], rules.route_count[hole, die]
        state.moves[count] = first
        count += _is_clear(rules, high, low, first) & (routes > 0) & (hole != previous)
        for route in range(first + 1, first + routes):
            state.moves[count] = route
            count += _is_clear(rules, high, low, route)
        previous = hole
    if rules.has_obstacles:
        count = _drop_obstructed(rules, state, color, start, count)
    if rules.move_front_marble and count - start > 1:
        return _keep_front_marbles(rules, state, color, die - TOTALS * (die > TOTALS), start, count)
    return count


@inlined
def _is_clear(rules: RuleSet, high: int, low: int, route: int) -> bool:
    """Of own marbles."""
    return not (rules.blockers[route, 0] & high | rules.blockers[route, 1] & low)


@compiled
def _drop_obstructed(rules: RuleSet, state: State, color: int, start: int, count: int) -> int:
    kept = start
    for index in range(start, count):
        route = state.moves[kept] = state.moves[index]
        source, target = rules.source[route], rules.target[route]
        barred = source == state.spent
        barred |= (rules.kind[route] == RIDE) & (state.waiting & rules.survey.waiting_bit[source] != 0)
        other = owner(rules, state, color, target)
        if other != NOBODY and other != color:
            barred |= rules.holes.safe[rules.holes.recount[color, other, target]] != 0
            barred |= rules.partner_blocks & (rules.holes.side[other] == rules.holes.side[color])
        kept += not barred
    return kept


@compiled
def _keep_front_marbles(rules: RuleSet, state: State, color: int, pips: int, start: int, count: int) -> int:
    fronts = 0  # a bit for each slot
    for behind in range(MARBLES):
        for step in range(pips):
            hole = rules.ahead[state.marbles[color, behind], pips, step]
            if hole == NOWHERE:
                break
            slot = slot_of(state, color, hole)
            if slot < MARBLES:
                fronts |= 1 << slot
                break
    kept = start
    for index in range(start, count):
        if fronts >> slot_of(state, color, rules.source[state.moves[index]]) & 1:
            state.moves[kept] = state.moves[index]
            kept += 1
    return kept if kept > start else count
