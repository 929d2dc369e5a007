"""Random house rules, for training and for measuring."""

import random
import tomllib
from pathlib import Path
from typing import Any

from wahoo.engine.options import FACES, MOST_FACES, OPTIONS, Choice, Value
from wahoo.engine.rules import Rules

# The kernel does not play these yet.
UNLEARNED_OPTIONS = ("head_start", "dice_use", "three_in_a_row", "center_from", "two_teams")
_UNLEARNED_VALUES = {"marbles": (5,), "arrow_exit": ("any-corner", "exact")}


def learned_values(option: Choice) -> list[Value]:
    return [value for value in option.sentences if value not in _UNLEARNED_VALUES.get(option.name, ())]


def random_rules(chance: random.Random) -> Rules:
    """Every option drawn evenly from its values."""
    values: dict[str, Any] = {
        name: chance.choice(learned_values(option))
        if isinstance(option, Choice)
        else chance.sample(FACES, chance.randint(option.fewest, MOST_FACES))
        for name, option in OPTIONS.items()
        if name not in UNLEARNED_OPTIONS
    }
    return Rules(**values)


def player_counts(rules: Rules) -> list[int]:
    return list(range(4, rules.arms + 1, 2) if rules.partners else range(2, rules.arms + 1))


def held_out_mixes() -> list[tuple[Rules, int]]:
    """Rule sets that training never plays, each with a number of players."""
    mixes = tomllib.loads(Path(__file__).with_name("held_out_mixes.toml").read_text("utf-8"))["mix"]
    counts = [mix.pop("players") for mix in mixes]
    return [(Rules(**mix), players) for mix, players in zip(mixes, counts, strict=True)]
