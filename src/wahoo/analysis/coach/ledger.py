"""Everyone's chances at each step of a game, worked out a little at a time, and where they came from."""

import zlib
from array import array
from collections.abc import Container, Generator, Iterator, Sequence
from itertools import takewhile

from wahoo.analysis.coach.points import Account
from wahoo.bots import evaluator
from wahoo.engine.game import Played, Step, after_step, replay, to_the_win
from wahoo.engine.move import Move
from wahoo.engine.position import Position, state_of

_VERSION = 1  # of what `saved` gives
_BATCH = 32  # steps, which the compiled network judges in a millisecond or two
_MARK_EVERY = 64


class Ledger:
    """A game up to its win. It holds about 100 bytes a step, and few positions."""

    def __init__(self, start: Position) -> None:
        self.steps: list[Step] = []
        self.actors = bytearray()  # who took each step
        self.choices = bytearray()  # whether there was another move to take
        self.position = start
        self._arms = start.rules.arms
        self._marks = [start]
        # For each position: its chances, then the mean chances over the roll that led to it, or zeros.
        self._figures = array("d")

    def chances(self, taken: int) -> Sequence[float]:
        """By arm, after so many steps."""
        return self._figures[2 * taken * self._arms : (2 * taken + 1) * self._arms]

    def account(self, arm: int, stood_in: Container[int] = ()) -> Account:
        """The steps that a stand-in took count with the others' moves."""
        chances, means = (self._figures[first :: 2 * self._arms] for first in (arm, self._arms + arm))
        luck = own_moves = other_moves = drift = 0.0
        for number, step in enumerate(self.steps):
            if not isinstance(step, Move):
                luck += chances[number + 1] - means[number + 1]
                drift += means[number + 1] - chances[number]
            elif self.actors[number] == arm and number not in stood_in:
                own_moves += chances[number + 1] - chances[number]
            else:
                other_moves += chances[number + 1] - chances[number]
        return Account(chances[0], luck, own_moves, other_moves, drift, chances[-1])

    def position_after(self, taken: int) -> Position:
        position = self._marks[taken // _MARK_EVERY]
        for step in self.steps[taken - taken % _MARK_EVERY : taken]:
            position = after_step(position, step)
        return position

    def played(self, first: int, end: int) -> list[Played]:
        return list(replay(self.position_after(first), self.steps[first:end]))

    def follow(self, steps: Sequence[Step]) -> Iterator[float]:
        """Brings it up to these steps, after undoing any that were taken back.

        It yields the share that is done after every few milliseconds of work, and may be left at any yield.
        """
        pairs = zip(self.steps, steps, strict=False)
        self._keep(sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if not self._figures:
            self._figures.extend([*evaluator.chances([self.position])[0], *[0.0] * self._arms])
        while (done := len(self.steps)) < len(steps) and not self.position.places:
            if evaluator.is_compiled():
                self._add_batch([*to_the_win(replay(self.position, steps[done : done + _BATCH]))])
            else:
                yield from self._add_slowly(steps[done], done / len(steps))
            yield len(self.steps) / len(steps)

    def saved(self) -> tuple[str, bytes]:
        """A stamp and figures for `restore`. They end at the last roll, since a move may be taken back."""
        kept = len(self.steps)
        while kept and isinstance(self.steps[kept - 1], Move):
            kept -= 1
        figures = self._figures[: 2 * self._arms * (kept + 1)].tobytes()
        return _stamp(self.steps[:kept], figures), figures

    def restore(self, stamp: str, figures: bytes, steps: Sequence[Step]) -> None:
        """Fills an empty ledger from what was `saved`, if that is whole, and of this game and network."""
        steps = steps[: len(figures) // (2 * self._arms * self._figures.itemsize) - 1]
        if not self._figures and stamp == _stamp(steps, figures):
            self._figures.frombytes(figures)
            for each in replay(self.position, steps):
                self._note(each)

    def _add_batch(self, batch: Sequence[Played]) -> None:
        rolls = [each.before for each in batch if not isinstance(each.step, Move)]
        means = iter(evaluator.mean_over_rolls(rolls) if rolls else ())
        for each, chances in zip(batch, evaluator.chances([each.after for each in batch]), strict=True):
            self._figures.extend(
                chances + ([0.0] * self._arms if isinstance(each.step, Move) else next(means))
            )
            self._note(each)

    def _add_slowly(self, step: Step, share: float) -> Generator[float, None, None]:
        """In plain Python even one step is too long a wait, so each possible roll is judged by itself."""
        before, mean = self.position, [0.0] * self._arms
        if not isinstance(step, Move):
            for dice, odds in evaluator.possible_rolls(before.rules).items():
                [chances] = evaluator.chances([before.roll(*dice)])
                mean = [total + odds * chance for total, chance in zip(mean, chances, strict=True)]
                yield share
        after = after_step(before, step)
        self._figures.extend(evaluator.chances([after])[0] + mean)
        self._note(Played(before, step, after))

    def _note(self, played: Played) -> None:
        self.steps.append(played.step)
        self.actors.append(played.before.turn)
        self.choices.append(len(state_of(played.before).routes) > 1)
        self.position = played.after
        if len(self.steps) % _MARK_EVERY == 0:
            self._marks.append(played.after)

    def _keep(self, count: int) -> None:
        if count < len(self.steps):
            self.position = self.position_after(count)
            del self.steps[count:], self.actors[count:], self.choices[count:]
            del self._marks[count // _MARK_EVERY + 1 :], self._figures[2 * self._arms * (count + 1) :]


def _stamp(steps: Sequence[Step], figures: bytes) -> str:
    checksum = zlib.crc32(" ".join(map(str, steps)).encode() + figures)
    return f"{_VERSION} {evaluator.network_id()} {checksum:08x}"
