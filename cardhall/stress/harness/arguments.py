"""The argument types of `loadtest` and `faultrun`."""

import unicodedata
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress


def seconds(minimum: float, maximum: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            value = float("".join(unicodedata.normalize("NFKC", text).split()))
            if minimum <= value <= maximum:
                return value
        raise ArgumentTypeError(f"must be from {minimum} to {maximum} seconds, not {text!r}")

    return number
