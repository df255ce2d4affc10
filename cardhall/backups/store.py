"""The interface through which backups use a database."""

from abc import ABC, abstractmethod
from pathlib import Path


class Store(ABC):
    member: str
    """The database's copy has this file name inside a backup."""

    @abstractmethod
    def exists(self) -> bool:
        """Tell whether the database holds a hall, without creating one."""

    @abstractmethod
    def is_in_use(self) -> bool:
        """Tell whether another process has the database open."""

    @abstractmethod
    def dump(self, copy: Path) -> None:
        """Write a consistent snapshot to `copy`, without blocking any writer."""

    @abstractmethod
    def load(self, copy: Path) -> None:
        """Replace the database with `copy` atomically."""

    @abstractmethod
    def salvage(self, folder: Path) -> None:
        """Copy the raw files of a database that cannot be dumped, or raise CommandError."""
