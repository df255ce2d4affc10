"""Checked reading of JSON that came from outside: a `judge` line, a hand file, a flag."""

import json
import unicodedata
from collections.abc import Collection, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

Json = dict[str, Any]

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    str: "a string",
    list: "a list",
    dict: "an object",
}


class BadInput(ValueError):
    """Malformed data, with a message in English that names the cause."""


def parse_object(data: str | bytes) -> Json:
    """Read one JSON object, with or without a byte order mark."""
    try:
        value = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
    except UnicodeDecodeError as error:
        raise BadInput("not UTF-8 text") from error
    except RecursionError as error:
        raise BadInput("not JSON: nested too deeply") from error
    except ValueError as error:
        raise BadInput(f"not JSON: {error}") from error
    if not isinstance(value, dict):
        raise BadInput("not a JSON object")
    return value


def checked(value: object, kind: type[T], name: str) -> T:
    # The type must match exactly, because `isinstance` takes True for a number.
    if type(value) is not kind:
        raise BadInput(f"{name} must be {_KINDS[kind]}")
    return value


def read(data: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """Return the value under `key`. A null counts as missing, which is an error without
    a default.
    """
    if data.get(key) is not None:
        return checked(data[key], kind, key)
    if default is None:
        raise BadInput(f"{key} is missing")
    return default


def read_list(data: Json, key: str, kind: type[T], default: list[T] | None = None) -> list[T]:
    return [checked(item, kind, f"each of {key}") for item in read(data, key, list, default)]


def read_pieces(data: Json, key: str, default: str | None = None) -> str:
    """Return cards or tiles as text. They may be written as one string or as a list of strings."""
    if isinstance(data.get(key), list):
        return " ".join(read_list(data, key, str))
    return read(data, key, str, default)


def within(value: int, allowed: Sequence[int], name: str) -> int:
    if value not in allowed:
        span = f"from {allowed[0]} to {allowed[-1]}"
        has_no_gaps = isinstance(allowed, range) and allowed.step == 1
        values = span if has_no_gaps else " or ".join(map(str, allowed))
        raise BadInput(f"{name} must be {values}, not {value}")
    return value


def one_of(value: str, allowed: Collection[str], name: str) -> str:
    """Return the allowed word that was meant, whatever its case and width."""
    if value in allowed:
        return value
    by_spelling = {folded(word): word for word in allowed}
    if (spelling := folded(value)) not in by_spelling:
        raise BadInput(f"{name} must be one of {', '.join(allowed)}, not {value[:40]!r}")
    return by_spelling[spelling]


def folded(text: str) -> str:
    """Return the text trimmed, in lower case and narrow letters, and without invisible marks."""
    # Each letter is normalised alone, because a long run of accents takes quadratic time.
    visible = (c for c in text if unicodedata.category(c) not in ("Cf", "Mn"))
    return "".join(unicodedata.normalize("NFKC", c) for c in visible).lower().strip()
