import random
import re
from collections import Counter

import pytest

import wahoo
from tests.analysis.coach import claims
from tests.analysis.coach.claims import Claims, reach, ways
from tests.analysis.coach.games import played
from tests.engine.random_games import crowded_positions
from wahoo.analysis.coach.danger import at_stake, in_danger
from wahoo.analysis.coach.hint import hint
from wahoo.analysis.coach.lines import Line
from wahoo.analysis.coach.points import shares
from wahoo.analysis.coach.reasons import Case, clauses, drawback, reason
from wahoo.bots import evaluator
from wahoo.engine.board import hole_name
from wahoo.engine.players import COLORS
from wahoo.engine.position import route_of, state_of

CLASSIC, FIRE_STATION = wahoo.Rules(), wahoo.Rules.preset("fire-station")
PARTNERS = wahoo.Rules(partners=True)


def case_of(position, *moves, leader=()):
    routes, now = [], position
    for move in moves:
        routes.append(route_of(now, move))
        now = now.play(move)
    return Case(Line(state_of(position), tuple(routes)), COLORS, leader)


def after_two_sixes(penalty, red):
    """Red has just rolled the second."""
    rules = wahoo.Rules(three_in_a_row=penalty, again_on=[6])
    return wahoo.Position.setup(rules, [red, "-", "B B B 47", "-"]).roll(6).play("6:1-7").roll(6)


RARE = [
    wahoo.Position.setup(wahoo.Rules(safe_holes="corners"), ["B 4 19 C", "-", "B B B 9", "-"]).roll(1),
    wahoo.Position.setup(FIRE_STATION, ["B B B 50", "-", "B B B 9", "-"]).roll(2, 4),
    wahoo.Position.setup(CLASSIC, ["B B 0 17", "-", "B B B C", "-"]).roll(3),
    wahoo.Position.setup(CLASSIC, ["B B B 4", "-", "B B B 9", "-"]).roll(2).play("2:4-6"),
    wahoo.Position.setup(CLASSIC, ["B B 4 30", "-", "B B B 9", "-"]).roll(2),
    after_two_sixes("last-moved", "B 1 30 50"),
    after_two_sixes("lead-marble", "B 1 30 50"),
]


def choices(seeds, steps):
    for seed in seeds:
        for position in crowded_positions(seed, steps):
            if len(position.legal_moves()) > 1 and not any(way[-1][2].places for way in ways(position)):
                yield position


def test_all_that_is_said_for_or_against_any_way_to_play_a_roll_under_any_rules_is_true():
    seen, luck = Counter(), random.Random(1)
    for position in (*RARE, *choices(range(60), 3)):
        every = list(ways(position))
        for way in every if position in RARE else luck.sample(every, min(len(every), 3)):
            case = case_of(position, *(move for _, move, _ in way))
            said = list(clauses(case)) or [reason(case).removeprefix("It ").removesuffix(".")]
            check = Claims(way)
            seen.update(map(check.check, said))
            against = drawback(case.state, case.route, COLORS)
            if "reach" in against:
                for same in (other for other in every if other[0][1] == way[0][1]):
                    hunters = claims.hunters(same[-1][2], check.color, claims.resting_place(same))
                    assert set(check.arms(against.removeprefix("It "))) <= set(hunters)
            elif against:
                (partner,) = check.arms(against.removeprefix("It "))
                assert partner in claims.side_of(position.rules, position.turn)
                assert claims.lost(position, way[0][2], [partner])
    assert set(seen) == {name for name in vars(Claims) if name.startswith("is_")}


@pytest.mark.parametrize(
    ("rules", "text", "never"),
    [
        # The second die must end in reach.
        (FIRE_STATION, "B B B 12 / B 2 40 H4 / B 0 8 41 / 2 41 H3 H4; turn 0; dice 5 1", "avoids landing"),
        # A marble that moves away only unblocks another.
        (PARTNERS, "B B B H3 / 5 47 H2 H4 / B 5 C H3 / B B B H4; turn 1; dice 4", "close enough"),
        # The center leads back to where the marble has been.
        (PARTNERS, "B 48 54 H3 / B 0 C H2 / B 5 12 H4 / B B 0 11; turn 0; offer", "shortcut"),
    ],
)
def test_what_only_seems_so_is_not_said(rules, text, never):
    position = wahoo.Position.parse(rules, text)
    said = [clause for way in ways(position) for clause in clauses(case_of(position, *(s[1] for s in way)))]
    assert said
    assert [clause for clause in said if never in clause] == []


def test_the_marks_of_danger_are_exactly_what_some_roll_sends_back():
    marked = Counter()
    rolling = [position.play(move) for position in RARE for move in position.legal_moves()]
    for position in (*rolling, *(each for seed in range(40) for each in crowded_positions(seed, 3))):
        if position.places:
            continue
        expected, state = {}, state_of(position)
        for arm in filter(position.marbles, range(position.rules.arms)):
            for marble in reach(position, arm):
                expected.setdefault(marble, []).append(arm)
        assert {(arm, hole_name(hole)): by for (arm, hole), by in in_danger(state).items()} == expected
        stakes = {(arm, hole_name(hole)) for arm, hole in filter(None, [at_stake(state)])}
        assert stakes == claims.at_stake(position)
        marked.update(reach=len(expected), stakes=len(stakes))
    assert marked["reach"] > 100
    assert marked["stakes"] > 3


def test_a_marble_that_must_wait_to_ride_is_no_danger_on_its_extra_roll():
    arrived = wahoo.Position.setup(CLASSIC, ["B B B 4", "-", "B B B 5", "-"]).roll(1).play("1:4-5")
    assert (2, 5) not in in_danger(state_of(arrived))
    assert in_danger(state_of(wahoo.Position.setup(CLASSIC, ["B B B 5", "-", "B B B 5", "-"])))[2, 5] == [0]


def test_a_third_six_is_not_played_so_it_captures_nothing():
    position = after_two_sixes("lose-turn", "B B B 1").play("6:7-13")
    assert in_danger(state_of(position)) == {}
    rolled_afresh = wahoo.Position.setup(position.rules, ["B B B 13", "-", "B B B 47", "-"])
    assert in_danger(state_of(rolled_afresh)) == {(2, 47): [0]}


def test_the_hint_has_the_best_chance_and_agrees_with_the_bar_of_chances():
    games = (played(rules, ["easy"] * 4, steps=250) for rules in (CLASSIC, FIRE_STATION))
    positions = [each for game in games for each, _, _ in game.replay() if len(each.legal_moves()) > 1]
    for position in (*positions, *choices(range(10), 4)):
        move, why, by_move = hint(position)
        ranked = sorted(by_move.values(), reverse=True)
        assert list(by_move) == position.legal_moves()
        assert by_move[move] == ranked[0]
        assert [share.points for share in ranked] == sorted((share.points for share in ranked), reverse=True)
        assert all(abs(share.points - 100 * share.chance) < 1 for share in ranked)
        state, [now] = state_of(position), evaluator.chances([position])
        assert by_move[move].points == shares(now, state.sides())[state.side(state.turn)].points
        if leader := re.search(r"sends the leader, (\w+), back", why):
            assert now[COLORS.index(leader[1])] == max(now)


@pytest.mark.parametrize(
    ("position", "moves", "expected"),
    [
        ((CLASSIC, "B B 8 20", "B B B 44", 4), "4:20-24", "It gets out of Yellow's reach."),
        ((CLASSIC, "B B 8 20", "B B B 40", 4), "4:8-12", "It sends Yellow back to base."),
        ((CLASSIC, "51 H2 H3 H4", "B B B 40", 4), "4:51-H1", "It wins the game."),
        (
            (FIRE_STATION, "50 H2 H3 H4", "B B B 40", 2, 3),
            "2:50-52 3:52-H1",
            "It wins the game, with the 3 to follow.",
        ),
    ],
)
def test_a_reason_is_a_short_sentence(position, moves, expected):
    rules, red, yellow, *dice = position
    rolled = wahoo.Position.setup(rules, [red, "-", yellow, "-"]).roll(*dice)
    assert reason(case_of(rolled, *moves.split())) == expected


def test_the_leader_and_the_risk_of_a_third_six_are_named():
    position = wahoo.Position.setup(CLASSIC, ["B B 8 20", "B B B B", "B B B 40", "-"]).roll(4)
    assert reason(case_of(position, "4:8-12", leader=(2,))) == "It sends the leader, Yellow, back to base."
    assert reason(case_of(after_two_sixes("last-moved", "B 1 30 50"), "6:50-H2")) == (
        "It brings a marble safely home, and leaves no marble to lose for three 6s in a row."
    )
