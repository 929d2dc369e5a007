"""Two bots for `wahoo simulate` that play like `hard`, except about entering the center."""

from wahoo import Move, Position
from wahoo.bots.evaluator import move_chances


def always(position: Position) -> Move:
    return _best(position, wants_center=True)


def never(position: Position) -> Move:
    return _best(position, wants_center=False)


def _best(position: Position, wants_center: bool) -> Move:
    chances = dict(zip(position.legal_moves(), move_chances(position), strict=True))
    return max(chances, key=lambda move: ((move.target == "C") == wants_center, chances[move][position.turn]))
