import re
from dataclasses import replace
from itertools import product
from statistics import fmean

import pytest

import wahoo
from tests.analysis.coach.games import NAMES, QUICK, first_steps, played, position_after
from tests.engine.random_games import random_game
from wahoo.analysis.coach.findings import finding
from wahoo.analysis.coach.ledger import Ledger
from wahoo.analysis.coach.points import Share
from wahoo.analysis.coach.review import review, told
from wahoo.analysis.coach.swings import turning_point
from wahoo.bots import evaluator


def total(player):
    return player.start + player.luck + player.own_moves + player.other_moves + player.drift


@pytest.mark.parametrize("seed", range(8))
def test_the_parts_add_up_to_the_result_under_any_rules(seed):
    game = random_game(seed, steps=900)
    found = review(game)
    places = game.position.places
    assert found.finished == bool(places)
    expected = evaluator.chances([game.position])[0]
    for player in found.players:
        assert total(player) == pytest.approx(player.result, abs=1e-9)
        assert player.result == (player.arm in places[0] if places else expected[player.arm])
        assert player.own_moves <= 1e-6
    for side in found.sides:
        assert len(side.chances) == found.steps + 1
    assert sum(side.chances[0] for side in found.sides) == pytest.approx(1, abs=0.01)


def test_each_part_is_what_its_definition_says():
    """Step by step, from nothing but the chances after every roll and every move that could have been."""
    game = played(wahoo.Rules.preset("classic", marbles=2, partners=True), ["random"] * 4, steps=150)
    expected = {arm: dict.fromkeys(("luck", "own_moves", "other_moves", "drift"), 0) for arm in game.players}
    for before, step, after in game.replay():
        then, now = evaluator.chances([before, after])
        for arm, parts in expected.items():
            if isinstance(step, wahoo.Move):
                by_move = evaluator.move_chances(before)
                best = max(by_move, key=lambda chances: chances[before.turn])
                parts["own_moves" if arm == before.turn else "other_moves"] += now[arm] - best[arm]
            else:
                average = fmean(evaluator.chances([before.roll(die)])[0][arm] for die in range(1, 7))
                parts["luck"] += now[arm] - average
                parts["drift"] += average - then[arm]
    for player in review(game).players:
        parts = expected[player.arm]
        assert {part: getattr(player, part) for part in parts} == pytest.approx(parts, abs=1e-4)
    assert all(any(parts[part] for parts in expected.values()) for part in expected[0])


def test_the_luck_of_all_possible_rolls_averages_zero():
    game = played()
    step = next(step for step in range(20, 30) if position_after(game, step).phase == "roll")
    lucks = []
    for dice in product(range(1, 7), repeat=2):
        part = first_steps(game, step)
        part.roll(*dice)
        lucks.append(review(part).players[0].luck)
    assert fmean(lucks) == pytest.approx(review(first_steps(game, step)).players[0].luck, abs=1e-6)
    assert max(lucks) - min(lucks) > 0.01


def test_worse_players_give_up_more():
    games = [review(played(levels=("random", "medium", "hard"), seed=seed)) for seed in range(12)]
    random, medium, hard = (-sum(game.players[seat].own_moves for game in games) for seat in range(3))
    assert random > medium > 0.01
    assert hard == pytest.approx(0, abs=1e-5)
    assert not any(game.players[2].costliest for game in games)


def test_what_follows_the_win_is_left_out():
    game = played(levels=["easy"] * 3)
    to_the_win = review(game)
    game.roll(1, 6)
    game.play(game.position.legal_moves()[0])
    assert review(game).players == to_the_win.players
    assert review(game).steps == len(game.steps) - 2


def test_a_game_with_no_steps_has_its_opening_chances_as_its_result():
    found = review(played(steps=0))
    assert found.verdict.startswith("Too close to tell.")
    assert found.players[0].sentence == "So far, Ann has had ordinary luck, and never had a choice to make."
    assert 0.3 < found.players[0].result == found.players[0].start < 0.7
    assert not found.turning_points


def test_costly_moves_are_the_costliest_and_stand_beside_the_best():
    game = played(levels=["random"] * 2, rules=wahoo.Rules.preset("fire-station"))
    for player in review(game).players:
        costs = {
            number: max(chances[player.arm] for chances in evaluator.move_chances(before))
            - evaluator.chances([after])[0][player.arm]
            for number, (before, step, after) in enumerate(game.replay())
            if before.turn == player.arm and isinstance(step, wahoo.Move)
        }
        assert [move.step for move in player.costliest] == sorted(costs, key=costs.get, reverse=True)[:3]
        for move in player.costliest:
            assert move.played.move == str(game.steps[move.step])
            assert move.better.move == str(wahoo.bot("hard")(position_after(game, move.step)))
            assert move.better.chance - move.played.chance == move.cost == pytest.approx(costs[move.step])


def test_turning_points_are_in_order_match_the_chart_and_include_the_biggest_swing():
    game = played(levels=["medium"] * 4)
    found = review(game)
    chart = {side.name: side.chances for side in found.sides}
    rolls = [number for number, step in enumerate(game.steps) if isinstance(step, tuple)]
    begins = dict(zip([*rolls[1:], found.steps], rolls, strict=True))
    points = found.turning_points
    assert 3 <= len(points) <= 6
    assert points == sorted(points, key=lambda point: point.step)
    for point in points:
        ends = chart[point.side][begins[point.step]], chart[point.side][point.step]
        assert (point.before, point.after) == pytest.approx(ends, abs=0.001)
        assert point.text.startswith(f"{game.players[point.roller].name} rolled ")
    biggest = max(abs(line[end] - line[first]) for line in chart.values() for end, first in begins.items())
    assert max(abs(point.after - point.before) for point in points) == pytest.approx(biggest, abs=0.002)


def test_partners_share_their_luck_but_not_their_moves():
    found = review(
        played(
            wahoo.Rules.preset("fire-station", marbles=2, partners=True), ["random", "easy", "hard", "easy"]
        )
    )
    ann, _, cy, _ = found.players
    assert [side.name for side in found.sides] == ["Ann and Cy", "Bob and Di"]
    assert (ann.luck, ann.result) == (cy.luck, cy.result)
    assert ann.own_moves < -0.01 < cy.own_moves


def test_two_players_of_one_name_are_told_apart_in_every_row():
    found = review(played(names=("Sam", "Sam"), steps=20))
    for rows in (found.players, found.sides, found.dice.players):
        assert [row.name for row in rows] == ["Sam (Red)", "Sam (Yellow)"]


def findings_of(game, stood_in=()):
    work = finding(game, Ledger(game.start), stood_in)
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def words_of(found):
    swings = (f"{point.headline} {point.text}" for point in found.turning_points)
    return " ".join([*found.summary, *(player.sentence for player in found.players), *swings])


@pytest.mark.parametrize("steps", [60, 10**6])
@pytest.mark.parametrize("partners", [False, True])
def test_whoever_is_spoken_to_is_you_and_nothing_else_changes(partners, steps):
    game = played(replace(QUICK, partners=partners), ["random"] * 4, steps=steps, names=["ann", *NAMES[1:]])
    findings = findings_of(game)
    assert "ann " in words_of(told(findings)) and "Ann" not in words_of(told(findings))
    for arm, player in game.players.items():
        found = told(findings, arm)
        assert not re.search(rf"\b{player.name}\b|[Yy]ou(?:'s| has)|^you|\. you", words_of(found))
        assert found.players[arm].sentence.startswith("You had" if found.finished else "So far, you have had")
        assert [each.points for each in found.players] == [each.points for each in review(game).players]


def test_the_opening_has_no_figures():
    for seed in range(5):
        assert not re.search("%|point(?!:|\\.)|slip", " ".join(review(played(seed=seed)).summary))


def test_a_stand_ins_moves_are_not_the_persons_nor_is_their_skill():
    game = played(levels=("random", "random"))
    whole, winner = review(game), game.position.places[0][0]
    for index, player in enumerate(whole.players):
        worst = player.costliest[0]
        without = told(findings_of(game, {worst.step})).players[index]
        assert without.costliest[:2] == player.costliest[1:]
        assert without.own_moves == pytest.approx(player.own_moves + worst.cost)
        assert total(without) == pytest.approx(player.result)
    found = told(findings_of(game, range(len(game.steps))), winner)
    assert "you and the stand-in" in found.verdict
    assert found.answer == whole.answer
    for player in found.players:
        assert (player.costliest, player.own_moves) == ([], 0)
        assert player.sentence.endswith("left the choices to the stand-in.")


@pytest.mark.parametrize(("before", "is_one"), [(0.74, True), (0.75, False)])
def test_a_roll_is_no_turning_point_for_a_side_that_was_already_winning(before, is_one):
    game = played(steps=1)
    ledger = Ledger(game.start)
    list(ledger.follow(game.steps))
    chart = {(0,): [Share(before), Share(0.95)], (2,): [Share(1 - before), Share(0.05)]}
    assert bool(turning_point(ledger, chart, (0,))) == is_one
