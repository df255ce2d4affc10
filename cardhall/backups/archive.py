"""A backup is a zip file of the database, the secret key, and a note of what made it."""

import json
import os
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from cardhall.backups.postgresql import PostgreSQL
from cardhall.backups.sqlite import SQLite
from cardhall.backups.store import Store
from games.core.inputs import BadInput, parse_object, read, read_list

NOTE = "backup.json"
KEY = "secret_key"
"""Without it every guest would be signed out, which they cannot undo."""
SMALL_FILE_BYTES = 1024 * 1024
"""The most that the note or the key may unpack to. The database may fill the free disk."""


@dataclass(frozen=True)
class Unpacked:
    database: Path
    key: Path


def store() -> Store:
    return SQLite() if connection.vendor == "sqlite" else PostgreSQL()


def new_path(occasion: str, folder: Path | None = None) -> Path:
    folder = folder or Path(settings.DATA, "backups")
    with explained(f"cannot use {folder}"):
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{occasion}-{timezone.localtime():%Y%m%d-%H%M%S-%f}.zip"


def write(path: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    with explained(f"cannot back up to {path}"), _scratch(path.parent) as scratch:
        database = store()
        if not database.exists():
            raise CommandError(f"there is no hall to back up yet (data folder: {settings.DATA})")
        database.dump(scratch / database.member)
        applied = sorted(map(".".join, MigrationLoader(connection).applied_migrations))
        draft = scratch / "draft"
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                archive.write(scratch / database.member, database.member)
                archive.writestr(KEY, settings.SECRET_KEY)
                note = {"database": connection.vendor, "migrations": applied}
                archive.writestr(NOTE, json.dumps(note))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def unpacked(path: Path) -> Iterator[Unpacked]:
    """Its files, checked, beside those that they will replace."""
    with explained(f"cannot restore {path}"), _scratch(settings.DATA) as scratch:
        try:
            with ZipFile(path) as archive:
                _check_sizes(archive, scratch)
                # The size is given, because the archive's own figure may be false.
                with archive.open(NOTE) as note:
                    _check_note(note.read(SMALL_FILE_BYTES))
                files = [Path(archive.extract(name, scratch)) for name in (store().member, KEY)]
        except (BadZipFile, BadInput, EOFError, KeyError, RuntimeError, ValueError, zlib.error):
            raise CommandError(f"{path} is damaged, or is not a Cardhall backup") from None
        for file in files:
            file.chmod(0o600)
        yield Unpacked(*files)


@contextmanager
def explained(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseError, sqlite3.Error) as error:
        raise CommandError(f"{what}: {getattr(error, 'strerror', None) or error}") from error


def _check_sizes(archive: ZipFile, scratch: Path) -> None:
    for member in archive.infolist():
        is_small = member.filename in (NOTE, KEY)
        most = SMALL_FILE_BYTES if is_small else shutil.disk_usage(scratch).free
        if member.file_size > most:
            limit = "the limit" if is_small else "the free space in the data folder"
            raise CommandError(
                f"{member.filename} unpacks to {member.file_size:,} bytes,"
                f" and {limit} is {most // 2**20:,} MB"
            )
        # Python unpacks the other methods with no bound on memory.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise CommandError(f"{member.filename} is not packed with zip's usual method, deflate")


def _check_note(text: bytes) -> None:
    note = parse_object(text)
    if (vendor := read(note, "database", str)) != connection.vendor:
        raise CommandError(f"the backup is of {vendor}, and this hall uses {connection.vendor}")
    known = set(map(".".join, MigrationLoader(None).disk_migrations))
    if not known.issuperset(read_list(note, "migrations", str)):
        raise CommandError("the backup is from a later Cardhall; upgrade this one first")


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".backup-", dir=folder) as name:
        yield Path(name)
