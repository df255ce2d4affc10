"""Sleeping in a way that notices when the process was stopped, or the system clock changed.

One task watches the clock for all the sleepers of a process.
"""

import asyncio
import time

from lobby.live.tasks import spawn

TICK_SECONDS = 0.5
STALL_SECONDS = 1
"""A tick that is out by this much is a stall."""

_sleepers: set[asyncio.Event] = set()
_watcher: asyncio.Task[None] | None = None
_ticked_at = 0.0


async def sleep(seconds: float) -> bool:
    """Sleep for that long and return False, or return True as soon as a stall is noticed."""
    global _watcher, _ticked_at
    if not _watcher:
        _watcher, _ticked_at = spawn(_watch()), time.time()
    stalled = asyncio.Event()
    _sleepers.add(stalled)
    try:
        async with asyncio.timeout(seconds):
            return await stalled.wait()
    except TimeoutError:
        # After a stop, the deadline and the tick are both overdue, and either may come first.
        return stalled.is_set() or _is_out_of_step()
    finally:
        _sleepers.remove(stalled)
        if _watcher and not _sleepers:
            _watcher.cancel()
            _watcher = None


async def _watch() -> None:
    global _ticked_at
    while True:
        await asyncio.sleep(TICK_SECONDS)
        if _is_out_of_step():
            for stalled in _sleepers:
                stalled.set()
        _ticked_at = time.time()


def _is_out_of_step() -> bool:
    return abs(time.time() - _ticked_at - TICK_SECONDS) > STALL_SECONDS
