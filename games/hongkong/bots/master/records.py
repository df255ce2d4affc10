"""NumPy records, which compiled code passes as one pointer and uses without reference counts."""

from typing import Any

import numpy as np

Record = np.record
Layout = np.dtype[np.void]

_CACHE_LINE = 64


def layout(**fields: Any) -> Layout:
    """Return the layout of a record. A field is a type, or a type and an array's shape.

    It fills whole cache lines, so that a record that follows it in a larger one starts on a line.
    """
    unpadded = np.dtype(list(fields.items()), align=True)
    padding = -unpadded.itemsize % _CACHE_LINE or _CACHE_LINE
    return np.dtype([*fields.items(), ("padding", ("u1", padding))], align=True)


def new_record(of: Layout) -> Record:
    """Return a record of zeros. It starts on a cache line, where vectors load fastest."""
    memory = np.zeros(of.itemsize + _CACHE_LINE, np.uint8)
    offset = -memory.ctypes.data % _CACHE_LINE
    record: Record = memory[offset : offset + of.itemsize].view(of).view(np.recarray)[0]
    return record
