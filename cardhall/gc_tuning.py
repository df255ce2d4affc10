"""The garbage collector's timetable.

A full collection holds up every table, for about a millisecond each. Python's own timetable
would run one every few seconds in a busy hall, since each move replaces a whole snapshot.
"""

import gc
from time import monotonic

GAP_A_SOCKET = 0.12
"""Seconds between full collections, so that they take about a five-hundredth of the time."""
LEAST_GAP = 10
NEVER = 2**30


class Timetable:
    def __init__(self) -> None:
        self.collected_at = monotonic()

    def take_over(self) -> None:
        """Once all that lasts has been loaded. Python still collects what is short-lived."""
        gc.collect()
        gc.freeze()
        gc.set_threshold(2000, NEVER)

    def collect_young(self) -> None:
        """To be called often. Python counts only growth, so when new snapshots replace old ones
        it would wait until those of every table were young, and then go through them all."""
        gc.collect(0)

    def collect_if_due(self, sockets: int) -> None:
        if monotonic() - self.collected_at >= max(LEAST_GAP, sockets * GAP_A_SOCKET):
            gc.collect()
            self.collected_at = monotonic()
