"""The computer players' names and faces. A seat is one of them only if it is given that name and level."""

from collections.abc import Mapping
from typing import NamedTuple

from wahoo.bots.levels import LEVELS


class Character(NamedTuple):
    name: str
    animal: str  # whose face it has
    level: str


# Enough of each level to fill any board. The first of each is its rung of the ladder.
_NAMES = {
    "random": "Puddle duck, Crumb mouse, Hopper frog, Waddle duck, Button mouse, Ripple frog",
    "easy": "Clover rabbit, Bramble hedgehog, Truffle pig, Thistle rabbit, Burr hedgehog, Turnip pig",
    "medium": "Bandit raccoon, Biscuit dog, Maple bear, Pebble raccoon, Waffles dog, Walnut bear",
    "hard": "Ember fox, Velvet cat, Copper fox, Smoky cat, Cinder fox, Whiskers cat",
    "expert": "Hoot owl, Mossy tortoise, Dusk owl, Boulder tortoise, Quill owl, Shale tortoise",
}

CAST: Mapping[str, tuple[Character, ...]] = {
    level: tuple(Character(name, animal, level) for name, animal in map(str.split, _NAMES[level].split(",")))
    for level in LEVELS
}
LADDER = tuple(characters[0] for characters in CAST.values())
