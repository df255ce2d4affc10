"""The garbage collector's timetable.

A full collection holds up every table, for about a millisecond each. Python's own timetable
would run one every few seconds in a busy hall, since each move replaces a whole snapshot.
"""

import gc
from time import monotonic, thread_time

SHARE = 1 / 500
"""Of the server's time, for full collections. What waits for one is mostly closed connections."""
LEAST_GAP = 10
NEVER = 2**30


class Timetable:
    def __init__(self) -> None:
        self.due_at = monotonic() + LEAST_GAP

    def take_over(self) -> None:
        """Once all that lasts has been loaded. Python still collects what is short-lived."""
        gc.collect()
        gc.freeze()
        gc.set_threshold(2000, NEVER)

    def collect_if_due(self) -> None:
        if monotonic() >= self.due_at:
            began = thread_time()
            gc.collect()
            self.due_at = monotonic() + max(LEAST_GAP, (thread_time() - began) / SHARE)
