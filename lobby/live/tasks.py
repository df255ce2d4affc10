"""Starting a task that outlives the call which starts it."""

import asyncio
from collections.abc import Coroutine
from contextvars import Context
from typing import Any, TypeVar

T = TypeVar("T")

# The event loop holds only weak references, so a task that nothing else holds could be collected.
_running: set[asyncio.Task[Any]] = set()


def spawn(coroutine: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    # The context is empty, or the task would inherit asgiref's state from a `sync_to_async` call.
    task = asyncio.create_task(coroutine, context=Context())
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task
