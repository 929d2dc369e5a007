"""Were the dice fair? Each thing that a player might suspect is tested, with a correction for so many."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from statistics import fmean
from typing import NamedTuple

from wahoo.engine.dice import FACES
from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.phrases import NUMBERS, faces_in_words, listed
from wahoo.engine.players import Player, names_of
from wahoo.engine.rules import Rules
from wahoo.engine.turn import earned_by

UNUSUAL = 0.045  # fair dice are called unusual in at most this share of games
# What families suspect gets most of that allowance: too many sixes, or doubles that roll again.
_SHARES = {"prized": 0.7, "few starts": 0.08, "long wait": 0.07, "other": 0.15}
_HIGH = (4, 5, 6)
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


def dice_panel(game: Game, you: int | None = None) -> DicePanel:
    rolls: dict[int, list[tuple[int, ...]]] = {arm: [] for arm in game.players}
    for before, step, _ in game.replay():
        if not isinstance(step, Move):
            rolls[before.turn].append(step)
    return panel_of(game.rules, game.players, rolls, you)


def panel_of(
    rules: Rules, players: Mapping[int, Player], rolls: Mapping[int, Rolls], you: int | None = None
) -> DicePanel:
    """`rolls` are each arm's, in order. The sentence says "you" to the player at that arm."""
    rows = [_row(name, arm, rolls[arm]) for arm, name in names_of(players).items()]
    names = {row.arm: "you" if row.arm == you else row.name for row in rows}
    # A loaded die that all share shows best in the counts of everyone.
    together = [roll for arm in players for roll in rolls[arm]]
    rollers = [*((names[arm], rolls[arm]) for arm in players), ("the whole table", together)]
    tests = [test for who, own in rollers for test in (*_faces(who, own, rules), *_doubles(who, own, rules))]
    tests += [test for arm in players for test in _runs(names[arm], rolls[arm], rules)]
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
    elif len(together) * rules.dice < _FEWEST_DICE:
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


def _faces(who: str, rolls: Rolls, rules: Rules) -> Iterator[_Test]:
    """Too many and too few of each face, of the high ones, and of each set of faces that the rules reward."""
    counts = Counter(die for roll in rolls for die in roll)
    rewarded = (rules.start_on, rules.again_on, rules.center_exit_on if rules.center_entry != "off" else ())
    for faces in dict.fromkeys([*((face,) for face in FACES), _HIGH, *rewarded]):
        if 0 < len(faces) < len(FACES):
            count = sum(counts[face] for face in faces)
            names = (NUMBERS[face] + ("" if count == 1 else "es" if face == 6 else "s") for face in faces)
            what = f"{who} rolled {count or 'no'} {listed(names, 'and' if count > 1 else 'or')}"
            kinds = (
                "prized" if faces == (6,) else "other",
                "few starts" if faces == rules.start_on else "other",
            )
            yield from _many_and_few(what, count, counts.total(), len(faces) / len(FACES), *kinds)


def _doubles(who: str, rolls: Rolls, rules: Rules) -> Iterator[_Test]:
    if rules.dice == 2:
        count = sum(len(set(roll)) == 1 for roll in rolls)
        what = f"{who} rolled {count or 'no'} double{'s' * (count != 1)}"
        many = "prized" if rules.again_on_doubles else "other"
        yield from _many_and_few(what, count, len(rolls), 1 / len(FACES), many, "other")


def _many_and_few(what: str, count: int, tries: int, chance: float, many: str, few: str) -> Iterator[_Test]:
    finding = f"{what}, where about {_about(tries * chance)} would be usual"
    tail, is_many = _tail(count, tries, chance), count > tries * chance
    yield _Test(many, finding, tail if is_many else 1)
    yield _Test(few, finding, 1 if is_many else tail)


def _runs(who: str, rolls: Rolls, rules: Rules) -> Iterator[_Test]:
    """The longest wait for a starting face, and the longest run of rolls that earn another."""
    runs: list[tuple[str, str, Callable[[Sequence[int]], bool]]] = [
        ("long wait", f"without {faces_in_words(rules.start_on)}", set(rules.start_on).isdisjoint),
        ("other", "with dice that earn another roll", lambda roll: bool(earned_by(rules, tuple(roll)))),
    ]
    for kind, words, counts in runs:
        longest = max((len(list(run)) for is_run, run in groupby(rolls, key=counts) if is_run), default=0)
        chance = fmean(map(counts, product(FACES, repeat=rules.dice)))
        # Such a run begins with the first roll, or just after one that does not count.
        tail = chance**longest * (1 + (len(rolls) - longest) * (1 - chance))
        yield _Test(kind, f"{who} rolled {longest} times in a row {words}", min(tail, 1))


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
