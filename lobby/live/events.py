"""An event as the subject of live pages."""

from dataclasses import dataclass
from typing import Any

from django.dispatch import receiver

from lobby import signals
from lobby.events import kinds
from lobby.live import pages
from lobby.rendering.events import Renderer


@dataclass(frozen=True)
class EventSubject:
    event_id: int

    @property
    def group(self) -> str:
        return f"event.{self.event_id}"

    def read(self, known: Renderer | None) -> Renderer:
        latest = kinds.read_advanced(self.event_id, known.snapshot if known else None)
        return known if known and latest is known.snapshot else Renderer(latest)


@receiver(signals.event_changed)
def on_event_changed(event_id: int, **kwargs: Any) -> None:
    pages.announce(EventSubject(event_id))
