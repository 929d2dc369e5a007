"""What is said at the table, over random games."""

import random
import re

import pytest

import wahoo
from wahoo.engine.position import state_of
from wahoo.tables.views.happenings import step_happenings
from wahoo.tables.views.voice import offers

NAMES = ["Ann", "Bob", "Cy", "Di"]
RULES = {
    "classic": {},
    "fire-station": {"partners": True, "backward_four": True, "dice_use": "each-or-total", "marbles": 3},
}


def steps_of(preset):
    luck, rules = random.Random(preset), wahoo.Rules.preset(preset, **RULES[preset])
    for _ in range(3):
        game = wahoo.Game(rules, dict(enumerate(map(wahoo.Player, NAMES))), [{0: 6, 1: 1, 2: 1, 3: 1}])
        while not game.position.places:
            if moves := game.position.legal_moves():
                game.play(luck.choice(moves))
            else:
                game.roll(*(luck.randint(1, 6) for _ in range(rules.dice)))
        yield from game.replay()


@pytest.mark.parametrize("preset", RULES)
def test_whoever_it_happens_to_is_never_called_by_name_and_reasons_wait_for_a_tap(preset):
    for before, step, after in steps_of(preset):
        for happening in step_happenings(before, step, after, NAMES):
            assert happening["arm"] in happening["to"]
            for arm, words in happening["to"].items():
                assert NAMES[arm] not in words
            if happening["type"] == "stuck":
                assert re.fullmatch(
                    r"No move (this time|with the [^.]+)\.", happening["to"][happening["arm"]]
                )
                assert happening["why"]


@pytest.mark.parametrize("preset", RULES)
def test_no_two_moves_on_offer_sound_alike(preset):
    for before, _, _ in steps_of(preset):
        words = offers(state_of(before), NAMES)
        assert len(set(words)) == len(before.legal_moves())
