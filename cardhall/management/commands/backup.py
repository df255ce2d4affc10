from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from cardhall.backups import archive
from games.management.base import HallCommand


class Command(HallCommand):
    help = "Write the whole hall to one file. The hall may be serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            metavar="FILE",
            help="a new file, or a folder (default: backups/ in the data folder)",
        )

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        with archive.as_command_error(f"cannot back up to {file}"):
            if not file or file.is_dir():
                file = archive.new_path("cardhall", file)
            if file.exists():
                raise CommandError(f"{file} exists already; choose another name")
        archive.write(file)
        self.stdout.write(str(file))
