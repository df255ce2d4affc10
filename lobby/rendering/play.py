"""What a fragment depends on. Most show only the room, and a move need not render them again."""

from dataclasses import fields
from enum import IntEnum, auto
from operator import attrgetter

from lobby.table.public import Play
from lobby.table.snapshot import Private, Public, Snapshot


class Shows(IntEnum):
    """What a fragment may read while a hand is in play. Each may read all that is in the room."""

    ROOM = auto()
    """Of the play, it reads only `view.note`."""
    HAND = auto()
    """It also reads what `hand_facts` returns."""
    PLAY = auto()


SHOWN_BY = {
    **dict.fromkeys(("invitation", "rules", "rules_name", "seal", "limit", "rated"), Shows.ROOM),
    **dict.fromkeys(("notice", "gather", "settlement", "controls", "rules_line"), Shows.ROOM),
    "leave": Shows.ROOM,
    "hand": Shows.HAND,
}
"""This holds for the table's templates of these names. Any other template may read anything."""

_PRIVATE_PLAY = {
    *("view", "hand", "drawn_apart", "stack_starts", "deadline", "skipped"),
    *("last_decision", "last_bot_decision"),
}
_public_room = attrgetter(*(f.name for f in fields(Public) if f.name not in Play.__required_keys__))
_private_room = attrgetter(*(f.name for f in fields(Private) if f.name not in _PRIVATE_PLAY))


def is_all_that_changed(old: Snapshot, new: Snapshot) -> bool:
    """Return whether a hand is in play, and the two snapshots differ in nothing but its play."""
    return new.public.in_play and _room_facts(old) == _room_facts(new)


def hand_facts(snapshot: Snapshot, player_id: int) -> object:
    if not (mine := snapshot.shown_to(player_id)):
        return None
    view = mine.view or snapshot.public.view
    shown = view and (view.arrived, view.marked, view.dealing)
    return mine.hand, mine.drawn_apart, mine.stack_starts, shown


def _room_facts(snapshot: Snapshot) -> object:
    public = snapshot.public
    seats = [(_private_room(s), s.view and [s.view.note]) for s in snapshot.private.values()]
    return _public_room(public), public.view and public.view.note, seats, snapshot.preferences
