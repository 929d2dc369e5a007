import numpy as np
import pytest

from tests.bots.games import starts, steps_from
from training.learning import gradients
from training.self_play import Examples
from training.weights import INPUTS
from wahoo import Position, Rules, bot
from wahoo.bots import back_ends, evaluator, plain
from wahoo.bots.kernel.encoding import matrices_of
from wahoo.bots.network import weights
from wahoo.engine.rules import side_of

SIMPLE = Rules.preset("simple")


@pytest.fixture(scope="module")
def games():
    return [list(steps_from(start, bot("medium"), 1)) for start in starts("judge", mixes=6)]


def test_the_sides_share_one_whole_chance_in_every_phase(games):
    for steps in games:
        positions = [after for _, _, after in steps]
        rules, chances = positions[0].rules, np.array(evaluator.chances(positions))
        empty = [arm for arm in range(rules.arms) if not positions[0].marbles(arm)]
        assert chances.sum(axis=1) == pytest.approx(len(side_of(rules, 0)), abs=1e-5)
        assert chances.min() >= 0
        assert not chances[:, empty].any()
        assert chances[-1, list(positions[-1].places[0])].min() == 1
        assert (chances == chances[:, [side_of(rules, arm)[0] for arm in range(rules.arms)]]).all()


def test_a_position_with_dice_is_worth_its_best_move_and_hard_plays_it(games):
    hard = bot("hard")
    for position in (before for steps in games for before, _, _ in steps[::9] if before.phase == "move"):
        after = np.array(evaluator.move_chances(position))[:, position.turn]
        assert evaluator.chances([position], len(position.places))[0][position.turn] == after.max()
        assert hard(position) == position.legal_moves()[after.argmax()]


def test_each_roll_is_worth_the_position_that_it_leads_to(games):
    for position in (before for steps in games for before, _, _ in steps[::60] if before.phase == "roll"):
        rolls = evaluator.possible_rolls(position.rules)
        after = evaluator.chances([position.roll(*dice) for dice in rolls], len(position.places))
        assert sum(rolls.values()) == pytest.approx(1)
        assert evaluator.roll_chances([position])[0] == after
        luck = evaluator.luck_of([(position, dice[::-1]) for dice in rolls])
        assert np.array(luck) == pytest.approx(np.array(after) - evaluator.mean_over_rolls([position]))
        assert np.array(list(rolls.values())) @ luck == pytest.approx(0, abs=1e-9)


def test_the_network_stays_close_to_its_own_average_over_the_next_roll(games):
    for steps in games:
        positions = [before for before, _, _ in steps if before.phase == "roll" and not before.places]
        assert (
            np.abs(np.subtract(evaluator.mean_over_rolls(positions), evaluator.chances(positions))).mean()
            < 0.015
        )


def test_a_race_that_can_be_worked_out_by_hand():
    # Each needs a 1, and a 6 rolls again: a turn wins one time in five. So the first to roll has 5 in 9.
    position = Position.setup(SIMPLE, ["54 H2 H3 H4", "-", "54 H2 H3 H4", "-"])
    assert evaluator.chances([position])[0] == pytest.approx([5 / 9, 0, 4 / 9, 0], abs=0.03)


def test_turning_the_board_turns_the_chances():
    marbles = ["B B 7 30", "B 2 C H4", "-", "B B B 50"]
    chances = evaluator.chances(
        [Position.setup(SIMPLE, marbles, 0), Position.setup(SIMPLE, marbles[1:] + marbles[:1], 3)]
    )
    assert np.roll(chances[1], 1) == pytest.approx(chances[0], abs=1e-5)


def test_positions_that_cannot_be_judged_together_are_refused():
    start = Position.start(SIMPLE)
    with pytest.raises(ValueError, match="different rules"):
        evaluator.chances([start, Position.start(Rules())])
    with pytest.raises(ValueError, match="not yet"):
        evaluator.chances([start], place=1)
    with pytest.raises(ValueError, match="phase 'roll'"):
        evaluator.roll_chances([start.roll(6)])


def test_both_back_ends_give_the_same_chances_and_moves(games):
    kernel, moves = back_ends.kernel(), 0
    for steps in games:
        positions = [before for before, _, _ in steps[::5] + steps[-3:]]
        assert np.array(plain.chances(positions)) == pytest.approx(
            np.array(kernel.chances(positions)), abs=5e-5
        )
        rolling = [position for position in positions if position.phase == "roll"][-1:]
        by_roll = np.array(kernel.roll_chances(rolling))
        assert np.array(plain.roll_chances(rolling)) == pytest.approx(by_roll, abs=5e-5)
        for position in (position for position in positions if len(position.legal_moves()) > 1):
            worth = [chances[position.turn] for chances in evaluator.move_chances(position)]
            assert worth[plain.best_move(position)] == pytest.approx(max(worth), abs=1e-4)
            moves += 1
    assert moves > 100


def test_the_trainers_gradient_is_the_slope_of_its_loss():
    luck, general = (
        np.random.default_rng(1),
        matrices_of(weights.read_weights(weights.WEIGHTS_FILE, weights.GENERAL), INPUTS),
    )
    examples, batch = Examples(3, len(general["player"])), np.arange(3)
    examples.inputs[:] = luck.normal(0, 0.1, examples.inputs.shape)
    examples.sides[:] = [[0, -1, 2, -1, -1, -1], [0, 1, 0, 1, -1, -1], [-1, 1, 2, 3, 4, 5]]
    examples.targets[batch, [2, 1, 4]] = 1

    def loss(layer, change):
        chances = gradients({**general, layer: general[layer] + change}, examples, batch)[1]
        return -np.log(chances[examples.targets == 1]).mean()

    for layer, slope in gradients(general, examples, batch)[0].items():
        step = 1e-3 * slope / np.linalg.norm(slope)
        assert (loss(layer, step) - loss(layer, -step)) / 2 == pytest.approx((slope * step).sum(), rel=0.1), (
            layer
        )
