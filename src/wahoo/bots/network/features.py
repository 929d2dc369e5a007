"""What the network is told about each player. Nothing here depends on which rules are in play.

Plain Python runs these functions and the kernel compiles them, so they keep to loops, numbers and indexing.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wahoo.bots.hole_facts import ARMS, HOLES, MARBLES, NOWHERE, HoleFacts
from wahoo.bots.network.inputs import (
    BASE_ROWS,
    FACTS,
    HOME_ROWS,
    MEASURE_NAMES,
    MEASURES,
    ORDER_ROWS,
    PLAYERS_ROWS,
)
from wahoo.bots.network.survey import STRETCHES, Survey
from wahoo.engine.board import BASE, CENTER, HOME, START

_at = MEASURE_NAMES.index
ROLLS_TO_HOME, DICE_TO_GO = _at("rolls-to-home"), _at("dice-to-go")
LEAD_OVER_BEST, LEAD_OVER_MEAN = _at("lead-over-best"), _at("lead-over-mean")
LEAD_OVER_PARTNER, PARTNER_HOME = _at("lead-over-partner"), _at("partner-home")
PLAYABLE, BLOCKED, CROWDED, WAITING = _at("playable"), _at("blocked"), _at("crowded"), _at("waiting")
OWED_A_TURN, ON_EXTRA_TURN = _at("owed-a-turn"), _at("on-extra-turn")
WORST_RISK, BEST_SHOT = _at("worst-risk"), _at("best-shot")
# Risks and shots come in threes: by count, by what is at stake, and once more weighted.
RISK_BEFORE_TURN, RISK_AFTER_TURN = _at("risk-before-turn"), _at("risk-after-turn")
RISK_THIS_TURN, RISK_SOON = _at("risk-this-turn"), _at("risk-soon")
RISK_SOME_TIME, RISK_FROM_BASES = _at("risk-some-time"), _at("risk-from-bases")
SHOT_FIRST, SHOT_SECOND = _at("shot-first"), _at("shot-second")
SHOT_SOON, SHOT_SOME_TIME = _at("shot-soon"), _at("shot-some-time")
TRAFFIC = _at("traffic=0")  # opponents on each stretch of the player's way, and in the center
FULL_BASES = _at("full-bases=0")  # opponents in base, by which third of the way their start is on
BEST_GAIN = _at("best-gain=1")  # for each face, how far the best open move gets
MOVABLE, LEAD_STAKE, REAR_TO_GO = _at("movable"), _at("lead-stake"), _at("rear-to-go")
NEARNESS, FAVOR = _at("nearness"), _at("favor")  # the favor is a rough chance of winning, by distance alone
SHOT_NOW_AT_FAVORITE, SHOT_LATER_AT_FAVORITE = _at("shot-now*stake*favor"), _at("shot-later*stake*favor")
STREAK, PENALTY_AFTER_TWO, PENALTY_AFTER_ONE = (
    _at("streak"),
    _at("penalty-after-two"),
    _at("penalty-after-one"),
)

_NO_MOVE = -99.0


class Race(NamedTuple):
    """A position with a roll to come. Sides that have finished are empty arms."""

    marbles: Sequence[Sequence[int]]  # [arm][slot] sorted, and filled up with NOWHERE
    turn: int
    ordinary_turn: int
    waiting: int  # the `waiting_bit` of each corner whose marble may not ride yet
    queued: int
    queue: Sequence[int]
    streak: int
    last_moved: int  # or NOWHERE


class Description:
    """By arm: the network's `measures` and `facts`, and the workings that lead to them."""

    def __init__(self) -> None:
        self.measures = [[0.0] * MEASURES for _ in range(ARMS)]
        self.facts = [[0] * FACTS for _ in range(ARMS)]
        self.sources = [[0] * MARBLES for _ in range(ARMS)]
        self.open_faces = [[0] * MARBLES for _ in range(ARMS)]
        self.order = [0] * ARMS
        self.side_to_go = [0.0] * ARMS


def describe(holes: HoleFacts, survey: Survey, race: Race, out: Description) -> None:
    """Fills in each arm in play. The measures must be zero beforehand."""
    players = describe_order(survey, race, out)
    for arm in range(survey.arms):
        if in_play(race, arm):
            describe_own_marbles(holes, survey, race, out, arm)
            describe_next_die(survey, race, out, arm)
            out.facts[arm][MARBLES + 2] = ORDER_ROWS + out.order[arm]
            out.facts[arm][MARBLES + 3] = PLAYERS_ROWS + players
    if race.streak:
        describe_streak(survey, race, out)
    leader = describe_leads(holes, survey, race, out)
    for arm in range(survey.arms):
        if in_play(race, arm):
            describe_contact(holes, survey, race, out, arm, holes.side[arm] == leader)


def describe_order(survey: Survey, race: Race, out: Description) -> int:
    """Returns how many play."""
    arm, players = race.ordinary_turn + 0, 0
    for _ in range(survey.arms):
        arm = arm + 1 if arm + 1 < survey.arms else 0
        players += in_play(race, arm)
        out.order[arm] = players
    if race.turn != race.ordinary_turn:
        out.measures[race.turn][ON_EXTRA_TURN] = 1
    out.order[race.turn] = 0
    for place in range(race.queued):
        out.measures[race.queue[place]][OWED_A_TURN] = 1
    return players


def describe_own_marbles(holes: HoleFacts, survey: Survey, race: Race, out: Description, arm: int) -> None:
    own, measures, facts = race.marbles[arm], out.measures[arm], out.facts[arm]
    home, in_base, playable, previous = 0, 0, 0, NOWHERE
    to_go = rolls = crowded = blocked = lead = rear = 0.0
    for slot in range(MARBLES):
        hole, stopped = own[slot], 0
        for other in range(MARBLES):
            stopped |= survey.blocked[hole][own[other]]
            if other > slot:
                crowded += survey.later[own[other]][hole][1]
        facts[slot] = hole + HOLES * (hole == BASE)
        out.sources[arm][slot] = NOWHERE if hole == previous else facts[slot]
        out.open_faces[arm][slot] = survey.faces[hole] & ~stopped
        playable |= survey.faces[hole] & ~stopped
        home |= survey.home_bit[hole]
        in_base += hole == BASE
        to_go += holes.to_go[hole]
        rolls += survey.rolls_to_home[hole]
        lead = max(lead, survey.stake[hole] * (hole < CENTER))
        rear = max(rear, holes.to_go[hole])
        blocked += chance_of(survey, stopped) * (hole != previous)
        if race.waiting and arm == race.turn and race.waiting & survey.waiting_bit[hole]:
            measures[WAITING] += 1
        previous = hole
    facts[MARBLES], facts[MARBLES + 1] = HOME_ROWS + home, BASE_ROWS + in_base
    measures[ROLLS_TO_HOME], measures[DICE_TO_GO] = 0.03 * rolls, 0.05 * to_go
    measures[PLAYABLE], measures[BLOCKED], measures[CROWDED] = chance_of(survey, playable), blocked, crowded
    measures[LEAD_STAKE], measures[REAR_TO_GO], measures[NEARNESS] = lead, 0.1 * rear, 4 / (4 + to_go)


def describe_next_die(survey: Survey, race: Race, out: Description, arm: int) -> None:
    measures, sources, open_faces = out.measures[arm], out.sources[arm], out.open_faces[arm]
    for face in range(6):
        best = _NO_MOVE
        for slot in range(MARBLES):
            best = max(
                best,
                survey.gain[race.marbles[arm][slot]][face] if open_faces[slot] >> face & 65 else _NO_MOVE,
            )
        measures[BEST_GAIN + face] = 0.2 * best * (best > _NO_MOVE)
    for slot in range(MARBLES):
        measures[MOVABLE] += 0.5 * chance_of(survey, open_faces[slot]) * (sources[slot] != NOWHERE)


def describe_streak(survey: Survey, race: Race, out: Description) -> None:
    """What three in a row would cost the player, after two more such rolls or after one."""
    measures = out.measures[race.turn]
    at_stake = measures[LEAD_STAKE] * survey.loses_lead_marble
    if race.last_moved != NOWHERE:
        at_stake = survey.stake[race.last_moved]
    measures[STREAK] = race.streak * race.streak / 4
    measures[PENALTY_AFTER_ONE if race.streak == 2 else PENALTY_AFTER_TWO] = at_stake


def describe_leads(holes: HoleFacts, survey: Survey, race: Race, out: Description) -> int:
    """Returns the side that is ahead."""
    leader, least, next_least, total, favors, sides = 0, 1e9, 1e9, 0.0, 0.0, 0
    for side in range(survey.arms):
        if in_play(race, side) and holes.side[side] == side:
            to_go, arm = 0.0, side
            for _ in range(survey.side_size):
                to_go, arm = to_go + out.measures[arm][DICE_TO_GO], survey.partner[arm]
            out.side_to_go[side] = to_go = to_go * (2 / survey.side_size)
            leader = side if to_go < least - 1e-9 else leader  # rounding must not settle a tie
            least, next_least = min(least, to_go), min(next_least, max(least, to_go))
            total, favors, sides = total + to_go, favors + favor_of(to_go), sides + 1
    for arm in range(survey.arms):
        if in_play(race, arm):
            partner, measures, to_go = survey.partner[arm], out.measures[arm], out.side_to_go[holes.side[arm]]
            other = survey.partner[partner] if survey.side_size == 3 else partner
            measures[LEAD_OVER_BEST] = (next_least if holes.side[arm] == leader else least) - to_go
            measures[LEAD_OVER_MEAN] = (total - to_go) / (sides - 1) - to_go
            theirs = 0.5 * (out.measures[partner][DICE_TO_GO] + out.measures[other][DICE_TO_GO])
            measures[LEAD_OVER_PARTNER] = theirs - measures[DICE_TO_GO]
            measures[PARTNER_HOME] = 0.5 * (race.marbles[partner][0] >= HOME[0]) + 0.5 * (
                race.marbles[other][0] >= HOME[0]
            )
            measures[FAVOR] = favor_of(to_go) / favors
    return leader


def describe_contact(
    holes: HoleFacts, survey: Survey, race: Race, out: Description, arm: int, leads: bool
) -> None:
    """The risks that the marbles of `arm` run, which are also the other players' shots."""
    recount, own = holes.recount, out.measures[arm]
    for slot in range(survey.marbles):
        hole = race.marbles[arm][slot]
        if not survey.exposed[hole]:
            continue
        stake = survey.stake[hole]
        prize, favorite = stake * leads, 2 * stake * own[FAVOR]
        before = after = this_turn = soon = some_time = from_bases = 0.0
        for rival in range(survey.arms):
            if holes.side[rival] == holes.side[arm] or not in_play(race, rival):
                continue
            there, theirs = recount[arm][rival][hole], out.measures[rival]
            sources, open_faces = out.sources[rival], out.open_faces[rival]
            lands, later = survey.lands[there], survey.later[there]
            faces, their_turn, their_soon, their_time = 0, 0.0, 0.0, 0.0
            for their_slot in range(MARBLES):
                source = sources[their_slot]
                faces |= lands[source] & open_faces[their_slot]
                their_turn += later[source][0]
                their_soon += later[source][1]
                their_time += later[source][2]
            shot = 3 * chance_of(survey, faces)
            # Whether the rival rolls before this marble has a chance to get away.
            first = shot * (out.order[rival] < out.order[arm])
            before, after = before + first, after + shot - first
            this_turn, soon, some_time = this_turn + their_turn, soon + their_soon, some_time + their_time
            from_bases += survey.later[recount[rival][arm][START]][hole][2] * (race.marbles[rival][0] == BASE)
            add_three(theirs, SHOT_FIRST, first, stake, prize)
            add_three(theirs, SHOT_SECOND, shot - first, stake, prize)
            add_three(theirs, SHOT_SOON, their_soon, stake, prize)
            add_three(theirs, SHOT_SOME_TIME, their_time, stake, prize)
            theirs[SHOT_NOW_AT_FAVORITE] += (first + their_turn) * favorite
            theirs[SHOT_LATER_AT_FAVORITE] += (shot - first + their_soon + their_time) * favorite
            theirs[BEST_SHOT] = max(theirs[BEST_SHOT], shot * stake)
            theirs[TRAFFIC + survey.stretch[there]] += 0.5
        add_three(own, RISK_BEFORE_TURN, before, stake, stake * stake)
        add_three(own, RISK_AFTER_TURN, after, stake, stake * stake)
        add_three(own, RISK_THIS_TURN, this_turn, stake, stake * stake)
        add_three(own, RISK_SOON, soon, stake, stake * stake)
        add_three(own, RISK_SOME_TIME, some_time, stake, stake * stake)
        add_three(own, RISK_FROM_BASES, from_bases, stake, stake * stake)
        own[WORST_RISK] = max(own[WORST_RISK], (before + after) * stake)
    for rival in range(survey.arms):
        if holes.side[rival] != holes.side[arm]:
            third = survey.stretch[recount[rival][arm][START]] * 3 // STRETCHES
            own[FULL_BASES + third] += race.marbles[rival][0] == BASE


def in_play(race: Race, arm: int) -> bool:
    return race.marbles[arm][0] != NOWHERE


def favor_of(to_go: float) -> float:
    squared = (2 + to_go) * (2 + to_go)
    return 1 / (squared * squared)


def add_three(measures: list[float], first: int, amount: float, stake: float, weight: float) -> None:
    measures[first] += amount
    measures[first + 1] += amount * stake
    measures[first + 2] += amount * weight


def chance_of(survey: Survey, faces: int) -> float:
    return survey.chance[(faces | faces >> 6) & 63]
