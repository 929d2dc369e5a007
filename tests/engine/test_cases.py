import tomllib
from pathlib import Path

import pytest

import wahoo

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))["case"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_example(case):
    rules = wahoo.Rules.preset(case["preset"], **case.get("options", {}))
    position = wahoo.Position.setup(rules, case["marbles"])
    for step in case["steps"]:
        word, *dice = step.split()
        position = position.roll(*map(int, dice)) if word == "roll" else position.play(step)
        assert wahoo.Position.parse(rules, str(position)) == position

    found = {
        "moves": sorted(map(str, position.legal_moves())),
        "turn": position.turn,
        "phase": position.phase,
        "after": [" ".join(position.marbles(arm)) or "-" for arm in range(rules.arms)],
        "places": [list(side) for side in position.places],
    }
    expected = {key: case[key] for key in case.keys() - {"name", "preset", "options", "marbles", "steps"}}
    if "moves" in expected:
        expected["moves"] = sorted(expected["moves"])
    assert expected
    assert {key: found[key] for key in expected} == expected


def test_a_third_6_spares_the_marble_past_the_door():
    rules = wahoo.Rules.preset("simple", start_after_door=3, three_in_a_row="lead-marble")
    position = wahoo.Position.parse(rules, "B B 10 54 / - / B B B B / -; turn 0; streak 2")
    assert " ".join(position.roll(6).marbles(0)) == "B B B 54"
