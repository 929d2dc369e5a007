import random
import re
from collections import Counter
from dataclasses import replace
from itertools import groupby

import wahoo
from tests.analysis.coach import claims
from tests.analysis.coach.games import played
from tests.engine.random_games import random_arms, random_rules
from wahoo.analysis.coach.awards import awards
from wahoo.analysis.coach.standings import standings


def counts_of(game, arm):
    steps = list(game.replay())
    own = [each for each in steps if each[0].turn == arm]
    rolls = [(step, after) for _, step, after in own if isinstance(step, tuple)]
    moves = [each for each in own if isinstance(each[1], wahoo.Move)]
    others = [
        each for each in steps if isinstance(each[1], wahoo.Move) and claims.color_moved(each[0]) != arm
    ]
    waits = groupby(bool(after.legal_moves()) for _, after in rolls)
    return {
        "captures": sum(len(claims.sent_back(before, after)) for before, _, after in moves),
        "bounced-back": sum(len(claims.lost(before, after, [arm])) for before, _, after in others),
        "patience": max((len(list(run)) for has_move, run in waits if not has_move), default=0),
        "arrows": sum(move.kind == "ride" for _, move, _ in moves),
        "center": sum(move.target == "C" for _, move, _ in moves),
        "sixes": sum(dice.count(6) for dice, _ in rolls),
        "three-in-a-row": sum("loses the turn" in " ".join(after.explain()) for _, after in rolls),
    }


def test_every_award_under_any_rules_is_earned():
    given = Counter()
    for seed in range(70):
        luck = random.Random(seed)
        rules = replace(random_rules(luck), marbles=2, arm_holes=12)
        arms = random_arms(luck, rules)
        game = played(rules, ["medium"] * len(arms), seed, luck.choice([60, 300]), arms=arms)
        found, counts = awards(game), {arm: counts_of(game, arm) for arm in arms}
        assert len({award.arm for award in found}) == len(found) <= 2
        assert found or not game.position.places
        for award in found:
            assert award.text.startswith(f"{game.players[award.arm].name} ")
            if award.kind == "untouched":
                assert [arm for arm in arms if not counts[arm]["bounced-back"]] == [award.arm]
            elif award.kind == "first-home":
                assert award.arm == next(b.turn for b, step, _ in game.replay() if "-H" in str(step))
            else:
                count = int(re.search(r"\d+", award.text.replace("twice", "2"))[0])
                assert [arm for arm in arms if counts[arm][award.kind] >= count] == [award.arm]
                assert counts[award.arm][award.kind] == count
            given[award.kind] += 1
    assert len(given) == 9


def test_people_get_awards_before_computers_and_play_after_the_win_changes_none():
    game = played(wahoo.Rules(marbles=2), ["medium"] * 4, seed=3)
    found = awards(game)
    for _ in range(60):
        moves = game.position.legal_moves()
        game.play(moves[0]) if moves else game.position.phase == "roll" and game.roll(6)
    assert awards(game) == found
    game.players[found[0].arm] = wahoo.Player("Clover", "easy")
    assert awards(game)[0] == found[1]


def test_standings_go_by_place_then_marbles_home_then_distance_and_may_be_level():
    marbles = ["B 8 H3 H4", "B B B B", "82 H2 H3 H4", "B 78 H3 H4", "B B B B", "B 70 72 74"]
    position = wahoo.Position.setup(wahoo.Rules(arms=6), marbles, 2)
    rows = standings(position.roll(1).play("1:82-H1"))
    assert [(row.arms, row.place, row.finished, row.text) for row in rows] == [
        ([2], 1, True, "All marbles home"),
        ([3], 2, False, "2 of 4 marbles home"),
        ([0], 3, False, "2 of 4 marbles home"),
        ([5], 4, False, "0 of 4 marbles home"),
        ([1], 5, False, "0 of 4 marbles home"),
        ([4], 5, False, "0 of 4 marbles home"),
    ]
