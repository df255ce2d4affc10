"""Counting and finding the bits of a mask, with the processor's own instructions."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic

from games.search.jit import subroutine


def _population_count(typing_context: Any, mask: Any) -> tuple[Any, Any]:
    """Numba has no `int.bit_count`, so this gives it the signature and LLVM's instruction."""
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


bit_count = cast(Callable[[int], int], intrinsic(_population_count))
lowest = cast(Callable[[int], int], trailing_zeros)
_leading_zeros = cast(Callable[[int], int], leading_zeros)


@subroutine
def highest(mask: int) -> int:
    return 63 - _leading_zeros(mask)


@subroutine
def lowest_bit(mask: int) -> int:
    """Return the mask of the lowest bit alone, which is 0 for an empty mask."""
    return mask & -mask


@subroutine
def highest_bit(mask: int) -> int:
    return 1 << highest(mask) if mask else 0
