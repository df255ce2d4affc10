"""Rendering an event's snapshot as the fragments of one of its pages."""

from enum import StrEnum
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from lobby.events.kinds import kind_of
from lobby.events.snapshot import EventSnapshot
from lobby.rendering import templates

Fragments = dict[str, SafeString]


class Page(StrEnum):
    MAIN = "page"
    TV = "tv"
    TABLE = "table"
    """A table's page shows nothing of its event but the call to another table."""


class Viewer(NamedTuple):
    player_id: int | None
    language: str
    page: Page


class Renderer:
    """Renders one snapshot, and each public fragment only once for each language."""

    def __init__(self, snapshot: EventSnapshot) -> None:
        self.snapshot, self.kind = snapshot, kind_of(snapshot.event)
        self._public: dict[tuple[str, str], SafeString] = {}

    def render(self, viewer: Viewer) -> Fragments:
        """Return every fragment of the viewer's page, by id. This makes no query."""
        public = {Page.MAIN: self.kind.public_fragments, Page.TV: self.kind.tv_fragments}
        own = self.kind.own_fragments if viewer.page is Page.MAIN else ()
        player_id = None if viewer.page is Page.TV else viewer.player_id
        context = {"snapshot": self.snapshot, **self.snapshot.viewer_context(player_id)}
        with templates.in_language(viewer.language):
            page = {name: self._shared(name, viewer) for name in public.get(viewer.page, ())}
            page |= {name: render_to_string(self._template(name), context) for name in own}
            return page | {"call": render_to_string("events/call.html", context)}

    def _shared(self, name: str, viewer: Viewer) -> SafeString:
        if (key := (name, viewer.language)) not in self._public:
            self._public[key] = render_to_string(self._template(name), {"snapshot": self.snapshot})
        return self._public[key]

    def _template(self, name: str) -> str:
        return f"events/{self.snapshot.event.kind}/{name}.html"
