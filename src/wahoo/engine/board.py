"""The holes of a board, as numbers in their owner's count."""

from collections.abc import Iterable
from functools import cache

from wahoo.engine.errors import PositionError, quoted
from wahoo.engine.options import MOST_ARM_HOLES, MOST_ARMS, MOST_MARBLES
from wahoo.engine.rules import Rules

# The same on every board, and in the order that marbles are listed: base, track, center, home.
BASE = -1
START = 0
CENTER = MOST_ARMS * MOST_ARM_HOLES  # one past the longest track
HOME = tuple(range(CENTER + 1, CENTER + 1 + MOST_MARBLES))  # of the deepest home; a board has `Board.home`
_FEWEST_HOME_HOLES = 4

_NAMES = {BASE: "B", CENTER: "C"} | {hole: f"H{depth}" for depth, hole in enumerate(HOME, 1)}


@cache
def hole_name(hole: int) -> str:
    return _NAMES.get(hole) or str(hole)


def on_track(hole: int) -> bool:
    return START <= hole < CENTER


class Board:
    """How the holes of one board are joined. Get one from `board_of`."""

    def __init__(self, arms: int, arm_holes: int, start_after_door: int, home_holes: int) -> None:
        self.arms = arms
        self.arm_holes = arm_holes
        self.start_after_door = start_after_door
        self.track = arms * arm_holes
        self.corners = tuple(range(arm_holes // 2 - start_after_door, self.track, arm_holes))
        self.diagonal = self.corners[arms // 2]
        self.door = self.track - start_after_door
        self.home = HOME[:home_holes]
        self.holes = (BASE, *range(self.track), CENTER, *self.home)
        # `aliases[arm][hole]` pairs each other arm with its own number for a shared hole.
        self.aliases = tuple({hole: self._aliases(arm, hole) for hole in self.holes} for arm in range(arms))
        self._by_name = {hole_name(hole): hole for hole in self.holes}

    def hole_named(self, name: str) -> int:
        if name.upper() not in self._by_name:
            raise PositionError(
                f"There is no hole {quoted(name)}: "
                f"the holes are B, 0 to {self.track - 1}, C and H1 to H{len(self.home)}."
            )
        return self._by_name[name.upper()]

    def ahead(self, hole: int) -> int | None:
        """The hole one step forward from the track or home, or None from the end of home."""
        if hole == self.door:
            return HOME[0]
        if hole in HOME:
            return hole + 1 if hole != self.home[-1] else None
        return (hole + 1) % self.track

    def recount(self, hole: int, arm: int, other: int) -> int:
        """A track hole or the center, counted by `arm`, as `other` counts it."""
        return hole if hole == CENTER else (hole + self.arm_holes * (arm - other)) % self.track

    def steps_to_home(self, hole: int) -> int:
        """The walk from a track hole into home. A hole past the door has a whole lap to go."""
        return (self.door - hole) % self.track + 1

    def lead_first(self, holes: Iterable[int]) -> list[int]:
        """The track holes among these, nearest home first."""
        return sorted(filter(on_track, holes), key=self.steps_to_home)

    def _aliases(self, arm: int, hole: int) -> tuple[tuple[int, int], ...]:
        others = (other for other in range(self.arms) if other != arm and BASE < hole <= CENTER)
        return tuple((other, self.recount(hole, arm, other)) for other in others)


_board = cache(Board)


def board_of(rules: Rules) -> Board:
    return _board(rules.arms, rules.arm_holes, rules.start_after_door, max(rules.marbles, _FEWEST_HOME_HOLES))
