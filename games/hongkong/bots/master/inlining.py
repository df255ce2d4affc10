"""A decorator that shortens compiling."""

from typing import cast

import numba

from games.search.jit import FunctionT


def inlined(function: FunctionT) -> FunctionT:
    """Compile the function only as a part of its one caller.

    Numba optimises all that a function calls once more, so each layer of calls takes seconds.
    """
    return cast(FunctionT, numba.njit(inline="always")(function))
