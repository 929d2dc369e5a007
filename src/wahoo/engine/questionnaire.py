"""Finding a family's rules from a few answers. What is not asked, or not known, is the nearest preset's."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wahoo.engine.option_kinds import Option, Value
from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import PRESETS, Rules

Answers = Mapping[str, Value | None]  # by option, with None for "I'm not sure"


def rules_from(answers: Answers) -> Rules:
    known: dict[str, Any] = {name: value for name, value in answers.items() if value is not None}

    def likeness(rules: Rules) -> tuple[bool, int]:
        # One die or two says more about the rest than any other answer does.
        same = {name for name, value in known.items() if getattr(rules, name) == value}
        return "dice" in same, len(same)

    return replace(max((preset.rules for preset in PRESETS.values()), key=likeness), **known)


def worth_asking(answers: Answers) -> list[Option]:
    """In order, and with those already answered. Each answer may add to the later ones, or take some away."""
    asked: list[Option] = []
    for option in OPTIONS.values():
        so_far = rules_from({each.name: answers.get(each.name) for each in asked})
        if option.question and option.applies(so_far) and option.question.fits(so_far):
            asked.append(option)
    return asked


def settled_rules(answers: Answers) -> Rules:
    """The rules, less any answer that an earlier one has since made pointless."""
    return rules_from({option.name: answers.get(option.name) for option in worth_asking(answers)})
