"""The kinds of option: how each reads a value as people type it, and says it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from wahoo.engine.dice import FACES
from wahoo.engine.errors import RulesError, as_text, quoted, suggestion
from wahoo.engine.phrases import faces_in_words, listed
from wahoo.engine.typed_text import fold, odd_character, straighten

Value = bool | int | str | tuple[int, ...]
Condition = Callable[[Any], bool]  # asked of a `Rules`, which is built on this module
MOST_FACES = 3
_NO = ("false", "off", "none", "no", "never")
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NUMBERS |= {"twelve": 12, "fourteen": 14, "sixteen": 16, "eighteen": 18}
_SPOKEN = {"yes": "true", "on": "true"} | {word: str(number) for word, number in _NUMBERS.items()}


@dataclass(frozen=True)
class Question:
    """How a family is asked, with the values in their own words. Of die faces, these are the usual ones.

    Where it is not among the `first`, "Do you also…?" has its `tick`, which stands for any answer but the
    top one. Without a tick it follows the answer that makes it apply.
    """

    text: str
    answers: Mapping[Value, str]
    first: Condition = lambda rules: False
    tick: str = ""


@dataclass(frozen=True)
class Choice:
    """An option with a few fixed values, and a plain sentence for each."""

    name: str
    label: str
    sentences: Mapping[Value, str]
    applies: Condition = lambda rules: True
    question: Question | None = None

    def read(self, given: object) -> Value:
        values = {fold(str(value)): value for value in self.sentences}
        word = fold(as_text(given)) if isinstance(given, str | int) else ""
        word = word.removesuffix(".")
        meanings = _NO if word in _NO else [_SPOKEN.get(word, word)]
        word = next((meaning for meaning in meanings if meaning in values), word)
        if word not in values:
            raise RulesError(
                f"{self.name} must be {listed(values, 'or')}, not {quoted(given)}."
                f"{odd_character(word)}{suggestion(word, values)}"
            )
        return values[word]

    def sentence(self, value: Value) -> str:
        return self.sentences[value]


@dataclass(frozen=True)
class Faces:
    """An option whose value is a set of die faces. It may be empty if it has a sentence for that."""

    name: str
    label: str
    template: str
    if_empty: str | None = None
    applies: Condition = lambda rules: True
    question: Question | None = None

    @property
    def fewest(self) -> int:
        return 0 if self.if_empty else 1

    def read(self, given: object) -> Value:
        if isinstance(given, tuple | list | set | frozenset):
            words = {straighten(as_text(face)) for face in given}
        else:
            typed = straighten(as_text(given)).casefold().removesuffix(".")
            words = set(re.findall(r"[^\s,;&/\[\]()]+", "" if typed in _NO else typed)) - {"a", "or", "and"}
        words = {_SPOKEN.get(word, word) for word in words}
        if not words <= set(map(str, FACES)) or not self.fewest <= len(words) <= MOST_FACES:
            raise RulesError(
                f"{self.name} must be {self.fewest} to {MOST_FACES} die faces from 1 to 6, "
                f"as in [1, 6], not {quoted(given)}."
            )
        return tuple(sorted(map(int, words)))

    def sentence(self, value: Value) -> str:
        assert isinstance(value, tuple)
        return self.template.format(faces_in_words(value)) if value else str(self.if_empty)


Option = Choice | Faces
