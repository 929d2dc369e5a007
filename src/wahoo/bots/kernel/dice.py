"""Seeded random numbers for simulated games and for search: the SplitMix64 generator.

A stream is an array whose first entry is the generator's state.
"""

from typing import Any

import numpy as np

from wahoo.bots.kernel.jit import inlined
from wahoo.bots.kernel.records import Array, RuleSet

i64: Any = np.int64
u64 = np.uint64


@inlined
def draw(stream: Array) -> np.uint64:
    stream[0] += u64(0x9E3779B97F4A7C15)
    bits = stream[0]
    bits = (bits ^ (bits >> u64(30))) * u64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> u64(27))) * u64(0x94D049BB133111EB)
    return bits ^ (bits >> u64(31))


@inlined
def below(stream: Array, limit: int) -> int:
    return i64((draw(stream) >> u64(16)) * u64(limit) >> u64(48))


@inlined
def fraction(stream: Array) -> float:
    return (draw(stream) >> u64(11)) / 2**53


@inlined
def throw(rules: RuleSet, stream: Array) -> tuple[int, int]:
    """A roll. With one die, the second is 0."""
    first = 1 + below(stream, 6)
    return first, 1 + below(stream, 6) if rules.dice == 2 else 0


@inlined
def roll_number(rules: RuleSet, first: int, second: int) -> int:
    """Where a roll stands in `rules.rolls`."""
    if rules.dice == 1:
        return first - 1
    low, high = min(first, second) - 1, max(first, second) - 1
    return low * (11 - low) // 2 + high
