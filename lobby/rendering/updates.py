"""Bringing one open page up to date, by sending only the HTML that it lacks."""

import time
from collections.abc import Mapping

from lobby.rendering import diff, fragments, templates
from lobby.rendering.appends import AppendTracker
from lobby.table.snapshot import Snapshot

CLOCK_TOLERANCE_SECONDS = 1


class PageUpdater:
    """Remembers what one page has been sent.

    With `in_parts`, the page takes a fragment's changed parts, and the log's new lines, alone.
    """

    def __init__(self, player_id: int, language: str, in_parts: bool) -> None:
        self.player_id, self.language, self.in_parts = player_id, language, in_parts
        self.appends = AppendTracker(player_id, language, appends_log=in_parts)
        self.sent: Mapping[str, str] = {}
        self.version = -1
        self.clock_offset = 0.0

    def reset(self) -> None:
        """Make the next update a whole page."""
        self.sent = {}

    def shows(self, snapshot: Snapshot) -> bool:
        return bool(self.sent) and snapshot.version <= self.version

    def update(self, snapshot: Snapshot) -> str:
        """Return the HTML that brings the page to this snapshot, and assume that it is sent."""
        # A page counts down by the server's time, so it starts again if that time has jumped.
        if abs(_clock_offset() - self.clock_offset) > CLOCK_TOLERANCE_SECONDS:
            self.reset()
        is_whole = not self.sent
        if is_whole:
            self.clock_offset = _clock_offset()
        render = fragments.render_without_log if self.in_parts else fragments.render
        with templates.in_language(self.language):
            appended = self.appends.since_last(snapshot, is_whole)
            page = render(snapshot, self.player_id, self.language)
        changed = diff.changed_html(self.sent, page, self.in_parts)
        self.sent, self.version = page, snapshot.version
        return (fragments.server_time() if is_whole else "") + appended + changed


def _clock_offset() -> float:
    """Return a number that stays the same until the system clock is changed."""
    return time.time() - time.monotonic()
