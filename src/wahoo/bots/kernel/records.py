"""The kernel's data: NumPy records of fixed size, which compiled code reads like plain objects."""

from typing import Any, TypeAlias

import numpy as np

from wahoo.bots.hole_facts import ARMS, HOLES, MARBLES
from wahoo.bots.network.inputs import FACTS, MEASURES, ROWS

# Compiled code sees the fields that are listed below. To a type checker they are opaque.
RuleSet: TypeAlias = Any
State: TypeAlias = Any
Network: TypeAlias = Any
Work: TypeAlias = Any
Match: TypeAlias = Any
Array: TypeAlias = Any

MOST_ROUTES = 2304
MOST_MOVES = 96  # with room to try a second die's moves after them
MOST_ROLLS = 21
TOTALS = 7  # where routes are listed by die, those of a total stand at TOTALS + total
NOBODY = -1
STAY = 0  # the number of the route that moves nothing
ROLL, MOVE, OFFER, OVER = range(4)
# Kinds of route. Those from BACKWARD on need not be played.
KINDS = ("start", "leave-center", "forward", "ride", "enter-center", "backward", "place", "stay")
LEAVE_CENTER, FORWARD, RIDE, BACKWARD, PLACE = map(
    KINDS.index, ("leave-center", "forward", "ride", "backward", "place")
)
RANDOM, EASY, MEDIUM, HARD, EXPERT = range(5)


def _record(**fields: Any) -> np.dtype[np.void]:
    return np.dtype(
        [(name, *kind) if isinstance(kind, tuple) else (name, kind) for name, kind in fields.items()],
        align=True,
    )


# The engine's `State`, as far as the next side to finish. Sides that finished earlier are empty arms.
STATE = _record(
    marbles=("i1", (ARMS, MARBLES)),  # sorted, and filled up with NOWHERE
    turn="u1",
    ordinary_turn="u1",
    stage="i1",
    earned="?",
    dice=("u1", 2),  # a spent die is 0, and comes last
    waiting="u1",  # a bit for each corner
    queued="i1",
    queue=("i1", ARMS),
    streak="i1",
    last_moved="i1",  # a hole or NOWHERE, like the next
    spent="i1",
    captures=("i4", ARMS),  # opponents' marbles sent back so far, by who moved
    owner=("i1", HOLES),  # the color in each hole of arm 0's count
    occupied=("u8", (ARMS, 2)),  # by color, the `hole_bits` of its marbles
    move_count="i1",
    moves=("u2", MOST_MOVES),  # route numbers, in the engine's order
)

# `HoleFacts`, `Survey` and `Description` are as in plain Python, so that the same functions read them.
HOLE_FACTS = _record(
    to_go=("f8", HOLES),
    reach=("f8", (HOLES, HOLES)),
    recount=("u1", (ARMS, ARMS, HOLES)),
    safe=("u1", HOLES),
    side=("i1", ARMS),
    capture_bonus="f8",
)

SURVEY = _record(
    arms="i8",
    marbles="i8",
    side_size="i8",
    loses_lead_marble="?",
    partner=("u1", ARMS),
    waiting_bit=("u1", HOLES),
    rolls_to_home=("f8", HOLES),
    stake=("f8", HOLES),
    exposed=("u1", HOLES),
    home_bit=("u1", HOLES),
    stretch=("u1", HOLES),
    faces=("u2", HOLES),
    gain=("f8", (HOLES, 6)),
    blocked=("u2", (HOLES, HOLES)),
    lands=("u2", (HOLES, HOLES)),
    chance=("f8", 64),
    later=("f8", (HOLES, HOLES, 3)),
)

DESCRIPTION = _record(
    measures=("f8", (ARMS, MEASURES)),
    facts=("u1", (ARMS, FACTS)),
    sources=("u1", (ARMS, MARBLES)),
    open_faces=("u2", (ARMS, MARBLES)),
    order=("i1", ARMS),
    side_to_go=("f8", ARMS),
)

# The engine's `RouteMap` and the options that shape a turn.
RULE_SET = _record(
    arms="i8",
    again_on=("u1", 7),
    again_on_doubles="?",
    again_when_stuck="?",
    capturer_rolls="?",
    victim_plays="?",
    offers_center="?",
    move_front_marble="?",
    partner_blocks="?",
    has_obstacles="?",  # other than own marbles
    has_optional_moves="?",
    plays_totals="?",
    total_on_one="?",
    counts_streak="?",
    loses_last_moved="?",
    remembers_moves="?",  # for `waiting`, `last_moved` or `spent`
    dice="i8",
    roll_count="i8",
    rolls=("i1", (MOST_ROLLS, 2)),
    roll_chance=("f4", MOST_ROLLS),
    first_route=("u2", (HOLES, TOTALS + 13)),  # [hole, die]; the others follow it
    route_count=("i1", (HOLES, TOTALS + 13)),
    ahead=("i1", (HOLES, 13, 12)),  # [hole, pips], filled up with NOWHERE
    lead=("u1", HOLES),  # higher for the track holes that are nearer home, and 0 off the track
    hole_bits=("u8", (HOLES, 2)),  # one of 128, and none for the base
    source=("i1", MOST_ROUTES),
    target=("i1", MOST_ROUTES),
    die=("i1", MOST_ROUTES),
    kind=("u1", MOST_ROUTES),
    is_total=("u1", MOST_ROUTES),
    blockers=("u8", (MOST_ROUTES, 2)),  # the `hole_bits` in which an own marble stops it
    keys=("u8", (ARMS + 1, HOLES)),  # random numbers, to hash a state
    holes=HOLE_FACTS,
    survey=SURVEY,
)

# Weights with fewer units are filled up with zeros.
PLAYER_UNITS = 96
SIDE_UNITS = 48

# The weights, fitted to one rule set.
NETWORK = _record(
    facts=("f4", (ROWS, PLAYER_UNITS)),
    measures=("f4", (MEASURES, PLAYER_UNITS)),
    side=("f4", (PLAYER_UNITS, SIDE_UNITS)),
    field=("f4", (PLAYER_UNITS, SIDE_UNITS)),
    bias=("f4", SIDE_UNITS),
    score=("f4", SIDE_UNITS),
)

MEMO_SIZE = 1024

# Scratch space for one thread. Chances are by side, at the index of its lowest arm.
WORK = _record(
    units=("f4", (ARMS, PLAYER_UNITS)),
    field_units=("f4", PLAYER_UNITS),
    side_sums=("f4", SIDE_UNITS),
    field_sums=("f4", SIDE_UNITS),
    measures=("f4", MEASURES),
    described=DESCRIPTION,
    memo_keys=("u8", MEMO_SIZE),
    memo_chances=("f4", (MEMO_SIZE, ARMS)),
    ending_chances=("f4", ARMS),
    pending=(STATE, 2 * MOST_MOVES),
    settled=(STATE, (1,)),
    settled_chances=("f4", ARMS),
    outcomes=(STATE, MOST_ROLLS),
    outcome_chances=("f4", (MOST_ROLLS, ARMS)),
    mean_chances=("f4", ARMS),
    candidates=(STATE, MOST_MOVES),
    first_sight=("f4", MOST_MOVES),
    worth=("f8", MOST_MOVES),
    drift=("f8", MOST_MOVES),
    in_the_running=("u1", MOST_MOVES),
    evaluated="i8",
    trial=(STATE, (1,)),
    game=(STATE, 1),
    trial_dice=("u8", (1,)),
    dice=("u8", 1),
    whims=("u8", 1),
)

# One simulated game: who plays it, and what came of it.
MATCH = _record(
    seed="u8",
    levels=("i1", ARMS),  # by arm
    first="i1",
    most_rolls="i8",
    winner="i1",  # a side, or NOBODY if the game was given up
    rolls="i8",
    steps="i8",
    captures=("i8", ARMS),
    luck=("f8", ARMS),  # by side: how far the dice moved its chance, if that was asked for
)


def blank(dtype: np.dtype[np.void], count: int = 1) -> Array:
    """Zeroed records that begin on a cache line, where vector instructions read fastest."""
    size = dtype.itemsize * count
    space = np.zeros(size + 64, np.uint8)
    start = -space.ctypes.data % 64
    return space[start : start + size].view(dtype)
