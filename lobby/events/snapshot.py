"""`EventSnapshot`, an event frozen at one version. It holds nothing that is hidden from anyone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lobby.models import Event


@dataclass(frozen=True)
class Place:
    """The table at which a player has a seat."""

    room_code: str
    table_number: int
    game_id: str


@dataclass(frozen=True)
class EventSnapshot:
    """Each kind of event adds the facts that its pages show."""

    event: Event
    places: Mapping[int, Place]
    """By player id, this says where each seated player should be. They are called to a new one."""
    advance_at: float | None
    """At this time, which may have passed, the kind's `advance` has something to do."""

    def viewer_context(self, player_id: int | None) -> dict[str, Any]:
        """Return what the fragments that differ by viewer need. This makes no query."""
        return {
            "player_id": player_id,
            "is_host": player_id is not None and player_id == self.event.host_id,
            "place": self.places.get(player_id or 0),
        }
