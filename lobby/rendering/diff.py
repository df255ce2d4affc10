"""Finding the least HTML that turns one rendering of a page into the next.

A template may put an element that has an id between two `<!--apart-->` marks. If nothing outside
such parts has changed, the changed parts are sent alone.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

MARK = "<!--apart-->"

_OPENING = re.compile(r'\s*(<\w+ id="[^"]+")')


def changed_html(sent: Mapping[str, str], page: Mapping[str, str], in_parts: bool) -> str:
    """Return what differs between two pages, each of which maps ids to fragments."""
    return "".join(
        _changed_parts(old, new) if in_parts and old and MARK in new else new
        for name, new in page.items()
        if new != (old := sent.get(name))
    )


# The result is cached, because the sockets of a table ask for the same one in turn.
@lru_cache(maxsize=8)
def _changed_parts(old: str, new: str) -> str:
    before, after = old.split(MARK), new.split(MARK)
    if before[::2] != after[::2]:
        return new
    changed = []
    for was, part in zip(before[1::2], after[1::2], strict=True):
        if part != was:
            opening = _OPENING.match(part)
            if not (opening and was.startswith(opening[0])):
                return new
            changed.append(f'{opening[1]} hx-swap-oob="morph"{part[opening.end() :].rstrip()}')
    return "".join(changed)
