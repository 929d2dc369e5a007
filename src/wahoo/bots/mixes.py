"""Random house rules, for training and for measuring."""

import random
import tomllib
from pathlib import Path
from typing import Any

from wahoo.engine.dice import FACES
from wahoo.engine.option_kinds import MOST_FACES, Choice
from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import Rules


def random_rules(chance: random.Random) -> Rules:
    """Every option drawn evenly from its values."""
    values: dict[str, Any] = {
        name: chance.choice(list(option.sentences))
        if isinstance(option, Choice)
        else chance.sample(FACES, chance.randint(option.fewest, MOST_FACES))
        for name, option in OPTIONS.items()
    }
    return Rules(**values)


def held_out_mixes() -> list[tuple[Rules, int]]:
    """Rule sets that training never plays, each with a number of players."""
    mixes = tomllib.loads(Path(__file__).with_name("held_out_mixes.toml").read_text("utf-8"))["mix"]
    counts = [mix.pop("players") for mix in mixes]
    return [(Rules(**mix), players) for mix, players in zip(mixes, counts, strict=True)]
