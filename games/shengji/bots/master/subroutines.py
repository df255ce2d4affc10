"""Compiling a function that only other compiled functions call."""

from numba.extending import register_jitable

from games.search.jit import FunctionT


def subroutine(function: FunctionT) -> FunctionT:
    """This builds no wrapper for Python and counts no references, so it may not allocate."""
    return register_jitable(error_model="numpy", _nrt=False)(function)
