"""Typed NumPy records for compiled code.

Numba passes a record as one pointer and counts no references to it, which a tuple of arrays
would need at every call. It also mistranslates `:=` in a condition, so compiled code has none.
"""

from collections.abc import Hashable, MutableSequence
from functools import cache
from typing import Annotated, Any, Self, cast, get_args, get_origin, get_type_hints

import numpy as np


class Record:
    """A subclass's annotations give its fields, as `record_dtype` reads them."""

    @classmethod
    def zeros(cls) -> Self:
        return cls.array(1)[0]

    @classmethod
    def array(cls, length: int) -> MutableSequence[Self]:
        return cast(MutableSequence[Self], np.zeros(length, record_dtype(cast(Hashable, cls))))


@cache
def record_dtype(annotation: Any) -> np.dtype[Any]:
    """Return the layout of an annotated class, or of one of its fields.

    An array is `Annotated` with its shape, and before that with its items' type if it needs one.
    """
    if get_origin(annotation) is Annotated:
        container, *shape = get_args(annotation)
        items = container if isinstance(shape[0], int) else shape.pop(0)
        return np.dtype((record_dtype(items), tuple(shape)))
    if arguments := get_args(annotation):
        return record_dtype(arguments[-1])
    if not (hints := get_type_hints(annotation, include_extras=True)):
        scalar: np.dtype[Any] = np.dtype(annotation)
        return scalar
    fields = np.dtype([(name, record_dtype(hint)) for name, hint in hints.items()], align=True)
    return np.dtype((np.record, fields))
