"""Were the dice fair? Each thing that a player might suspect is tested, with a correction for so many."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from wahoo.engine.dice import FACES
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.phrases import NUMBERS, faces_in_words, listed
from wahoo.engine.players import Player, names_of
from wahoo.engine.rules import Rules

UNUSUAL = 0.045  # fair dice are called unusual in at most this share of games
# What families suspect gets most of that allowance.
_SHARES = {"many sixes": 0.7, "few starts": 0.08, "long wait": 0.07, "other": 0.15}
_A_LITTLE_ODD = 0.2
_FEWEST_DICE = 12
_LONGEST_ODDS = 1_000_000

Rolls = Sequence[Sequence[int]]


@dataclass(frozen=True)
class PlayerDice:
    """`faces` counts the ones to the sixes. A fair die gives `expected` of each, shown as `usual`."""

    name: str
    arm: int
    faces: list[int]
    expected: float
    usual: str


@dataclass(frozen=True)
class DicePanel:
    """Every die of the game after the roll-off."""

    players: list[PlayerDice]
    unusual: bool
    sentence: str


class _Test(NamedTuple):
    """Fair dice give this finding, or an odder one, with a chance of at most `tail`."""

    kind: str
    finding: str
    tail: float


def dice_panel(game: Game) -> DicePanel:
    rolls: dict[int, list[tuple[int, ...]]] = {arm: [] for arm in game.players}
    for before, step, _ in game.replay():
        if not isinstance(step, Move):
            rolls[before.turn].append(step)
    return panel_of(game.rules, game.players, rolls)


def panel_of(rules: Rules, players: Mapping[int, Player], rolls: Mapping[int, Rolls]) -> DicePanel:
    """`rolls` are each arm's, in order."""
    names = names_of(players)
    rows = [_row(name, arm, rolls[arm]) for arm, name in names.items()]
    # A loaded die that all share shows best in the counts of everyone.
    together = [sum(counts) for counts in zip(*(row.faces for row in rows), strict=True)]
    rollers = [*((row.name, row.faces) for row in rows), ("the whole table", together)]
    tests = [test for who, counts in rollers for test in _counts(who, counts, rules.start_on)]
    tests += [_longest_wait(names[arm], rolls[arm], rules) for arm in players]
    kinds = [test.kind for test in tests]

    def bound(test: _Test) -> float:
        """Bonferroni's bound on how often fair dice give anything as suspect as this."""
        return test.tail * kinds.count(test.kind) / _SHARES[test.kind]

    suspect, among = min(tests, key=bound), f"among {len(rows)} players"
    oddest = min(tests, key=lambda test: test.tail)
    if bound(suspect) <= UNUSUAL:
        sentence = (
            f"This is unusual: {suspect.finding}. Even {among}, "
            f"fair dice do something so odd in no more than 1 game in {_odds(bound(suspect)):,}."
        )
    elif sum(together) < _FEWEST_DICE:
        sentence = "There have been too few rolls to tell."
    elif bound(suspect) <= _A_LITTLE_ODD or oddest.tail * len(tests) <= _A_LITTLE_ODD:
        odd = suspect if bound(suspect) <= _A_LITTLE_ODD else oddest
        sentence = f"A little odd: {odd.finding}. But {among}, fair dice do that now and then."
    else:
        sentence = f"Nothing unusual. The oddest thing: {oddest.finding}. That is normal {among}."
    return DicePanel(rows, bound(suspect) <= UNUSUAL, sentence)


def _row(name: str, arm: int, rolls: Rolls) -> PlayerDice:
    dice = [die for roll in rolls for die in roll]
    expected = len(dice) / len(FACES)
    return PlayerDice(name, arm, [dice.count(face) for face in FACES], expected, _about(expected))


def _counts(who: str, counts: Sequence[int], start_on: tuple[int, ...]) -> Iterator[_Test]:
    """Too many and too few, of each face and of the starting faces together."""
    dice = sum(counts)
    for faces in dict.fromkeys([*((face,) for face in FACES), start_on]):
        count, chance = sum(counts[face - 1] for face in faces), len(faces) / len(FACES)
        names = (NUMBERS[face] + ("" if count == 1 else "es" if face == 6 else "s") for face in faces)
        what = listed(names, "and" if count > 1 else "or")
        finding = f"{who} rolled {count or 'no'} {what}, where about {_about(dice * chance)} would be usual"
        tail, is_many = _tail(count, dice, chance), count > dice * chance
        yield _Test("many sixes" if faces == FACES[-1:] else "other", finding, tail if is_many else 1)
        yield _Test("few starts" if faces == start_on else "other", finding, 1 if is_many else tail)


def _longest_wait(who: str, rolls: Rolls, rules: Rules) -> _Test:
    runs = groupby(rolls, key=set(rules.start_on).isdisjoint)
    longest = max((len(list(run)) for is_wait, run in runs if is_wait), default=0)
    miss = (1 - len(rules.start_on) / len(FACES)) ** rules.dice
    # Such a run begins with the first roll, or just after one with a starting face.
    tail = miss**longest * (1 + (len(rolls) - longest) * (1 - miss))
    finding = f"{who} rolled {longest} times in a row without {faces_in_words(rules.start_on)}"
    return _Test("long wait", finding, min(tail, 1))


def _about(expected: float) -> str:
    return f"{expected:.{int(expected < 10)}f}".removesuffix(".0")


def _tail(count: int, dice: int, chance: float) -> float:
    """The binomial chance of this count or one further from the mean, on its side."""
    ways = math.lgamma(dice + 1) - math.lgamma(count + 1) - math.lgamma(dice - count + 1)
    term = math.exp(ways + count * math.log(chance) + (dice - count) * math.log(1 - chance))
    total, upward = 0.0, count > dice * chance
    while term > total * 1e-12:
        total += term
        if upward:
            term *= (dice - count) / (count + 1) * chance / (1 - chance)
        else:
            term *= count / (dice - count + 1) * (1 - chance) / chance
        count += 1 if upward else -1
    return total


def _odds(chance: float) -> int:
    """1 in this many, rounded down to one figure."""
    odds = int(1 / max(chance, 1 / _LONGEST_ODDS))
    return odds - odds % int(10 ** (len(str(odds)) - 1))
