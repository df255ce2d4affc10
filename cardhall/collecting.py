"""The garbage collector's timetable.

A full collection holds up every table, for about a millisecond each. Python's own timetable
would run one every few seconds in a busy hall, since each move replaces a whole snapshot.
"""

import asyncio
import gc

FULL_EVERY = 120
"""Seconds. What waits for it is mostly the remains of closed sockets."""
NEVER = 2**30


def begin() -> None:
    """Once all that lasts has been loaded."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(2000, NEVER)
    asyncio.get_event_loop().call_later(FULL_EVERY, _in_full)


def _in_full() -> None:
    gc.collect()
    asyncio.get_running_loop().call_later(FULL_EVERY, _in_full)
