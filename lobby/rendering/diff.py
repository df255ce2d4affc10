"""Finding the least HTML that turns one rendering of a page into the next.

A template may put an element that has an id between two `<!--apart-->` marks. If nothing outside
such parts has changed, the changed parts are sent alone. A part that ends in a growing list may
put an `<!--item-->` mark after each element of the list. One new element is then sent alone.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

MARK = "<!--apart-->"
ITEM_MARK = "<!--item-->"

_OPENING = re.compile(r'\s*(<\w+ id="([^"]+)")')
_TAG = re.compile(r"<\w+")
_CLOSING_TAGS = re.compile(r"(</\w+>)+\s*")


Sent = Mapping[str, str | int]
"""This has each fragment that a page was sent, or only its hash."""


def condensed(page: Mapping[str, str]) -> Sent:
    """Return the least that tells which parts have changed, to keep in place of the page."""
    return {name: html if MARK in html else hash(html) for name, html in page.items()}


def changed_html(sent: Sent, page: Mapping[str, str], in_parts: bool) -> str:
    """Return what differs between two pages, each of which maps ids to fragments."""
    changed = []
    for name, new in page.items():
        old = sent.get(name, "")
        if isinstance(old, int):
            changed.append("" if old == hash(new) else new)
        elif old != new:
            changed.append(_changed_parts(old, new) if in_parts and old and MARK in new else new)
    return "".join(changed)


# The result is cached, because the sockets of an event ask for the same one in turn.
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
            changed.append(
                _added_item(was, part, opening[2])
                or f'{opening[1]} hx-swap-oob="morph"{part[opening.end() :].rstrip()}'
            )
    return "".join(changed)


def _added_item(was: str, part: str, part_id: str) -> str:
    """Return the one item that the part has gained, or "" if it has changed in any other way."""
    earlier, mark, closing = was.rpartition(ITEM_MARK)
    if not (mark and _CLOSING_TAGS.fullmatch(closing) and part.startswith(earlier + mark)):
        return ""
    item, _, rest = part.removeprefix(earlier + mark).partition(ITEM_MARK)
    if rest != closing or not (tag := _TAG.match(item)):
        return ""
    holder = f"#{part_id}" + ">:last-child" * (closing.count("</") - 1)
    return f'{tag[0]} hx-swap-oob="beforeend:{holder}"{item[tag.end() :].rstrip()}'
