"""Reading settings from environment variables and the data folder, each with a clear error."""

import hashlib
import os
import re
import secrets
import sqlite3
import tempfile
import zoneinfo
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from cardhall import addresses

T = TypeVar("T")

env = environ.Env()


def data_folder() -> Path:
    folder = Path(os.environ.get("CARDHALL_DATA") or platformdirs.user_data_dir("cardhall"))
    try:
        folder = folder.expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"CARDHALL_DATA: cannot use {folder}: {error}") from error
    return folder


@contextmanager
def startup_lock(folder: Path) -> Iterator[None]:
    """Hold the start-up lock, which is a SQLite lock because that works on every file system."""
    with closing(sqlite3.connect(folder / "starting.lock", timeout=600)) as lock:
        lock.execute("begin exclusive")
        yield


def secret_key(folder: Path) -> str:
    """Return the hall's secret key, creating it on first use."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            _make_key(path)
        key = path.read_text().strip()
    except (OSError, sqlite3.Error) as error:
        raise ImproperlyConfigured(
            f"CARDHALL_DATA: cannot keep a secret key in {path}: {error}"
        ) from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty; delete it, and a new key is made")
    return key


def _make_key(path: Path) -> None:
    """Write a key atomically, so that two processes that start at once agree on one."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_urlsafe(50))
            file.flush()
            os.fsync(descriptor)
        with startup_lock(path.parent):
            if not path.exists():
                Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def text(name: str) -> str:
    """Return a variable without its quotes, which Docker's env files and Windows' `set` keep."""
    return os.environ.get(name, "").strip().strip(addresses.QUOTES)


def hosts() -> list[addresses.Address]:
    """Return the usable entries of CARDHALL_HOSTS. A system check reports the others."""
    usable = []
    for entry in addresses.split_list(text("CARDHALL_HOSTS")):
        with suppress(addresses.BadAddress):
            usable.append(addresses.parse(entry))
    return usable


def public_address() -> addresses.Address | None:
    """Return CARDHALL_URL if it is usable. A system check reports one that is not."""
    with suppress(addresses.BadAddress):
        return addresses.parse_url(text("CARDHALL_URL"))
    return None


def time_zone(written: str) -> str | None:
    """Return the IANA name of a value of TZ, or None if it has none."""
    name = written.removeprefix(":").replace(" ", "_")
    if not name:
        return "UTC"
    if name.startswith("/"):
        name = Path(name).resolve().as_posix().rpartition("zoneinfo/")[2]
    # POSIX counts hours westwards, as the Etc zones do. People mean the opposite by UTC+8.
    if posix := re.fullmatch(r"(?i)(?:utc|gmt)(0)|(?!utc|gmt)[a-z]{3,5}([+-]?\d{1,2})", name):
        name = f"Etc/GMT{int(posix[1] or posix[2]):+}"
    return {zone.lower(): zone for zone in zoneinfo.available_timezones()}.get(name.lower())


def number(name: str, default: float, minimum: float, maximum: float) -> float:
    written = text(name) or str(default)
    with suppress(ValueError):
        if minimum <= float(written) <= maximum:
            return float(written)
    raise ImproperlyConfigured(
        f"{name} must be a number from {minimum} to {maximum}, not {written!r}"
    )


def url(name: str, *schemes: str) -> str:
    written = text(name).rstrip("/")
    with suppress(ValueError):
        if not written or (urlsplit(written).scheme in schemes and "://" in written):
            return written
    starts = " or ".join(f"{scheme}://" for scheme in schemes)
    raise ImproperlyConfigured(f"{name} must be a URL that starts with {starts}")


def ice_urls(name: str, scheme: str) -> list[str]:
    """Return the STUN or TURN servers that a variable lists, in the form that browsers take."""
    urls = addresses.split_list(text(name))
    query = r"(\?transport=(udp|tcp))?" if scheme == "turn" else ""
    for address in urls:
        match = re.fullmatch(
            rf"{scheme}s?:([A-Za-z0-9.-]+|\[[0-9A-Fa-f:.]+\])(?::([0-9]{{1,5}}))?{query}", address
        )
        if not match or int(match[2] or 1) not in range(1, 65536):
            raise ImproperlyConfigured(
                f"{name} must list addresses such as {scheme}:host:3478, not {address!r}"
            )
    return urls


class ErrorCollector:
    """Lets the settings load in spite of a bad value, which a system check then reports."""

    def __init__(self) -> None:
        self.messages: list[str] = []

    def read(self, reader: Callable[..., T], *args: object, fallback: T) -> T:
        """Return `reader(*args)`. If the value is bad, keep the message and return `fallback`."""
        try:
            return reader(*args)
        except ImproperlyConfigured as error:
            self.messages.append(str(error))
            return fallback


def static_fingerprint(folder: Path) -> str:
    """Return a hash that changes with any file in the folder, so the files can be cached."""
    digest = hashlib.sha256(f"{version('django')} {version('django-htmx')}".encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:8]
