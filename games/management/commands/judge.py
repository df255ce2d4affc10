import json
import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from games import judge
from games.management.base import HallCommand


class Command(HallCommand):
    help = "Answer questions about the rules: JSON lines in, one JSON answer a line out."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            source = nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb")  # noqa: SIM115
        except OSError as error:
            raise CommandError(f"cannot read {file}: {error.strerror}") from error
        if isinstance(sys.stdout, TextIOWrapper):
            # JSON is UTF-8, whatever the terminal's own encoding.
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
        bad = 0
        with source as stream:
            for answer in judge.answers(stream, self.warn):
                bad += "error" in answer
                self.stdout.write(json.dumps(answer, ensure_ascii=False))
                # A program may be waiting for this answer before it asks again.
                self.stdout.flush()
        if bad:
            raise CommandError(f"{bad} of the lines could not be answered")

    def warn(self, message: str) -> None:
        self.stderr.write(f"Warning: {message}")
