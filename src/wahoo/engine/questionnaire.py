"""Finding a family's rules: some first questions, a page of things to tick, and what the ticks lead to."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from wahoo.engine.option_kinds import Option, Question, Value
from wahoo.engine.options import OPTIONS
from wahoo.engine.rules import PRESETS, Rules

UNSURE, TICKED = "unsure", "ticked"  # answers that are no value. What was ticked has yet to be asked.
TICKS = "also"  # the name of the step with the ticks, as the others have their option's

Answers = Mapping[str, Value]  # by option


class Course(NamedTuple):
    """The options that a family is asked about, in order. Each answer may change those after it."""

    first: list[str]
    ticks: list[str]
    later: list[str]

    @property
    def steps(self) -> list[str]:
        return [*self.first, TICKS, *self.later]

    def next_step(self, answers: Answers) -> str | None:
        def is_open(step: str) -> bool:
            if step == TICKS:
                return any(name not in answers for name in self.ticks)
            return answers.get(step, TICKED) == TICKED

        return next(filter(is_open, self.steps), None)


def question_of(option: Option) -> Question:
    """An option without a question of its own is asked in its sentences."""
    return option.question or Question(f"{option.label}?", getattr(option, "sentences", {}))


def unticked(name: str) -> Value:
    return next(iter(question_of(OPTIONS[name]).answers))


def ticked(name: str) -> Value:
    """What a tick says, which is the whole answer if there are only two."""
    _, *others = question_of(OPTIONS[name]).answers
    return others[0] if len(others) == 1 else TICKED


def course_of(answers: Answers) -> Course:
    questions = {name: question_of(option) for name, option in OPTIONS.items()}
    first: list[str] = []
    so_far = rules_from({})
    for name, question in questions.items():
        if OPTIONS[name].applies(so_far) and question.first(so_far):
            first.append(name)
            so_far = rules_from(_only(answers, first))
    rest = [name for name in OPTIONS if name not in first]
    plain = rules_from(_only(answers, first) | {n: unticked(n) for n in rest if questions[n].tick})
    ticks = [name for name in rest if questions[name].tick and OPTIONS[name].applies(plain)]

    def needs_asking(name: str) -> bool:
        return name not in ticks or (
            ticked(name) == TICKED and answers.get(name) not in (None, unticked(name))
        )

    rules = rules_from(answers)
    later = [name for name in rest if OPTIONS[name].applies(rules) and needs_asking(name)]
    # What a tick was for comes before whatever hangs on that.
    return Course(first, ticks, sorted(later, key=lambda name: name not in ticks))


def rules_from(answers: Answers) -> Rules:
    """What is not known is the nearest preset's."""
    known: dict[str, Any] = {name: value for name, value in answers.items() if value not in (UNSURE, TICKED)}

    def likeness(rules: Rules) -> tuple[bool, int]:
        # One die or two says more about the rest than any other answer does.
        same = {name for name, value in known.items() if getattr(rules, name) == value}
        return "dice" in same, len(same)

    return replace(max((preset.rules for preset in PRESETS.values()), key=likeness), **known)


def outcome(answers: Answers) -> tuple[Rules, list[str]]:
    """The rules, less any answer that another has since made pointless, and the options that are guesses."""
    rules = rules_from(answers)
    applying = [name for name, option in OPTIONS.items() if option.applies(rules)]
    guessed = [name for name in applying if answers.get(name, UNSURE) in (UNSURE, TICKED)]
    return rules_from({name: getattr(rules, name) for name in applying}), guessed


def _only(answers: Answers, names: Iterable[str]) -> dict[str, Value]:
    return {name: answers[name] for name in names if name in answers}
