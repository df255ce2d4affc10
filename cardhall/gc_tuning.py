"""The schedule of garbage collection.

A full collection pauses every table, for about a millisecond for each table. Python's default
thresholds would run one every few seconds in a busy hall, since each move replaces a snapshot.
"""

import gc
from time import monotonic

GAP_PER_SOCKET_SECONDS = 0.12
"""Each socket adds this to the gap between full collections, so they take about 0.2% of the
time."""
MIN_GAP_SECONDS = 10
UNREACHABLE_THRESHOLD = 2**30


class CollectionSchedule:
    def __init__(self) -> None:
        self.collected_at = monotonic()

    def disable_automatic_full_collections(self) -> None:
        """Freeze what is loaded so far, and stop Python from running full collections by itself."""
        gc.collect()
        gc.freeze()
        gc.set_threshold(2000, UNREACHABLE_THRESHOLD)

    def collect_young(self) -> None:
        """Collect the youngest generation. Call this often.

        Python counts only net allocations. As new snapshots replace old ones, it would wait until
        every table's snapshot was young, and then scan them all in one pause.
        """
        gc.collect(0)

    def collect_if_due(self, sockets: int) -> None:
        gap = max(MIN_GAP_SECONDS, sockets * GAP_PER_SOCKET_SECONDS)
        if monotonic() - self.collected_at >= gap:
            gc.collect()
            self.collected_at = monotonic()
