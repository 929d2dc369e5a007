"""Were the dice fair? Each count of a face gets an exact binomial test, corrected for their number."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wahoo.engine.game import Game
from wahoo.engine.move import Move
from wahoo.engine.options import FACES
from wahoo.engine.players import Player

UNUSUAL = 0.045  # fair dice are called unusual in at most this share of games
# Too many sixes is what families suspect and cheats want, so it gets most of that allowance.
_SHARE_FOR_SIXES = 0.7
_A_LITTLE_ODD = 0.2
_FEWEST_DICE = 12
_LONGEST_ODDS = 1_000_000
_FACE_NAMES = ("one", "two", "three", "four", "five", "six")
_P = 1 / len(FACES)


@dataclass(frozen=True)
class PlayerDice:
    """`faces` counts the ones to the sixes. A fair die gives `expected` of each, on average."""

    name: str
    arm: int
    faces: list[int]
    expected: float


@dataclass(frozen=True)
class DicePanel:
    """Every die of the game after the roll-off."""

    players: list[PlayerDice]
    unusual: bool
    sentence: str


class _Look(NamedTuple):
    """How often one roller got one face."""

    who: str
    face: int
    times: int
    expected: float
    tail: float

    def __str__(self) -> str:
        name = _FACE_NAMES[self.face - 1] + ("" if self.times == 1 else "es" if self.face == 6 else "s")
        usual = f"{self.expected:.0f}" if self.expected >= 2 else f"{self.expected:.1f}"
        return f"{self.who} rolled {self.times or 'no'} {name}, where about {usual} would be usual"


def dice_panel(game: Game) -> DicePanel:
    faces = {arm: [0] * len(FACES) for arm in game.players}
    for before, step, _ in game.replay():
        if not isinstance(step, Move):
            for die in step:
                faces[before.turn][die - 1] += 1
    return panel_of(game.players, faces)


def panel_of(players: Mapping[int, Player], faces: Mapping[int, Sequence[int]]) -> DicePanel:
    rows = [PlayerDice(p.name, arm, list(faces[arm]), sum(faces[arm]) * _P) for arm, p in players.items()]
    # A loaded die that all share shows best in the counts of the whole table.
    together = [sum(counts) for counts in zip(*faces.values(), strict=True)]
    rollers = [*((row.name, row.faces) for row in rows), ("the whole table", together)]
    looks = [
        _Look(who, face, count, sum(counts) * _P, _tail(count, sum(counts)))
        for who, counts in rollers
        for face, count in zip(FACES, counts, strict=True)
    ]

    def bound(look: _Look) -> float:
        """Bonferroni's bound on how often fair dice give any count that is as suspect as this one."""
        if look.face == FACES[-1] and look.times > look.expected:
            return look.tail * len(rollers) / _SHARE_FOR_SIXES
        return look.tail * (2 * len(looks) - len(rollers)) / (1 - _SHARE_FOR_SIXES)

    suspect, among = min(looks, key=bound), f"among {len(rows)} players"
    if bound(suspect) <= UNUSUAL:
        sentence = (
            f"This is unusual: {suspect}. Even {among}, "
            f"fair dice do something so odd in no more than 1 game in {_odds(bound(suspect)):,}."
        )
    elif sum(together) < _FEWEST_DICE:
        sentence = "There have been too few rolls to tell."
    elif bound(suspect) <= _A_LITTLE_ODD:
        sentence = f"A little odd: {suspect}. But {among}, fair dice do that now and then."
    else:
        oddest = min(looks, key=lambda look: look.tail)
        sentence = f"Nothing unusual. The oddest count: {oddest}. That is normal {among}."
    return DicePanel(rows, bound(suspect) <= UNUSUAL, sentence)


def _tail(count: int, dice: int) -> float:
    """The chance that so many fair dice show a face this often or further from the mean, on its side."""
    ways = math.lgamma(dice + 1) - math.lgamma(count + 1) - math.lgamma(dice - count + 1)
    term = math.exp(ways + count * math.log(_P) + (dice - count) * math.log(1 - _P))
    total, upward = 0.0, count > dice * _P
    while term > total * 1e-12:
        total += term
        if upward:
            term *= (dice - count) / (count + 1) * _P / (1 - _P)
        else:
            term *= count / (dice - count + 1) * (1 - _P) / _P
        count += 1 if upward else -1
    return total


def _odds(chance: float) -> int:
    """1 in this many, rounded down to one figure."""
    odds = int(1 / max(chance, 1 / _LONGEST_ODDS))
    return odds - odds % int(10 ** (len(str(odds)) - 1))
