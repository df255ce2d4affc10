"""Naming each seat by where it sits, as the reviewed seat sees the table."""

from collections.abc import Mapping

from django.utils.translation import gettext, pgettext

from games.core.game import AnyGame


def places(game: AnyGame, size: int, viewer: int) -> dict[int, str]:
    """Return the other seats' places in turn order. The next seat to play is on the right."""
    return {(viewer + right) % size: _place(game, right, size - right) for right in range(1, size)}


def with_places(names: Mapping[int, str], by_seat: Mapping[int, str]) -> dict[int, str]:
    placed = gettext("%(name)s (%(place)s)")
    return {
        seat: placed % {"name": name, "place": by_seat[seat]} if seat in by_seat else name
        for seat, name in names.items()
    }


def _place(game: AnyGame, right: int, left: int) -> str:
    if right == left:
        if game.traits.partnerships:
            return pgettext("a seat's place", "partner")
        return pgettext("a seat's place", "opposite")
    if right == 1:
        return pgettext("a seat's place", "right")
    if left == 1:
        return pgettext("a seat's place", "left")
    if right < left:
        return pgettext("a seat's place", "%(count)s to the right") % {"count": right}
    return pgettext("a seat's place", "%(count)s to the left") % {"count": left}
