"""Compiling a function that only other compiled functions call."""

from numba.extending import register_jitable

from games.search.jit import FunctionT


def subroutine(function: FunctionT) -> FunctionT:
    """Unlike `compiled`, this builds no wrapper for Python, which shortens compiling."""
    return register_jitable(error_model="numpy")(function)
