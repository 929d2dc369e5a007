"""Who plays: colors, names and seating."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

from wahoo.engine.errors import PositionError, WahooError, expect, quoted
from wahoo.engine.rules import Rules, expect_rules, side_of
from wahoo.engine.typed_text import straighten


class Shade(NamedTuple):
    """How a color is drawn, on screens and on paper: itself, and what is written on it."""

    color: str
    on_color: str


# By arm. Each color has a mark, for those who cannot tell colors apart.
COLORS = ("Red", "Blue", "Yellow", "Green", "Purple", "White")
MARKS = ("circle", "triangle", "square", "diamond", "star", "cross")
SHADES = (
    Shade("#d7263d", "#ffffff"),
    Shade("#1f6fe0", "#ffffff"),
    Shade("#f5c518", "#2e2015"),
    Shade("#15873f", "#ffffff"),
    Shade("#8e44d0", "#ffffff"),
    Shade("#f4f1ea", "#2e2015"),
)

LONGEST_NAME = 40
LONGEST_TITLE = 60
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# What copying leaves in a name, and around one. Joiners stay, since some scripts and emoji need them.
_STRAYS = re.compile("[\u00ad\u200b\u2060\ufeff]")
_WRAPPINGS = " \u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
_LEVEL = re.compile(r"[\w.:-]{1,100}")


def clean_name(name: str, longest: int = LONGEST_NAME, noun: str = "name") -> str:
    """A typed name or title on one line, in one Unicode form."""
    expect(name, str, f"a {noun} as text", WahooError)
    if len(name) <= 8 * longest:
        name = " ".join(unicodedata.normalize("NFC", _STRAYS.sub("", name)).split()).strip(_WRAPPINGS)
    if all(unicodedata.category(char) in ("Cf", "Zs") for char in name[: 8 * longest]):
        raise WahooError(f"A {noun} cannot be empty.")
    if len(name) > longest:
        raise WahooError(f"A {noun} has at most {longest} characters, and {quoted(name)} has {len(name)}.")
    if _DIRECTION_CONTROLS.search(name) or any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise WahooError(f"A {noun} cannot hold control characters, as {quoted(name)} does.")
    return name


def name_key(name: str) -> str:
    """What two names share if they are the same person's.

    Letter case, spacing, the style of apostrophes, quotes and hyphens, and invisible marks make no
    difference. Accents do.
    """
    return unicodedata.normalize("NFC", straighten(name).casefold())


def identity(name: str, level: str | None) -> tuple[str, str | None]:
    """Equal for one person, or one computer player, from game to game."""
    return name_key(name), level


class _Named(Protocol):
    @property
    def name(self) -> str: ...


def names_of(players: Mapping[int, _Named]) -> Mapping[int, str]:
    """By arm, with its color after each name that two players share."""
    return _told_apart(tuple((arm, player.name) for arm, player in players.items()))


def names_by_arm(players: Mapping[int, _Named]) -> list[str]:
    """`names_of` as `narration` takes them, with the color standing in for an empty arm."""
    names = names_of(players)
    return [names.get(arm, color) for arm, color in enumerate(COLORS)]


@lru_cache(maxsize=1024)
def _told_apart(names: tuple[tuple[int, str], ...]) -> Mapping[int, str]:
    counts = Counter(name_key(name) for _, name in names)
    return {arm: name if counts[name_key(name)] == 1 else f"{name} ({COLORS[arm]})" for arm, name in names}


def same_person(name: str, other: str) -> bool:
    return name_key(name) == name_key(other)


@dataclass(frozen=True, slots=True)
class Player:
    """A person or, if it has a `level`, a computer."""

    name: str
    level: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        if self.level is not None and not (isinstance(self.level, str) and _LEVEL.fullmatch(self.level)):
            raise WahooError(f"A computer's level is one word, not {quoted(self.level)}.")
        if self.level and ":" not in self.level:  # `module:function` keeps its letter case
            object.__setattr__(self, "level", self.level.lower())


def player_counts(rules: Rules) -> list[int]:
    """How many can play by these rules."""
    side = len(side_of(rules, 0))
    return list(range(2 * side, rules.arms + 1, side))


def usual_player_count(rules: Rules) -> int:
    """Four, unless the rules need more."""
    return max(4, player_counts(rules)[0])


def partners_of(rules: Rules, arm: int) -> list[int]:
    """The others of an arm's side, clockwise from it."""
    return sorted(set(side_of(rules, arm)) - {arm}, key=lambda partner: (partner - arm) % rules.arms)


def default_arms(rules: Rules, players: int) -> list[int]:
    """The arms that so many players take, spread around the board."""
    expect_rules(rules)
    if not isinstance(players, int) or not 2 <= players <= rules.arms:
        raise PositionError(f"This board takes 2 to {rules.arms} players, not {quoted(players)}.")
    arms = [index * rules.arms // players for index in range(players)]
    check_seating(rules, arms)
    return arms


def check_seating(rules: Rules, arms: Collection[int]) -> None:
    expect_rules(rules)
    for arm in arms:
        if type(arm) is not int or arm not in range(rules.arms):
            raise PositionError(f"This board has arms 0 to {rules.arms - 1}, not {quoted(arm)}.")
    if len(arms) < 2:
        raise PositionError("A game needs at least two players.")
    sides = {side_of(rules, arm) for arm in arms}
    if len(sides) < 2 or any(partner not in arms for side in sides for partner in side):
        if len(side_of(rules, 0)) == 3:
            raise PositionError("Three against three needs a player on each of the six arms.")
        raise PositionError("Partners need at least two whole pairs, each sitting opposite.")
