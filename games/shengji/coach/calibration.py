"""Correcting the experts' chance of a trick before the coach states it."""

import math

CONFIDENCE = 0.6
"""The experts are too sure, so their log odds are multiplied by this. It was fitted to hands among
bots, and `make benchmark ARGS=chances` checks it on others.
"""


def calibrated(chance: float) -> float:
    """Return a chance nearer to even. A certainty stays one, and two chances keep their order."""
    # A sum of chances can pass 1 by a rounding error, and a negative number has no real root.
    taken, lost = (math.pow(max(0, each), CONFIDENCE) for each in (chance, 1 - chance))
    return taken / (taken + lost)
