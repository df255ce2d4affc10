"""What the hall's commands share: clear errors, checked numbers and progress bars."""

import unicodedata
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.progress import track

from games.core.inputs import BadInput

T = TypeVar("T")


class HallCommand(BaseCommand):
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except BadInput as error:
            raise CommandError(str(error)) from error


def whole_number(least: int, most: int = 10**18) -> Callable[[str], int]:
    """Return an argument type for whole numbers, which takes full-width digits and spaces too."""

    def number(text: str) -> int:
        try:
            value = int("".join(unicodedata.normalize("NFKC", text).split()))
        except ValueError:
            raise ArgumentTypeError(f"{text!r} is not a whole number") from None
        if not least <= value <= most:
            bound = f"at least {least}" if value < least else f"at most {most}"
            raise ArgumentTypeError(f"must be {bound}, not {value}")
        return value

    return number


def progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    """Return the items, and show a progress bar on standard error while they are read."""
    return track(items, label, total=total, console=Console(stderr=True), disable=not total)
