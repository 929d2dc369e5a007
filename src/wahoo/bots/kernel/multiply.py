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
            term = builder.fmul(weight, _row(builder, rows, _INT(index), width), flags=["contract"])
            sums[index % len(sums)] = builder.fadd(sums[index % len(sums)], term, flags=["contract"])
        _store(builder, reduce(builder.fadd, sums), result)

    return types.void(vector, matrix, product), generate


@intrinsic
def add_rows(_context: Any, facts: Any, matrix: Any, total: Any) -> Any:
    """`total += matrix[facts].sum(axis=0)`, for FACTS row numbers of type uint8."""
    _, width = matrix.shape

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        numbers, rows, result = _pointers(context, builder, signature, arguments)
        chosen = (builder.zext(_load(builder, numbers, _INT(index)), _INT) for index in range(FACTS))
        terms = [_row(builder, result, _INT(0), width), *(_row(builder, rows, at, width) for at in chosen)]
        _store(builder, reduce(builder.fadd, terms), result)

    return types.void(facts, matrix, total), generate


def _pointers(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    return [
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args, arguments, strict=True)
    ]


def _row(builder: Any, numbers: Any, index: Any, width: int) -> Any:
    # Counted in numbers, since LLVM would round the size of a row up to a power of two.
    first = builder.gep(numbers, [builder.mul(index, _INT(width))])
    return builder.load(builder.bitcast(first, ir.VectorType(ir.FloatType(), width).as_pointer()), align=4)


def _store(builder: Any, row: Any, numbers: Any) -> None:
    builder.store(row, builder.bitcast(numbers, row.type.as_pointer()), align=4)


def _load(builder: Any, pointer: Any, index: Any) -> Any:
    return builder.load(builder.gep(pointer, [index]), align=1)
