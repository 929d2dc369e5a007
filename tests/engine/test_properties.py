"""What holds in every position of every game, over seeded random mixes of options."""

import pickle
import random

import pytest

import wahoo
from tests.engine.random_games import crowded_positions, random_game, random_rules
from wahoo.engine.position import state_of
from wahoo.engine.rules import HouseRules
from wahoo.engine.words import narration
from wahoo.engine.words.reasons import why_marble_stays
from wahoo.formats.house_rules import read_house_rules, write_house_rules


@pytest.fixture(scope="module")
def games():
    return [list(crowded_positions(seed, 40)) for seed in range(120)]


@pytest.fixture
def positions(games):
    return [position for game in games for position in game]


def test_marbles_are_conserved(games):
    for game in games:
        arms = range(game[0].rules.arms)
        counts = {tuple(len(position.marbles(arm)) for arm in arms) for position in game}
        assert len(counts) == 1
        assert set(counts.pop()) - {0} == {game[0].rules.marbles}


def test_no_hole_is_shared(positions):
    for position in positions:
        rules, taken = position.rules, []
        for arm in range(rules.arms):
            for hole in position.marbles(arm):
                if hole.isdigit():
                    taken.append((int(hole) + arm * rules.arm_holes) % (rules.arms * rules.arm_holes))
                elif hole != "B":
                    taken.append(hole if hole == "C" else (arm, hole))
        assert len(set(taken)) == len(taken), repr(position)


def test_there_are_moves_exactly_in_phase_move(positions):
    assert all(bool(position.legal_moves()) == (position.phase == "move") for position in positions)


def test_a_position_survives_its_text(positions):
    for position in positions:
        copy = wahoo.Position.parse(position.rules, str(position))
        assert (copy, hash(copy), copy.legal_moves()) == (position, hash(position), position.legal_moves())


def test_a_position_survives_repr_and_pickle(games):
    for position in (game[-1] for game in games):
        assert eval(repr(position), vars(wahoo).copy()) == position
        assert pickle.loads(pickle.dumps(position)) == position


def test_a_move_and_its_text_play_alike_and_leave_the_position_as_it_was(positions):
    for position in positions:
        before = str(position)
        assert all(position.play(move) == position.play(str(move)) for move in position.legal_moves())
        assert str(position) == before


def test_no_two_moves_on_offer_read_alike(positions):
    for position in positions:
        moves = position.legal_moves()
        assert len({*map(str, moves)}) == len({*map(position.describe, moves)}) == len(moves), repr(position)


def test_every_event_and_every_idle_marble_has_its_sentence(positions):
    for position in positions:
        state = state_of(position)
        color = state.color_moved_by(state.turn)
        sentences = [*position.explain(), narration.tell_marbles(state, color)]
        if position.phase == "move":
            idle = set(state.marbles[color]) - {route.source for route in state.routes if route.holes}
            sentences += [why_marble_stays(state, hole) for hole in idle]
        for sentence in sentences:
            assert sentence[0].isupper() and sentence[-1] in ".!" and "  " not in sentence, repr(position)
            assert position.rules.move_front_marble or "one in front" not in sentence, repr(position)
            assert position.rules.dice_use == "total-on-one" or "waste" not in sentence, repr(position)


@pytest.mark.parametrize("seed", range(25))
def test_every_game_ends_with_everyone_placed_and_survives_its_record(seed):
    game = random_game(seed)
    assert game.position.phase == "over"
    assert sorted(arm for side in game.position.places for arm in side) == list(game.players)

    copy = wahoo.read_record(wahoo.write_record(game))
    assert vars(copy) == vars(game)


def test_house_rules_survive_their_file():
    for seed in range(60):
        house = HouseRules('Zoë\'s "#1" \\ rules', random_rules(random.Random(seed)))
        assert read_house_rules(write_house_rules(house)) == house
