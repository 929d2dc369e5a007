import random

import pytest

from wahoo.engine.options import OPTIONS
from wahoo.engine.questionnaire import settled_rules, worth_asking
from wahoo.engine.rules import PRESETS, option_values
from wahoo.paper.sketches import sketch


def answered(choose):
    answers = {}
    while option := next((each for each in worth_asking(answers) if each.name not in answers), None):
        answers[option.name] = choose(option, answers)
    return answers


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_family_that_plays_by_a_preset_gets_exactly_that(preset):
    values = option_values(preset.rules)
    answers = answered(lambda option, _: values[option.name])
    assert all(value in OPTIONS[name].question.answers for name, value in answers.items())
    assert settled_rules(answers) == preset.rules


def test_a_family_that_is_sure_of_nothing_gets_classic():
    assert settled_rules(answered(lambda *_: None)) == PRESETS["classic"].rules


@pytest.mark.parametrize("seed", range(12))
def test_every_answer_holds_and_has_a_picture_of_its_own(seed):
    chance = random.Random(seed)

    def choose(option, answers):
        question = option.question
        pictures = [
            sketch(settled_rules(answers | {option.name: v}), question.subject) for v in question.answers
        ]
        assert len(set(map(repr, pictures))) == len(pictures), option.name
        return chance.choice([*question.answers, None])

    answers = answered(choose)
    rules = settled_rules(answers)
    assert 8 <= len(answers) <= 10
    assert all(value in (None, getattr(rules, name)) for name, value in answers.items())
    assert all(OPTIONS[name].applies(rules) for name in answers)


def test_an_answer_is_dropped_once_an_earlier_one_makes_it_pointless():
    answers = {"dice": 1, "dice_use": "total-on-one", "center_entry": "off", "center_exit_to": "any-corner"}
    rules = settled_rules(answers)
    assert (rules.dice_use, rules.center_exit_to) == ("each", "last-corner")
