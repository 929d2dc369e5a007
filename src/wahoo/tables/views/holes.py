"""Holes as a screen knows them: by their index in `Layout.holes`, the same for every color."""

from functools import cache

from typing_extensions import TypedDict

from wahoo.engine.board import BASE, CENTER, START
from wahoo.engine.idle_options import uses_center
from wahoo.engine.layout import Layout, layout_of
from wahoo.engine.players import COLORS, MARKS
from wahoo.engine.routes import route_map_of
from wahoo.engine.rules import Rules
from wahoo.engine.state import State


class ArmView(TypedDict):
    color: str
    mark: str
    start: int
    door: int
    base: list[int]
    home: list[int]


class BoardView(TypedDict):
    """`holes` are x and y, in pitches from the center. The first `track` of them are the track, clockwise."""

    holes: list[list[float]]
    track: int
    reach: float
    round: bool
    arms: list[ArmView]
    center: int
    center_in_play: bool
    arrows: list[int]
    safe: list[int]


class Holes:
    """The indexes of one board. Get one from `holes_of`."""

    def __init__(self, layout: Layout) -> None:
        index = {point: number for number, point in enumerate(layout.holes)}
        self.bases = [[index[point] for point in base] for base in layout.bases]
        self.by_arm = [
            {hole: index[layout.point(arm, hole)] for hole in layout.board.holes if hole != BASE}
            for arm in range(layout.board.arms)
        ]

    def marbles(self, state: State, arm: int) -> list[int]:
        """Where a color's marbles are, in the state's order. Those in base fill it from its first hole."""
        return self.placed(state.marbles[arm], arm)

    def placed(self, holes: tuple[int, ...], arm: int) -> list[int]:
        indexes, base = self.by_arm[arm], self.bases[arm]
        return [base[rank] if hole == BASE else indexes[hole] for rank, hole in enumerate(holes)]

    def marbles_in(self, state: State, arm: int, hole: int) -> list[int]:
        """The marbles that stand in one hole, which is several only in base. The last of them moves first."""
        if hole == BASE:
            return self.bases[arm][: state.marbles[arm].count(BASE)]
        return [self.by_arm[arm][hole]]


_holes = cache(Holes)


def holes_of(rules: Rules) -> Holes:
    return _holes(layout_of(rules))


def board_view(rules: Rules) -> BoardView:
    layout, holes = layout_of(rules), holes_of(rules)
    board = layout.board
    return {
        "holes": [[round(x, 3), round(y, 3)] for x, y in layout.holes],
        "track": board.track,
        "reach": layout.reach,
        "round": layout.round,
        "arms": [
            {
                "color": COLORS[arm],
                "mark": MARKS[arm],
                "start": indexes[START],
                "door": indexes[board.door],
                "base": holes.bases[arm],
                "home": [indexes[hole] for hole in board.home],
            }
            for arm, indexes in enumerate(holes.by_arm)
        ],
        "center": holes.by_arm[0][CENTER],
        "center_in_play": uses_center(rules),
        "arrows": list(board.corners) if rules.arrows != "off" else [],
        "safe": sorted({indexes[hole] for indexes in holes.by_arm for hole in route_map_of(rules).safe}),
    }
