import random
import re
from collections import Counter
from itertools import permutations

import pytest

import wahoo
from tests.analysis.coach import claims
from tests.analysis.coach.claims import Claims, reach, ways
from tests.analysis.coach.games import played
from tests.engine.random_games import crowded_positions
from wahoo.analysis.coach.danger import at_stake, in_danger
from wahoo.analysis.coach.hint import hint
from wahoo.analysis.coach.plays import Play
from wahoo.analysis.coach.reasons import Case, clauses, drawback, reason
from wahoo.bots import evaluator
from wahoo.engine.board import hole_name
from wahoo.engine.players import COLORS
from wahoo.engine.position import route_of, state_of

CLASSIC, FIRE_STATION = wahoo.Rules(), wahoo.Rules.preset("fire-station")
PARTNERS = wahoo.Rules(partners=True)


def play_of(position, moves):
    routes, now = [], position
    for move in moves:
        routes.append(route_of(now, move))
        now = now.play(move)
    return Play(state_of(position), tuple(routes))


def case_of(position, moves, rival, leader=()):
    return Case(play_of(position, moves), play_of(position, rival), COLORS, leader)


def moves_of(way):
    return [move for _, move, _ in way]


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
        pairs = [(a, b) for a, b in permutations(ways(position), 2) if a[-1][2] != b[-1][2]]
        for way, rival in pairs if position in RARE else luck.sample(pairs, min(len(pairs), 3)):
            case, check = case_of(position, moves_of(way), moves_of(rival)), Claims(way, rival)
            seen.update(map(check.check, clauses(case)))
            against = drawback(case.play, case.rival, COLORS)
            if "reach" in against:
                hunters = claims.hunters(check.end, check.color, check.rest)
                assert set(check.arms(against.removeprefix("It "))) <= set(hunters)
                assert Claims(rival, way).ends_safely()
            elif against:
                (partner,) = check.arms(against.removeprefix("It "))
                assert partner in claims.side_of(position.rules, position.turn)
                assert claims.lost(position, way[0][2], [partner])
    assert set(seen) == {name for name in vars(Claims) if name.startswith("is_")}


@pytest.mark.parametrize(
    ("rules", "text", "never"),
    [
        # A marble that moves away only unblocks another.
        (PARTNERS, "B B B H3 / 5 47 H2 H4 / B 5 C H3 / B B B H4; turn 1; dice 4", "close enough"),
        # The center leads back to where the marble has been.
        (PARTNERS, "B 48 54 H3 / B 0 C H2 / B 5 12 H4 / B B 0 11; turn 0; offer", "shortcut"),
    ],
)
def test_what_only_seems_so_is_not_said(rules, text, never):
    position = wahoo.Position.parse(rules, text)
    pairs = list(permutations(map(moves_of, ways(position)), 2))
    said = [clause for pair in pairs for clause in clauses(case_of(position, *pair))]
    assert pairs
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
        [now] = evaluator.chances([position])
        assert by_move[move].chance == pytest.approx(now[position.turn], abs=1e-5)
        if leader := re.search(r"sends the leader, (\w+), back", why):
            assert now[COLORS.index(leader[1])] == max(now)


@pytest.mark.parametrize(
    ("position", "moves", "rival", "expected"),
    [
        ((CLASSIC, "B B 8 20", "B B B 44", 4), "4:20-24", "4:8-12", "It gets out of Yellow's reach."),
        ((CLASSIC, "B B 8 20", "B B B 40", 4), "4:8-12", "4:20-24", "It sends Yellow back to base."),
        ((CLASSIC, "51 H2 H3 H4", "B B B 40", 4), "4:51-H1", "4:51-H1", "It wins the game."),
        (
            (FIRE_STATION, "50 H2 H3 H4", "B B B 40", 2, 3),
            "2:50-52 3:52-H1",
            "3:50-53 2:53-H1",
            "It wins the game, with the 3 to follow.",
        ),
        # Nothing sets it apart: it is a plain move, or the rival captures with its second die.
        ((CLASSIC, "B B 8 20", "B B B B", 2), "2:8-10", "2:20-22", ""),
        ((FIRE_STATION, "B 8 40 44", "B B B 38", 2, 3), "2:8-10 3:40-43", "3:44-47 2:8-10", ""),
    ],
)
def test_a_reason_is_a_short_sentence_or_nothing(position, moves, rival, expected):
    rules, red, yellow, *dice = position
    rolled = wahoo.Position.setup(rules, [red, "-", yellow, "-"]).roll(*dice)
    assert reason(case_of(rolled, moves.split(), rival.split())) == expected


def test_the_same_moves_in_another_order_are_no_rival():
    position = wahoo.Position.setup(FIRE_STATION, ["B B 8 40", "-", "B B B 38", "-"]).roll(2, 3)
    assert "Yellow" in hint(position).reason


def test_the_leader_and_the_risk_of_a_third_six_are_named():
    position = wahoo.Position.setup(CLASSIC, ["B B 8 20", "B B B B", "B B B 40", "-"]).roll(4)
    leader = case_of(position, ["4:8-12"], ["4:20-24"], leader=(2,))
    assert reason(leader) == "It sends the leader, Yellow, back to base."
    assert reason(case_of(after_two_sixes("last-moved", "B 1 30 50"), ["6:50-H2"], ["6:30-36"])) == (
        "It brings a marble safely home, and leaves no marble to lose for three 6s in a row."
    )
