"""Typed NumPy records, and the decorator for functions that only compiled code needs to call.

Numba passes a record as one pointer and counts no references to it, which a tuple of arrays
would need at every call. It also mistranslates `:=` in a condition, so compiled code has none.
"""

from collections.abc import Callable, Hashable, MutableSequence
from functools import cache
from typing import Annotated, Any, Self, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numba.extending import register_jitable

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def jitable(function: FunctionT) -> FunctionT:
    """Let compiled code call the function. From Python it stays an ordinary function."""
    return register_jitable(error_model="numpy")(function)


class Record:
    """A subclass's annotations give its fields. An array's shape follows it in `Annotated`."""

    @classmethod
    def zeros(cls) -> Self:
        return cls.array(1)[0]

    @classmethod
    def array(cls, length: int) -> MutableSequence[Self]:
        return cast(MutableSequence[Self], np.zeros(length, _dtype(cast(Hashable, cls))))


@cache
def _dtype(annotation: Any) -> np.dtype[Any]:
    if get_origin(annotation) is Annotated:
        container, *shape = get_args(annotation)
        return np.dtype((_dtype(container), tuple(shape)))
    if arguments := get_args(annotation):
        return _dtype(arguments[-1])
    if not issubclass(annotation, Record):
        scalar: np.dtype[Any] = np.dtype(annotation)
        return scalar
    hints = get_type_hints(annotation, include_extras=True)
    fields = np.dtype([(name, _dtype(hint)) for name, hint in hints.items()], align=True)
    return np.dtype((np.record, fields))
