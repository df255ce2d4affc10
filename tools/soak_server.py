"""The soak test's server: `serve`, which also prints its memory and object counts on SIGUSR1.

On SIGUSR2 it then empties each cache that has a cap, and adds how much memory remains.
"""

import asyncio
import gc
import json
import signal
import sys
from functools import cache as cache_decorator
from typing import Any

import psutil
from channels.layers import get_channel_layer

from cardhall.cli import main

LISTED_BLOCKS = 1000


def report(empties_caches: bool) -> None:
    from lobby.table.store import cache

    layer: Any = get_channel_layer()
    usage: dict[str, object] = {
        "rss_mb": round(psutil.Process().memory_info().rss / 2**20, 1),
        "blocks": sys.getallocatedblocks(),
        "cached": sum(each.cache_info().currsize for each in _function_caches()),
        "tasks": len(asyncio.all_tasks()),
        "groups": len(layer.groups),
        "channels": len(layer.channels),
        "rooms": cache.room_count(),
    }
    if empties_caches:
        usage["emptied"] = _empty_capped_caches()
        usage["remaining"] = sys.getallocatedblocks()
    print(json.dumps(usage), flush=True)


def _empty_capped_caches() -> list[str]:
    """Return a line for each cache that held many blocks, with its entries and its cap."""
    gc.collect()
    lines = []
    for each in _function_caches():
        before, (*_, cap, entries) = sys.getallocatedblocks(), each.cache_info()
        if cap:
            each.cache_clear()
        if (blocks := before - sys.getallocatedblocks()) >= LISTED_BLOCKS:
            lines.append(f"{each.__module__}.{each.__name__}: {entries} of {cap}, {blocks} blocks")
    gc.collect()
    return sorted(lines)


def _function_caches() -> set[Any]:
    modules = list(sys.modules.values())
    kind = type(cache_decorator(int))
    return {value for module in modules for value in vars(module).values() if type(value) is kind}


def _on_signal(number: int, frame: object) -> None:
    asyncio.get_event_loop().call_soon_threadsafe(report, number == signal.SIGUSR2)


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, _on_signal)
    signal.signal(signal.SIGUSR2, _on_signal)
    main()
