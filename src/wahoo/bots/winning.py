"""The library's question to the evaluator: who will win?"""

from wahoo.engine.errors import PositionError, expect
from wahoo.engine.position import Position, state_of


def chances(position: Position) -> dict[tuple[int, ...], float]:
    """Each side's chance of winning, as `hard` judges it, keyed as in `places`."""
    from wahoo.bots import evaluator  # `import wahoo` does not wait for it

    expect(position, Position, "a Position", PositionError)
    (by_arm,) = evaluator.chances([position])
    sides = state_of(position).sides()
    total = sum(by_arm[side[0]] for side in sides)  # off 1 only by the network's rounding
    return {side: by_arm[side[0]] / total for side in sides}
