"""Backing up SQLite, through its online backup API."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

from cardhall.backups.store import Store
from lobby import processes


class SQLite(Store):
    member = "cardhall.sqlite3"

    def __init__(self) -> None:
        self.path = Path(connection.settings_dict["NAME"])

    def exists(self) -> bool:
        return self.path.exists() and self.path.stat().st_size > 0

    def is_in_use(self) -> bool:
        if processes.running():
            return True
        connection.close()
        # In WAL mode every open connection keeps a shared lock on the file, even while idle.
        with closing(sqlite3.connect(self.path, timeout=1)) as database:
            try:
                database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
            except sqlite3.DatabaseError as error:
                return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        return False

    def dump(self, copy: Path) -> None:
        with (
            closing(sqlite3.connect(self.path, timeout=20)) as source,
            closing(sqlite3.connect(copy)) as target,
        ):
            source.backup(target)
        _check_integrity(copy)

    def load(self, copy: Path) -> None:
        _check_integrity(copy)
        connection.close()
        # SQLite would replay an old write-ahead log into the new file.
        for log in self._files()[1:]:
            log.unlink(missing_ok=True)
        copy.replace(self.path)

    def salvage(self, folder: Path) -> None:
        folder.mkdir(mode=0o700)
        for file in filter(Path.exists, self._files()):
            shutil.copy(file, folder)

    def _files(self) -> list[Path]:
        return [Path(f"{self.path}{ending}") for ending in ("", "-wal", "-shm")]


def _check_integrity(path: Path) -> None:
    with closing(sqlite3.connect(path)) as database:
        [(verdict,)] = database.execute("PRAGMA quick_check(1)")
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"the database is damaged: {verdict}")
