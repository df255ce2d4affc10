"""Log lines that say which room and hand they are about, and nothing that is hidden there.

A room is named by its id, because its code is the way in.
"""

import logging
import traceback
from contextvars import ContextVar
from typing import Any

from django.db import InterfaceError, InternalError, OperationalError

_place = ContextVar("place", default="")

_IMPERSONAL = (OperationalError, InterfaceError, InternalError, OSError)
"""Errors whose words are about the machine. Any other's may quote a card or a whole deal."""


def enter(room_id: int, hand_number: int | None = None) -> None:
    """For the rest of this task, and for the tasks and database calls that it starts."""
    _place.set(f"room {room_id}" + (f" hand {hand_number}" if hand_number else ""))


class Formatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s%(place)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        record.place = f" [{_place.get()}]" if _place.get() else ""
        record.exc_text = None  # Another handler's wording, which `logging` would reuse.
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        kind, error, stack = ei
        if not _place.get() or kind is None:
            return super().formatException(ei)
        words = f": {error}" if isinstance(error, _IMPERSONAL) else ""
        frames = "".join(traceback.format_tb(stack))
        return f"Traceback (most recent call last):\n{frames}{kind.__name__}{words}"
