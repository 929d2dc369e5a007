"""Each sentence of a review is read back from its words, and checked against the figures and the game."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import wahoo
from tests.analysis.coach import claims
from tests.analysis.coach.games import NAMES, first_steps, played
from tests.engine.random_games import random_arms, random_rules
from wahoo.analysis.coach import sentences
from wahoo.analysis.coach.points import Account, shares
from wahoo.analysis.coach.report import Points
from wahoo.analysis.coach.review import review
from wahoo.analysis.coach.stories import recollection
from wahoo.engine.game import Played

SAMPLES = Path(__file__).parent / "samples"
TWO = [(0,), (2,)]


@cache
def games():
    """Short games under any rules, whole and half played, and two that once were told wrongly."""
    found = [wahoo.read_record(path.read_text("utf-8")) for path in sorted(SAMPLES.glob("*.txt"))]
    for seed in range(24):
        luck = random.Random(seed)
        rules = replace(random_rules(luck), marbles=luck.choice([2, 2, 5]), arm_holes=12)
        arms = random_arms(luck, rules)
        game = played(rules, [luck.choice(["random", "medium"]) for _ in arms], seed, 400, arms=arms)
        found += [game, first_steps(game, len(game.steps) // 2)][: 1 + (seed % 3 == 0)]
    return found


@cache
def reviews():
    return [review(game) for game in games()]


def points_in(percent):
    return {"<1%": 0, ">99%": 100}[percent] if percent[0] in "<>" else int(percent[:-1])


def check_verdict(answer, grounds, side, sides, points):
    """Returns the kind of verdict."""
    luck, moves = points[side[0]].luck, points[side[0]].own_moves + points[side[0]].other_moves
    own = {each: sum(points[arm].own_moves for arm in each) for each in sides}
    from_others = [points[arm].other_moves for arm in side]
    plays_best = own[side] == max(own.values())
    means = {
        "Neither the dice nor the moves": max(luck, moves) < 5,
        "cannot be sure": points[side[0]].drift > max(luck, moves),
        "than anyone's choice of moves": luck > max(0, moves, *from_others),
        "but so did": max(from_others) >= luck > 0 and -own[side] > (moves - own[side]) / 2,
        "Better moves (did|have done) more": plays_best and moves > max(luck, 0),
        "mistakes (did|have done) more": min(from_others) > max(luck, 0),
        "good dice and better moves": plays_best and min(luck, moves) > 0,
        "good dice and the others' mistakes": min(luck, *from_others) > 0,
    }
    (kind,) = (words for words in means if re.search(words, grounds))
    assert means[kind], f"{grounds} {points}"
    assert ("skill" in answer) == ("etter moves" in kind)
    assert answer.startswith("Mostly luck") == ("anyone's" in kind)
    return kind


def random_accounts(luck):
    sides = luck.choice(
        [TWO, [(0,), (1,), (2,), (3,)], [(0, 2), (1, 3)], [(0, 2, 4), (1, 3, 5)], [(n,) for n in range(6)]]
    )

    def parts_of(total, size):
        parts = [luck.gauss(0, size) for _ in sides]
        return [part + (total - sum(parts)) / len(sides) for part in parts]

    starts, weights = parts_of(1, 0.02), [luck.random() ** luck.choice([1, 30]) for _ in sides]
    results = [weight / sum(weights) for weight in weights]
    drifts, own = (
        parts_of(0, 0.05),
        {arm: -luck.choice([0, 0.3]) * luck.random() for side in sides for arm in side},
    )
    lost = [sum(own[arm] for arm in side) for side in sides]
    moves = [each + (each - sum(lost)) / (len(sides) - 1) for each in lost]
    return sides, {
        arm: Account(start, result - start - drift - net, own[arm], net - own[arm], drift, result)
        for side, start, result, drift, net in zip(sides, starts, results, drifts, moves, strict=True)
        for arm in side
    }


def test_any_figures_get_a_true_verdict():
    luck, kinds = random.Random(1), Counter()
    for _ in range(1500):
        sides, accounts = random_accounts(luck)
        points = {arm: account.in_points() for arm, account in accounts.items()}
        best = max(sides, key=lambda side: accounts[side[0]].result)
        verdict = sentences.verdict("Ann", best, sides, points, luck.random() < 0.5)
        kinds[check_verdict(*verdict, best, sides, points)] += 1
    assert len(kinds) == 8


def test_slips_that_did_more_than_the_dice_are_not_called_mostly_luck():
    points = {0: Points(50, -34, -47, 35, -4, 0), 2: Points(50, 34, -35, 47, 4, 100)}
    assert " ".join(sentences.verdict("Max", (2,), TWO, points, won=True)) == (
        "Luck, and mistakes all round. Good dice helped Max. The others made mistakes, but so did Max."
    )


@pytest.mark.parametrize(
    ("chances", "expected"),
    [
        ([0.386, 0.614], ["39%", "61%"]),
        ([1 / 3] * 3, ["33%"] * 3),
        ([0.00001, 0.99999], ["<1%", ">99%"]),
        ([0.004, 0.008, 0.988], ["<1%", "1%", "99%"]),
        ([0, 1], ["0%", "100%"]),
    ],
)
def test_only_what_is_certain_is_called_certain(chances, expected):
    assert list(map(str, shares(chances, [(arm,) for arm in range(len(chances))]).values())) == expected


def test_all_the_figures_of_a_review_agree():
    for found in reviews():
        line_of = {arm: side.percents for side in found.sides for arm in side.arms}
        for player in found.players:
            line, points = line_of[player.arm], player.points
            assert (points.start, points.result) == (points_in(line[0]), points_in(line[-1]))
            assert sum(move.points for move in player.costliest) <= -points.own_moves
            for move in player.costliest:
                assert [move.better.percent, move.played.percent] == line[move.step : move.step + 2]
                assert 1 <= move.points <= 100 * move.cost < move.points + 1
        for point in found.turning_points:
            side, way, before, after = re.fullmatch(
                r"(.+): (up|down) from (.+) to (.+)", point.headline
            ).groups()
            assert after == next(each for each in found.sides if each.name == side).percents[point.step]
            assert (way == "up") == (points_in(after) > points_in(before))
            assert abs(points_in(before) - 100 * point.before) < 1


def test_the_sentences_of_a_review_are_true_of_its_figures():
    for game, found in zip(games(), reviews(), strict=True):
        points, sides = (
            {each.arm: each.points for each in found.players},
            [tuple(s.arms) for s in found.sides],
        )
        result, grounds, turn = found.summary
        (best,) = (side for side in found.sides if re.match(rf"{side.name} (won|came|has|have)", result))
        line = list(map(points_in, best.percents))
        assert line[-1] == max(each.result for each in points.values())
        assert found.verdict == f"{found.answer} {grounds}"
        check_verdict(found.answer, grounds, tuple(best.arms), sides, points)
        assert "behind" not in result or min(line) <= line[0] / 2
        if roll := found.decisive_roll:
            effect = "" if roll.arm in best.arms else f", which helped {best.name}"
            assert turn == f"The turning point: {roll.text[:-1]}{effect}."
            before = line[max(n for n in range(roll.step) if isinstance(game.steps[n], tuple))]
            assert before < min(75, line[roll.step])
        for player in found.players:
            luck, others = player.points.luck, [points[s[0]].luck for s in sides if player.arm not in s]
            means = {
                "ordinary luck": abs(luck) < 5,
                "good luck": luck >= 5,
                "bad luck": luck <= -5,
                "best luck": luck > max(*others, 0),
                "worst luck": luck < min(*others, 0),
            }
            assert [is_so for words, is_so in means.items() if words in player.sentence] == [True]
            counted = re.search(r"better move (once|twice|\d+)", player.sentence)
            costly = int({"once": 1, "twice": 2}.get(counted[1], counted[1])) if counted else 0
            assert min(costly, 3) == sum(move.points >= 3 for move in player.costliest)
            if re.search("every time|never had a choice", player.sentence):
                assert player.points.own_moves == 0


def test_the_story_of_any_roll_tells_what_happened_and_nothing_else():
    told = Counter()
    for game in games()[2:]:
        rolls, arms = [], list(game.players)
        names = [game.players[arm].name if arm in arms else "" for arm in range(len(NAMES))]
        for each in map(Played._make, game.replay()):
            rolls.append([*(rolls.pop() if isinstance(each.step, wahoo.Move) else []), each])
        for roll in rolls[:-1]:
            (start, dice, rolled), *steps = roll
            moves, text = [move for _, move, _ in steps], recollection(roll, names)
            victims = {
                arm for b, _, a in steps for arm, _ in claims.lost(b, a, set(arms) - {claims.color_moved(b)})
            }
            is_third = "loses the turn" in " ".join(rolled.explain())
            facts = {
                "in a row": is_third,
                "and a marble": bool(claims.lost(start, rolled, arms)),
                "could not move": not moves and not is_third,
            }
            for words, is_so in facts.items():
                assert bool(re.search(words, text)) == is_so or [move.kind for move in moves] == ["stay"], (
                    text
                )
                told[words] += is_so
            briefly = {
                "marble home": any(move.route and move.source[0] != "H" == move.target[0] for move in moves),
                "marble out": any(move.source == "B" for move in moves),
                "arrows": any(move.kind == "ride" for move in moves),
                "into the center": any(move.target == "C" for move in moves),
                "out of the center": any(move.source == "C" for move in moves),
            }
            assert {words: words in text for words in briefly} == briefly
            assert set(re.findall(r"sent (\w+) back", text)) == {names[arm] for arm in victims}
            assert text.startswith(f"{names[start.turn]} rolled") and str(dice[-1]) in text
            assert "on an arrow" not in text or {m.target for m in moves} & set(
                map(str, claims.corners(game.rules))
            )
            if ahead := re.search(r"moved ahead (\d+)", text):
                assert int(ahead[1]) == sum(len(move.route) for move in moves)
    assert min(told.values()) > 0
