"""Where the marbles stand, and what moving one changes on the board."""

from wahoo.bots.hole_facts import HOLES, MARBLES, NOWHERE
from wahoo.bots.kernel.jit import compiled, inlined
from wahoo.bots.kernel.records import LEAVE_CENTER, NOBODY, OFFER, PLACE, RIDE, RuleSet, State
from wahoo.engine.board import BASE, HOME


@inlined
def index_marbles(rules: RuleSet, state: State) -> None:
    """Fills in `owner` and `occupied`."""
    for hole in range(HOLES):
        state.owner[hole] = NOBODY
    for color in range(rules.arms):
        state.occupied[color, 0] = state.occupied[color, 1] = 0
        for slot in range(MARBLES):
            _set_owner(rules, state, color, state.marbles[color, slot], color)
            _flip(rules, state, color, state.marbles[color, slot])


@inlined
def in_play(state: State, arm: int) -> bool:
    return state.marbles[arm, 0] != NOWHERE


@inlined
def all_home(state: State, arm: int) -> bool:
    return state.marbles[arm, 0] >= HOME[0]


@inlined
def color_moved(rules: RuleSet, state: State) -> int:
    """If its marbles too are all home, the side has finished."""
    if not all_home(state, state.turn):
        return state.turn
    partner = rules.survey.partner[state.turn]
    return rules.survey.partner[partner] if all_home(state, partner) else partner


@inlined
def owner(rules: RuleSet, state: State, color: int, hole: int) -> int:
    return state.owner[rules.holes.recount[color, 0, hole]]


@inlined
def slot_of(state: State, color: int, hole: int) -> int:
    """Which of its marbles `color` has in a hole, or MARBLES for none."""
    found = MARBLES
    for slot in range(MARBLES):
        found = slot if state.marbles[color, slot] == hole else found
    return found


@inlined
def move_marble(rules: RuleSet, state: State, route: int) -> None:
    color, source, target = color_moved(rules, state), rules.source[route], rules.target[route]
    victim = owner(rules, state, color, target)
    if victim != NOBODY:
        _capture(rules, state, color, victim, target)
    shift(rules, state, color, source, target)
    if rules.remembers_moves:
        remember(rules, state, color, route)


@inlined
def shift(rules: RuleSet, state: State, color: int, source: int, target: int) -> None:
    """Moves one marble to an empty hole, and sorts them again without a branch."""
    _set_owner(rules, state, color, source, NOBODY)
    _set_owner(rules, state, color, target, color)
    _flip(rules, state, color, source)
    _flip(rules, state, color, target)
    own, lower = state.marbles[color], BASE
    for slot in range(MARBLES - 1):
        higher = own[slot] if own[slot] < source else own[slot + 1]  # of those that stay
        own[slot], lower = max(lower, min(higher, target)), higher
    own[MARBLES - 1] = max(lower, target)


@inlined
def remember(rules: RuleSet, state: State, color: int, route: int) -> None:
    """Notes what a move that has just been made means for the rest of the turn."""
    kind, target = rules.kind[route], rules.target[route]
    state.waiting &= ~rules.survey.waiting_bit[rules.source[route]]
    state.waiting |= rules.survey.waiting_bit[target] * (kind != RIDE)
    if rules.loses_last_moved and kind != PLACE:
        state.last_moved = target if target < HOME[0] else NOWHERE
    if rules.total_on_one and state.dice[1] and kind > LEAVE_CENTER and not all_home(state, color):
        state.spent = target


@compiled
def send_back(rules: RuleSet, state: State, color: int, hole: int) -> None:
    shift(rules, state, color, hole, BASE)


@compiled
def _capture(rules: RuleSet, state: State, color: int, victim: int, hole: int) -> None:
    send_back(rules, state, victim, rules.holes.recount[color, victim, hole])
    if rules.holes.side[victim] == rules.holes.side[color]:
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
def _flip(rules: RuleSet, state: State, color: int, hole: int) -> None:
    state.occupied[color, 0] ^= rules.hole_bits[hole, 0]
    state.occupied[color, 1] ^= rules.hole_bits[hole, 1]


@inlined
def _set_owner(rules: RuleSet, state: State, color: int, hole: int, new_owner: int) -> None:
    state.owner[rules.holes.recount[color, 0, hole]] = new_owner
    state.owner[NOWHERE] = NOBODY  # bases and homes are private
