"""The keys that each of `judge`'s asks takes, so that a mistyped one can be pointed out."""

from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from typing import TypeVar

from games.core.inputs import Json, folded

Ask = TypeVar("Ask", bound=Callable[..., Json])

COMMON_KEYS = ("game", "ask", "rules")
CASE_KEYS = ("expect", "note", "source")
"""A file of rule cases has these keys beside the question."""

KEYS: dict[Callable[..., Json], tuple[str, ...]] = {}


def takes(*keys: str) -> Callable[[Ask], Ask]:
    """Declare the keys that an ask reads."""

    def declare(ask: Ask) -> Ask:
        KEYS[ask] = keys
        return ask

    return declare


def ignored_keys(line: Json, keys: Collection[str], switches: Collection[str]) -> Iterator[str]:
    """Yield a warning for each key that nothing reads, naming the nearest key that is read."""
    known = [*keys, *COMMON_KEYS]
    for key in line:
        if key not in (*known, *CASE_KEYS):
            [nearest] = get_close_matches(folded(key[:40]), [*known, *switches], n=1, cutoff=0)
            place = "" if nearest in known else ", inside 'rules'"
            yield f"{key[:40]!r} is ignored; the nearest key is {nearest!r}{place}"
