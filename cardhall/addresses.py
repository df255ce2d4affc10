"""Parsing hosts and URLs as people write them in settings, into the form that browsers send."""

import ipaddress
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

DEFAULT_PORTS = {"http": 80, "https": 443}
QUOTES = "\"'“”‘’"
_HOST_NAME = re.compile(r"\.?[a-z0-9-]+(\.[a-z0-9-]+)*")


class BadAddress(ValueError):
    """An unusable address. The message says what to write instead."""


@dataclass(frozen=True)
class Address:
    scheme: str
    """The scheme is empty if none was written."""
    host: str
    """A leading dot stands for every subdomain, as in Django's `ALLOWED_HOSTS`."""
    port: int | None

    @property
    def is_pattern(self) -> bool:
        return self.host.startswith((".", "*"))

    def origin(self, scheme: str) -> str:
        port = "" if self.port in (None, DEFAULT_PORTS[scheme]) else f":{self.port}"
        return f"{scheme}://{self.host}{port}"


def split_list(text: str) -> list[str]:
    """Return the entries of a list, which may be written as Python's or JSON's."""
    words = re.findall(rf"[^\s,;、{QUOTES}]+", unicodedata.normalize("NFKC", text))
    # Brackets belong to the list, unless they enclose an IPv6 address.
    entries = (word if re.search(r"\[.*:.*:.*\]", word) else word.strip("[]") for word in words)
    return [entry for entry in entries if entry]


def parse(text: str) -> Address:
    text = unicodedata.normalize("NFKC", text).strip(f"{QUOTES} ").replace("。", ".")
    with suppress(ValueError):
        text = f"[{ipaddress.IPv6Address(text)}]"
    try:
        parts = urlsplit(text if "//" in text else f"//{text}")
        address = Address(parts.scheme, _normalize_host(parts.hostname or ""), parts.port)
    except ValueError:
        raise BadAddress("write a name or an address, such as hall.example.org") from None
    if address.scheme not in ("", *DEFAULT_PORTS):
        raise BadAddress("start it with https:// or http://")
    if re.fullmatch(r"/\d+", parts.path):
        raise BadAddress("a range cannot be given; list each address of this machine")
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc:
        whole = address.origin(address.scheme) if address.scheme else address.host
        raise BadAddress(f"the hall needs a whole host and no path; write {whole}, or a subdomain")
    return address


def parse_url(text: str) -> Address:
    address = parse(text)
    if address.is_pattern:
        raise BadAddress(
            "write the one address that players open, such as https://hall.example.org"
        )
    if not address.scheme:
        raise BadAddress(f"start it with https:// or http://, as in {address.origin('https')}")
    return address


def _normalize_host(name: str) -> str:
    if ":" in name:
        return f"[{ipaddress.IPv6Address(name)}]"
    if name == "*":
        return name
    dot = "." if name.startswith((".", "*.")) else ""
    host = dot + re.sub(r"^\*?\.|\.$", "", name).encode("idna").decode()
    if not _HOST_NAME.fullmatch(host):
        raise ValueError(name)
    return host
