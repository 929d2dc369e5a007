from dataclasses import replace

import pytest

from tests.paper.mixes import random_mixes
from wahoo import Position, Rules
from wahoo.engine.option_kinds import Choice
from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import plays_totals
from wahoo.engine.words.rulebook import sections, summary, terms


def prose(rules):
    points = [point for section in sections(rules) for point in (section.heading, *section.points)]
    places = [f"{term.name} {term.meaning} {term.also_called}" for term in terms(rules)]
    return " ".join([summary(rules), *places, *points])


def test_an_option_changes_the_words_exactly_when_it_applies():
    for rules in random_mixes(40):
        for name, option in OPTIONS.items():
            values = option.sentences if isinstance(option, Choice) else [(1,), (2, 6)]
            wordings = {tuple(sections(replace(rules, **{name: value}))) for value in values}
            alike = name == "center_from" and not plays_totals(rules)  # `total` then acts as `anywhere`
            assert len(wordings) == (len(values) - alike if option.applies(rules) else 1), (name, rules)


def test_no_sentence_of_another_value_appears():
    for rules in random_mixes(100):
        written = prose(rules)
        for name, option in OPTIONS.items():
            if isinstance(option, Choice) and (option.applies(rules) or name != "two_teams"):
                others = [words for value, words in option.sentences.items() if value != getattr(rules, name)]
                assert not any(words in written for words in others), (name, rules)


@pytest.mark.parametrize(
    "word", ["arrow", "ride", "center", "corner", "partner", "backward", "safe", "doubles"]
)
def test_what_is_switched_off_goes_unmentioned(word):
    assert word not in prose(Rules.preset("simple", center_entry="off")).lower()


@pytest.mark.parametrize(("holes", "die"), [(14, 6), (12, 5)])
def test_the_roll_from_start_to_center_is_the_one_that_the_engine_takes(holes, die):
    rules = Rules.preset("fire-station", arm_holes=holes, dice=1)
    assert f"That takes a {die}." in prose(rules)
    position = Position.setup(rules, ["B B B 0", "-", "B B B B", "-"], turn=0).roll(die)
    assert f"{die}:0-C" in map(str, position.legal_moves())


def test_backing_up_from_the_start_leaves_three_steps():
    assert "leaves you 3 steps from home" in prose(Rules(backward_four=True))


def test_partners_need_four_players():
    words = prose(Rules(partners=True))
    assert "takes four players" in words
    assert "two to four" not in words


def test_each_sheets_own_words_are_given():
    names = {term.name: term.on_the_sheets for term in terms(Rules())}
    assert names["Home"] == ["Classic sheet: “Tee Pee”."]
    assert names["Center"] == ["Classic sheet: “Forehead”.", "Fire Station sheet: “gut”."]
