"""Small pieces of English."""

from collections.abc import Iterable

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    """`1 hole`, `2 holes`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def faces_in_words(faces: Iterable[int], last: str = "or") -> str:
    """`a 1 or a 6`."""
    return listed((f"a {face}" for face in faces), last)


def sentence(clause: str) -> str:
    """A clause with its capital and its full stop."""
    return f"{clause[:1].upper()}{clause[1:]}."
