"""A score pad as the subject of live pages."""

from dataclasses import dataclass
from typing import Any

from django.dispatch import receiver

from lobby import signals
from lobby.live import pages
from lobby.pads import snapshot
from lobby.rendering.pads import PadRenderer


@dataclass(frozen=True)
class PadSubject:
    pad_id: int

    @property
    def group(self) -> str:
        return f"pad.{self.pad_id}"

    def read(self, known: PadRenderer | None) -> PadRenderer:
        latest = snapshot.read_if_changed(self.pad_id, known.snapshot if known else None)
        return known if known and latest is known.snapshot else PadRenderer(latest)


@receiver(signals.pad_changed)
def on_pad_changed(pad_id: int, **kwargs: Any) -> None:
    pages.announce(PadSubject(pad_id))
