"""Reading the settings that come from outside, each with a clear error."""

import hashlib
import os
import re
import secrets
import tempfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()


def data_folder() -> Path:
    folder = Path(os.environ.get("CARDHALL_DATA") or platformdirs.user_data_dir("cardhall"))
    try:
        folder = folder.expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"CARDHALL_DATA: cannot use {folder}: {error}") from error
    return folder


def secret_key(folder: Path) -> str:
    """The hall's own key, made on first use."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            # Linked into place whole, so that two processes starting at once agree on one key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.fsync(draft.fileno())
                with suppress(FileExistsError):
                    os.link(draft.name, path)
        key = path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"cannot keep a secret key in {path}: {error}") from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty; delete it, and a new key is made")
    return key


def number(name: str, default: float, least: float, most: float) -> float:
    text = os.environ.get(name) or str(default)
    with suppress(ValueError):
        if least <= float(text) <= most:
            return float(text)
    raise ImproperlyConfigured(f"{name} must be a number from {least} to {most}, not {text!r}")


def url(name: str, *schemes: str) -> str:
    text = os.environ.get(name, "").strip().rstrip("/")
    with suppress(ValueError):
        if not text or (urlsplit(text).scheme in schemes and "://" in text):
            return text
    starts = " or ".join(f"{scheme}://" for scheme in schemes)
    raise ImproperlyConfigured(f"{name} must be a URL that starts with {starts}")


def ice_urls(name: str, scheme: str) -> list[str]:
    """A list of STUN or TURN servers, as browsers take them."""
    urls = os.environ.get(name, "").replace(",", " ").split()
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


def static_fingerprint(folder: Path) -> str:
    """Changes with any static file, so that browsers may keep them for ever."""
    digest = hashlib.sha256(f"{version('django')} {version('django-htmx')}".encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:8]
