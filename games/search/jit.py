"""Compiling playouts with numba. Only a module that a master loads on demand may import this."""

import ast
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching
from numba.extending import register_jitable

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

_ROOT = Path(__file__).parents[2]


def compiled(function: FunctionT) -> FunctionT:
    """Compile the function at its first call, and keep the machine code on disk."""
    return cast(FunctionT, numba.njit(cache=True, error_model="numpy")(function))


def jitable(function: FunctionT) -> FunctionT:
    """Let compiled code call the function. From Python it stays an ordinary, slow function."""
    register_jitable(error_model="numpy")(function)
    return function


def subroutine(function: FunctionT) -> FunctionT:
    """As `jitable`, but faster because it counts no references. So it may not allocate."""
    register_jitable(error_model="numpy", _nrt=False)(function)
    return function


def inlined(function: FunctionT) -> FunctionT:
    """Compile the function only as a part of its one caller.

    Numba optimises all that a function calls once more, so each layer of calls takes seconds.
    """
    return cast(FunctionT, numba.njit(inline="always")(function))


@cache
def source_digest(path: Path) -> bytes:
    """Return a digest of the file and of every module of `games` that it imports, at any depth."""
    found, waiting = {path}, [path]
    while waiting:
        new = set(_imported_files(waiting.pop())) - found
        found |= new
        waiting += new
    return sha256(b"".join(each.read_bytes() for each in sorted(found))).digest()


@cache
def _imported_files(path: Path) -> tuple[Path, ...]:
    stems = (_ROOT.joinpath(*name.split(".")) for name in _imported_names(path))
    files = (file for stem in stems for file in (stem.with_suffix(".py"), stem / "__init__.py"))
    return tuple(file for file in files if file.is_file())


def _imported_names(path: Path) -> Iterator[str]:
    for node in ast.parse(path.read_bytes()).body:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("games."):
            yield from (str(node.module), *(f"{node.module}.{name.name}" for name in node.names))


class _StampedWithImports:
    """Compiled code contains the functions and constants that it imports. Numba watches only a
    function's own file, so after an upgrade it would go on running the old ones.
    """

    _py_file: str

    def get_source_stamp(self) -> bytes:
        return source_digest(Path(self._py_file))


class ChosenFolderLocator(_StampedWithImports, caching.UserProvidedCacheLocator):
    """This keeps the code in `NUMBA_CACHE_DIR`, if that is set."""


class InTreeLocator(_StampedWithImports, caching.InTreeCacheLocator):
    """This keeps the code in `__pycache__`."""


class UserWideLocator(_StampedWithImports, caching.UserWideCacheLocator):
    """This keeps the code in the user's cache folder, if the installation is read-only."""


numba.config.CACHE_LOCATOR_CLASSES = ",".join(  # type: ignore[attr-defined]
    f"{__name__}.{locator.__name__}"
    for locator in (ChosenFolderLocator, InTreeLocator, UserWideLocator)
)
