"""Writing and reading a backup, which is a zip of the database, the secret key and a manifest."""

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

MANIFEST_FILE = "backup.json"
KEY_FILE = "secret_key"
"""Without the secret key every guest would be signed out, and a guest cannot sign in again."""
MAX_SMALL_FILE_BYTES = 1024 * 1024
"""The manifest and the key may each unpack to this size. The database may fill the free disk."""


@dataclass(frozen=True)
class UnpackedBackup:
    database: Path
    key: Path


def store() -> Store:
    return SQLite() if connection.vendor == "sqlite" else PostgreSQL()


def new_path(prefix: str, folder: Path | None = None) -> Path:
    folder = folder or Path(settings.DATA, "backups")
    with as_command_error(f"cannot use {folder}"):
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{prefix}-{timezone.localtime():%Y%m%d-%H%M%S-%f}.zip"


def write(path: Path) -> None:
    """Write a backup atomically, as a file that only its owner can read."""
    with as_command_error(f"cannot back up to {path}"), _temporary_folder(path.parent) as scratch:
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
                archive.writestr(KEY_FILE, settings.SECRET_KEY)
                manifest = {"database": connection.vendor, "migrations": applied}
                archive.writestr(MANIFEST_FILE, json.dumps(manifest))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def unpacked(path: Path) -> Iterator[UnpackedBackup]:
    """Check a backup and yield its files, unpacked beside those that they will replace."""
    with as_command_error(f"cannot restore {path}"), _temporary_folder(settings.DATA) as scratch:
        try:
            with ZipFile(path) as archive:
                _check_sizes(archive, scratch)
                # The read is bounded, because the size that the archive declares may be false.
                with archive.open(MANIFEST_FILE) as manifest:
                    _check_manifest(manifest.read(MAX_SMALL_FILE_BYTES))
                files = [
                    Path(archive.extract(name, scratch)) for name in (store().member, KEY_FILE)
                ]
        except (BadZipFile, BadInput, EOFError, KeyError, RuntimeError, ValueError, zlib.error):
            raise CommandError(f"{path} is damaged, or is not a Cardhall backup") from None
        for file in files:
            file.chmod(0o600)
        yield UnpackedBackup(*files)


@contextmanager
def as_command_error(what: str) -> Iterator[None]:
    """Turn a file or database error into a CommandError that starts with `what`."""
    try:
        yield
    except (OSError, DatabaseError, sqlite3.Error) as error:
        raise CommandError(f"{what}: {getattr(error, 'strerror', None) or error}") from error


def _check_sizes(archive: ZipFile, scratch: Path) -> None:
    for member in archive.infolist():
        is_small = member.filename in (MANIFEST_FILE, KEY_FILE)
        max_bytes = MAX_SMALL_FILE_BYTES if is_small else shutil.disk_usage(scratch).free
        if member.file_size > max_bytes:
            limit = "the limit" if is_small else "the free space in the data folder"
            raise CommandError(
                f"{member.filename} unpacks to {member.file_size:,} bytes,"
                f" and {limit} is {max_bytes // 2**20:,} MB"
            )
        # Python unpacks the other methods with no bound on memory.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise CommandError(f"{member.filename} is not packed with zip's usual method, deflate")


def _check_manifest(text: bytes) -> None:
    manifest = parse_object(text)
    if (vendor := read(manifest, "database", str)) != connection.vendor:
        raise CommandError(f"the backup is of {vendor}, and this hall uses {connection.vendor}")
    known = set(map(".".join, MigrationLoader(None).disk_migrations))
    if not known.issuperset(read_list(manifest, "migrations", str)):
        raise CommandError("the backup is from a later Cardhall; upgrade this one first")


@contextmanager
def _temporary_folder(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".backup-", dir=folder) as name:
        yield Path(name)
