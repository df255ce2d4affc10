"""Counting and finding the bits of a mask, with the processor's own instructions."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic

from games.shengji.bots.master.subroutines import subroutine


def _population_count(typing_context: Any, mask: Any) -> tuple[Any, Any]:
    """Numba has no `int.bit_count`, so this gives it the signature and LLVM's instruction."""
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


bit_count: Callable[[int], int] = intrinsic(_population_count)
lowest: Callable[[int], int] = trailing_zeros


@subroutine
def highest(mask: int) -> int:
    zeros: int = leading_zeros(mask)
    return 63 - zeros


@subroutine
def lowest_bit(mask: int) -> int:
    """Return the mask of the lowest bit alone, which is 0 for an empty mask."""
    return mask & -mask


@subroutine
def highest_bit(mask: int) -> int:
    return 1 << highest(mask) if mask else 0
