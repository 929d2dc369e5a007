"""Numba for the trainer's own loops, which Python calls and which are not cached."""

from typing import cast

import numba

from wahoo.bots.kernel.jit import Function


def jit(function: Function) -> Function:
    return cast(Function, numba.njit(function))
