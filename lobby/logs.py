"""Log lines that say which room and hand they are about, and nothing that is hidden there.

A room is named by its id, because its code is the way in.
"""

import logging
import traceback
from contextvars import ContextVar
from typing import Any

from lobby.outages import DATABASE_OUTAGES

_context = ContextVar("place", default="")

_SAFE_TO_QUOTE = (*DATABASE_OUTAGES, OSError)
"""The messages of these errors are about the machine. Any other may quote a card or a deal."""


def set_context(room_id: int, hand_number: int | None = None) -> None:
    """Name the room in the log lines of this task, and of the tasks and queries that it starts."""
    _context.set(f"room {room_id}" + (f" hand {hand_number}" if hand_number else ""))


class Formatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s%(place)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        record.place = f" [{_context.get()}]" if _context.get() else ""
        record.exc_text = None  # `logging` would reuse another handler's traceback.
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        kind, error, stack = ei
        if not _context.get() or kind is None:
            return super().formatException(ei)
        words = f": {error}" if isinstance(error, _SAFE_TO_QUOTE) else ""
        frames = "".join(traceback.format_tb(stack))
        return f"Traceback (most recent call last):\n{frames}{kind.__name__}{words}"
