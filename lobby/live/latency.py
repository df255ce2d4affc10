"""How long this process's latest moves took, from the message to the mover's fragments."""

import math
from collections import deque
from collections.abc import Iterable

recent: deque[float] = deque(maxlen=1000)
"""The times are in seconds."""


def percentile_ms(seconds: Iterable[float], percent: int) -> float | None:
    """Return a percentile by nearest rank, so that it is a real time, or None if there are none."""
    ranked = sorted(seconds)
    if not ranked:
        return None
    return round(1000 * ranked[math.ceil(len(ranked) * percent / 100) - 1], 1)
