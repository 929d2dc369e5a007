import random
from dataclasses import replace

import pytest

from tests.engine.random_games import random_rules
from wahoo.engine.option_kinds import Choice
from wahoo.engine.options import OPTIONS
from wahoo.engine.questionnaire import TICKS, UNSURE, course_of, outcome, ticked, unticked
from wahoo.engine.rules import PRESETS, READY_MADE, Rules
from wahoo.paper.sketches import sketch


def truthfully(rules, unsure_of=()):
    """A family's answers, and the steps at which they gave them."""
    answers, steps = {}, []
    while step := (course := course_of(answers)).next_step(answers):
        assert step not in steps
        steps.append(step)
        if step == TICKS:
            for name in course.ticks:
                answers[name] = unticked(name) if getattr(rules, name) == unticked(name) else ticked(name)
        else:
            answers[step] = UNSURE if step in unsure_of else getattr(rules, step)
    return answers, steps


def what_counts(rules):
    return {name: getattr(rules, name) for name, option in OPTIONS.items() if option.applies(rules)}


def test_a_family_that_answers_truly_ends_with_its_own_game_and_no_guess():
    luck = random.Random(24)
    for _ in range(200):
        theirs = random_rules(luck)
        rules, guessed = outcome(truthfully(theirs)[0])
        assert (what_counts(rules), guessed) == (what_counts(theirs), [])


@pytest.mark.parametrize(
    ("name", "questions"), {"simple": 10, "classic": 11, "fire-station": 13, "aggravation": 11}.items()
)
def test_a_family_that_plays_by_a_known_set_gets_exactly_that(name, questions):
    theirs = {**PRESETS, **READY_MADE}[name].rules
    answers, steps = truthfully(theirs)
    assert (outcome(answers)[0], len(steps)) == (theirs, questions)


def test_a_family_that_is_sure_of_nothing_gets_classic_with_each_guess_named():
    answers, steps = truthfully(Rules(), unsure_of=OPTIONS)
    assert outcome(answers) == (Rules(), [step for step in steps if step != TICKS])


@pytest.mark.parametrize("arms", [4, 6])
@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_value_has_words_and_a_picture_of_its_own(option, arms):
    rules = Rules(arms=arms, dice=2, partners=True, center_entry="first-corner")
    answers = option.question.answers
    assert not isinstance(option, Choice) or answers.keys() == option.sentences.keys()
    pictures = {repr(sketch(replace(rules, **{option.name: value}), option.name)) for value in answers}
    assert len(pictures) == (len(answers) if option.applies(rules) else 1)


def test_an_answer_is_dropped_once_another_makes_it_pointless():
    answers = {"dice": 1, "dice_use": "total-on-one", "center_entry": "off", "center_exit_to": "any-corner"}
    rules, _ = outcome(answers)
    assert (rules.dice_use, rules.center_exit_to) == ("each", "last-corner")
