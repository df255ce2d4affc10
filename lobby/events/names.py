"""Telling apart the people or pairs of an event who have the same name."""

from collections.abc import Mapping

CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """Return names of which no two are alike. The first of each keeps theirs, whoever comes later.

    The mark goes in front, where a narrow column cannot cut it off.
    """
    distinct: dict[int, str] = {}
    taken: set[str] = set()
    for key, name in names.items():
        # Names are compared as a page shows them, where a run of spaces is one space.
        plain = marked = " ".join(name.split())
        number = 1
        while marked in taken:
            number += 1
            marked = (CIRCLED[number - 1 : number] or f"({number})") + plain
        taken.add(marked)
        distinct[key] = marked
    return distinct
