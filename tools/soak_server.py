"""The soak test's server: `serve`, which also prints its memory and object counts on SIGUSR1."""

import asyncio
import json
import signal
import sys
from functools import cache as cache_decorator
from typing import Any

import psutil
from channels.layers import get_channel_layer

from cardhall.cli import main


def report() -> None:
    from lobby.table.store import cache

    layer: Any = get_channel_layer()
    usage = {
        "rss_mb": round(psutil.Process().memory_info().rss / 2**20, 1),
        "blocks": sys.getallocatedblocks(),
        "cached": sum(each.cache_info().currsize for each in _function_caches()),
        "tasks": len(asyncio.all_tasks()),
        "groups": len(layer.groups),
        "channels": len(layer.channels),
        "rooms": cache.room_count(),
    }
    print(json.dumps(usage), flush=True)


def _function_caches() -> set[Any]:
    modules = list(sys.modules.values())
    kind = type(cache_decorator(int))
    return {value for module in modules for value in vars(module).values() if type(value) is kind}


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, lambda *_: asyncio.get_event_loop().call_soon_threadsafe(report))
    main()
