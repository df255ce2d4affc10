"""How long this process's latest moves took, from the message to the mover's fragments."""

import math
from collections import deque
from collections.abc import Iterable

recent: deque[float] = deque(maxlen=1000)
"""In seconds."""


def percentile_ms(seconds: Iterable[float], percent: int) -> float | None:
    """By nearest rank, so it is a time that was really taken. None of no times."""
    ranked = sorted(seconds)
    if not ranked:
        return None
    return round(1000 * ranked[math.ceil(len(ranked) * percent / 100) - 1], 1)
