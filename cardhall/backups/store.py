"""What a backup needs of a database."""

from abc import ABC, abstractmethod
from pathlib import Path


class Store(ABC):
    member: str
    """The name of its copy inside a backup."""

    @abstractmethod
    def exists(self) -> bool:
        """Whether a hall was ever made here. Asking makes none."""

    @abstractmethod
    def is_in_use(self) -> bool:
        """Whether another process has it open."""

    @abstractmethod
    def dump(self, copy: Path) -> None:
        """Copy it as of one instant, holding up no writer."""

    @abstractmethod
    def load(self, copy: Path) -> None:
        """Put the copy in its place, wholly or not at all."""

    @abstractmethod
    def salvage(self, folder: Path) -> None:
        """Keep what there is of one that cannot be dumped, or raise."""
