"""The network's two inner loops, with their sums held in vector registers.

Written as plain loops, the sums go through memory at every step. Everything here is float32, and each
`matrix` is a record's field, so that its shape is known when it is compiled.
"""

from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from wahoo.bots.network.inputs import FACTS

_SUMS_IN_FLIGHT = 128  # enough independent additions to keep the processor busy
_INT = ir.IntType(32)


@intrinsic
def multiply(_context: Any, vector: Any, matrix: Any, product: Any) -> Any:
    """`product[:] = vector @ matrix`"""
    height, width = matrix.shape

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        weights, rows, result = _pointers(context, builder, signature, arguments)
        zeros, first_lane = ir.VectorType(ir.FloatType(), width)(None), ir.VectorType(_INT, width)(None)
        sums = [zeros] * max(1, _SUMS_IN_FLIGHT // width)
        for index in range(height):
            lanes = builder.insert_element(zeros, _load(builder, weights, _INT(index)), _INT(0))
            weight = builder.shuffle_vector(lanes, lanes, first_lane)
            term = builder.fmul(weight, _load(builder, rows, _INT(index)), flags=["contract"])
            sums[index % len(sums)] = builder.fadd(sums[index % len(sums)], term, flags=["contract"])
        builder.store(reduce(builder.fadd, sums), result, align=4)

    return types.void(vector, matrix, product), generate


@intrinsic
def add_rows(_context: Any, facts: Any, matrix: Any, total: Any) -> Any:
    """`total += matrix[facts].sum(axis=0)`, for FACTS row numbers of type uint8."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        numbers, rows, result = _pointers(context, builder, signature, arguments)
        chosen = (builder.zext(_load(builder, numbers, _INT(index)), _INT) for index in range(FACTS))
        terms = [_load(builder, result, _INT(0)), *(_load(builder, rows, number) for number in chosen)]
        builder.store(reduce(builder.fadd, terms), result, align=4)

    return types.void(facts, matrix, total), generate


def _pointers(context: Any, builder: Any, signature: Any, arguments: Any) -> tuple[Any, Any, Any]:
    """To the first argument's numbers, and to the rows of the other two."""
    numbers, rows, result = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args, arguments, strict=True)
    )
    row = ir.VectorType(ir.FloatType(), signature.args[1].shape[1]).as_pointer()
    return numbers, builder.bitcast(rows, row), builder.bitcast(result, row)


def _load(builder: Any, pointer: Any, index: Any) -> Any:
    return builder.load(builder.gep(pointer, [index]), align=1)
