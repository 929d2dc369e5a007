"""A die."""

from numbers import Integral

from wahoo.engine.errors import IllegalMoveError, quoted

FACES = (1, 2, 3, 4, 5, 6)


def read_die(die: object) -> int:
    """The face that any kind of whole number stands for, NumPy's included."""
    if isinstance(die, bool) or not isinstance(die, Integral) or int(die) not in FACES:
        raise IllegalMoveError(f"A die shows 1 to 6, not {quoted(die)}.")
    return int(die)
