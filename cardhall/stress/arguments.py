"""What the trials' commands read."""

import unicodedata
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress


def seconds(least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            if (
                least
                <= (value := float("".join(unicodedata.normalize("NFKC", text).split())))
                <= most
            ):
                return value
        raise ArgumentTypeError(f"must be from {least} to {most} seconds, not {text!r}")

    return number
