"""Starting a worker process. It loads the games, and never Django."""

import multiprocessing
import os
import signal
import threading
from importlib import import_module


def init_worker() -> None:
    """Load the games, and exit when the server does, even if that is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    import_module("games.registry")


def init_low_priority_worker(niceness: int = 15) -> None:
    """Start a worker that yields the CPU to other processes."""
    if hasattr(os, "nice"):
        os.nice(niceness)
    init_worker()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
