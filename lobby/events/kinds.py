"""What each kind of event gives the code that all events share."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from importlib import import_module

from lobby.events.snapshot import EventSnapshot
from lobby.models import Event


@dataclass(frozen=True)
class Kind:
    """Each kind's package has one, as `KIND` in its module `kind`."""

    load: Callable[[Event], EventSnapshot]
    """This makes the same number of queries however large the event is."""
    advance: Callable[[int], None]
    """This does whatever is due in the event with that id. Any process may call it at any time."""
    close: Callable[[int], None]
    """This ends the event at once, and closes its rooms."""
    remove_player: Callable[[int, int], None]
    """Given an event's id and a player's, this takes out a player who is deleted or barred."""
    public_fragments: Collection[str]
    own_fragments: Collection[str]
    """These are rendered for each viewer. A fragment is a template in templates/events/<kind>/."""
    tv_fragments: Collection[str]


def kind_of(event: Event) -> Kind:
    # The import is by name, because each kind's package imports this module.
    kind: Kind = import_module(f"lobby.events.{event.kind}.kind").KIND
    return kind


def read(event_id: int) -> EventSnapshot:
    event = Event.objects.select_related("host").get(pk=event_id)
    return kind_of(event).load(event)


def read_advanced(event_id: int, known: EventSnapshot | None = None) -> EventSnapshot:
    """Return the event after doing what is due, which a killed server may have left undone.

    A `known` snapshot is itself returned if it is still the latest.
    """
    is_latest = known and Event.objects.filter(pk=event_id, version=known.event.version).exists()
    snapshot = known if known and is_latest else read(event_id)
    if snapshot.advance_at is None or snapshot.advance_at > time.time():
        return snapshot
    kind_of(snapshot.event).advance(event_id)
    return read(event_id)
