"""Telling a change of the play alone from a change of the room, since most fragments show only
the room and need not be rendered again for a move.
"""

from dataclasses import fields
from operator import attrgetter

from lobby.table.snapshot import Private, Public, Snapshot

ROOM_FRAGMENTS = frozenset(
    {
        *("invitation", "rules", "rules_name", "seal", "limit", "rated"),
        *("notice", "gather", "settlement", "controls", "rules_line", "leave"),
    }
)
"""During a hand, the table's templates of these names may read of the play only `view.note`."""

_PUBLIC_PLAY = {"view", "log", "prompt_id", "turn_deadline", "window_deadline", "blocking_seats"}
_PRIVATE_PLAY = {
    *("view", "hand", "drawn_apart", "stack_starts", "deadline", "skipped"),
    *("last_decision", "last_bot_decision"),
}
_public_room = attrgetter(*(f.name for f in fields(Public) if f.name not in _PUBLIC_PLAY))
_private_room = attrgetter(*(f.name for f in fields(Private) if f.name not in _PRIVATE_PLAY))


def is_all_that_changed(old: Snapshot, new: Snapshot) -> bool:
    """Return whether a hand is in play, and the two snapshots differ in nothing but its play."""
    return new.public.in_play and _room_facts(old) == _room_facts(new)


def _room_facts(snapshot: Snapshot) -> object:
    public = snapshot.public
    seats = [(_private_room(s), s.view and [s.view.note]) for s in snapshot.private.values()]
    return _public_room(public), public.view and public.view.note, seats, snapshot.preferences
