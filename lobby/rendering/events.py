"""Rendering an event's snapshot as the fragments of one of its pages."""

from enum import StrEnum
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from lobby.events.kinds import kind_of
from lobby.events.snapshot import EventSnapshot
from lobby.rendering import templates
from lobby.rendering.compiler import compiled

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

    @property
    def advance_at(self) -> float | None:
        return self.snapshot.advance_at

    def render(self, viewer: Viewer) -> Fragments:
        """Return every fragment of the viewer's page, by id. This makes no query."""
        public = {Page.MAIN: self.kind.public_fragments, Page.TV: self.kind.tv_fragments}
        own = self.kind.own_fragments if viewer.page is Page.MAIN else ()
        player_id = None if viewer.page is Page.TV else viewer.player_id
        context = {"snapshot": self.snapshot, **self.snapshot.viewer_context(player_id)}
        folder, language = f"events/{self.snapshot.event.kind}", viewer.language
        with templates.in_language(language):
            page = {
                name: self._shared(folder, name, language) for name in public.get(viewer.page, ())
            }
            page |= {name: _render(folder, name, language, context) for name in own}
            return page | {"call": _render("events", "call", language, context)}

    def _shared(self, folder: str, name: str, language: str) -> SafeString:
        if (name, language) not in self._public:
            self._public[name, language] = _render(
                folder, name, language, {"snapshot": self.snapshot}
            )
        return self._public[name, language]


def _render(folder: str, name: str, language: str, context: dict[str, Any]) -> SafeString:
    render = compiled(f"{folder}/{name}.html", language)
    return SafeString(render({**context, "LANGUAGE_CODE": language}).strip())
