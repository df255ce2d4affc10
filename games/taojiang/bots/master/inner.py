"""Compiling the functions that only other compiled functions call."""

from numba.extending import register_jitable

from games.search.jit import FunctionT


def inner(function: FunctionT) -> FunctionT:
    """Compile the function into its callers. It may not allocate, and from Python it runs slowly.

    Without a wrapper for Python and without reference counts, it compiles and runs much faster.
    """
    register_jitable(_nrt=False, error_model="numpy")(function)
    return function
