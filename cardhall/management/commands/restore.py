import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DatabaseError

from accounts.models import Player
from cardhall.backups import archive
from cardhall.backups.store import Store
from games.management.base import HallCommand
from lobby.models import Hand


class Command(HallCommand):
    help = "Bring a hall back from a backup. Stop the hall first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a file that `backup` wrote")
        parser.add_argument(
            "--overwrite", action="store_true", help="replace a hall that has players or hands"
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        store = archive.store()
        with archive.unpacked(file) as backup:
            if store.exists() and store.is_in_use():
                raise CommandError("the database is in use; stop the hall, then restore")
            if store.exists() and not _is_empty():
                if not overwrite:
                    raise CommandError("there is a hall here; add --overwrite to replace it")
                self.stderr.write(
                    f"The hall that was here is kept as {_back_up_current_hall(store)}"
                )
            store.load(backup.database)
            has_other_key = backup.key.read_text() != settings.SECRET_KEY
            backup.key.replace(settings.DATA / archive.KEY_FILE)
        if has_other_key and os.environ.get("CARDHALL_SECRET_KEY"):
            self.stderr.write("Unset CARDHALL_SECRET_KEY, or everyone in the backup is signed out.")
        self.stdout.write(f"Restored {file}.")


def _is_empty() -> bool:
    try:
        return not (Player.objects.exists() or Hand.objects.exists())
    except DatabaseError:
        return False


def _back_up_current_hall(store: Store) -> Path:
    path = archive.new_path("before-restore")
    try:
        archive.write(path)
    except CommandError:
        # A damaged database is the usual reason to restore.
        path = path.with_suffix("")
        store.salvage(path)
    return path
