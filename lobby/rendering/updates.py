"""Bringing one open page up to date, by sending only the HTML that it lacks.

What is the same for several pages is rendered and compared once. Those pages must also come from
the same snapshot, so its `id` is part of each key.
"""

import time
from collections.abc import Hashable, Mapping
from functools import partial

from lobby.rendering import diff, fragments, play, templates
from lobby.rendering.appends import AppendTracker
from lobby.rendering.cache import once_per_snapshot
from lobby.rendering.fragments import Group
from lobby.table.snapshot import Snapshot

CLOCK_TOLERANCE_SECONDS = 1


class PageUpdater:
    """Remembers what one page has been sent.

    With `in_parts`, the page takes a fragment's changed parts, and the log's new lines, alone.
    """

    def __init__(self, player_id: int, language: str, in_parts: bool) -> None:
        self.player_id, self.language, self.in_parts = player_id, language, in_parts
        self.appends = AppendTracker(player_id, language, appends_log=in_parts)
        self.shown: Snapshot | None = None
        self.sent: dict[Group, Mapping[str, str]] = {}
        self.clock_offset = 0.0

    def reset(self) -> None:
        """Make the next update a whole page."""
        self.shown, self.sent = None, {}

    def update(self, snapshot: Snapshot) -> str:
        """Return the HTML that brings the page to this snapshot, and assume that it is sent."""
        # A page counts down by the server's time, so it starts again if that time has jumped.
        if abs(_clock_offset() - self.clock_offset) > CLOCK_TOLERANCE_SECONDS:
            self.reset()
        try:
            html = self._move(snapshot) if self._is_move(snapshot) else self._any_change(snapshot)
        except Exception:
            self.reset()
            raise
        self.shown = snapshot
        return html

    def _is_move(self, snapshot: Snapshot) -> bool:
        if not self.shown:
            return False
        compare = partial(play.is_all_that_changed, self.shown, snapshot)
        return once_per_snapshot(snapshot, ("is move", id(self.shown)), compare)

    def _move(self, snapshot: Snapshot) -> str:
        return (
            self.appends.events_since_last(snapshot)
            + self._changes(snapshot, fragments.PUBLIC_PLAY, None)
            + self._changes(snapshot, fragments.OWN_PLAY, _viewpoint(snapshot, self.player_id))
        )

    def _any_change(self, snapshot: Snapshot) -> str:
        is_whole = not self.shown
        if is_whole:
            self.clock_offset = _clock_offset()
        with templates.in_language(self.language):
            # What seldom changes comes first, so that the socket's compression remembers the rest.
            return (
                (fragments.server_time() if is_whole else "")
                + self.appends.since_last(snapshot, is_whole)
                + self._changes(snapshot, fragments.PUBLIC_ROOM, None)
                + self._changes(snapshot, fragments.OWN_ROOM, self.player_id)
                + self._changes(snapshot, fragments.PUBLIC_PLAY, None)
                + self._changes(snapshot, fragments.OWN_PLAY, self.player_id)
            )

    def _changes(self, snapshot: Snapshot, group: Group, audience: Hashable) -> str:
        """Return the changes of one group of fragments, which all of that audience are sent."""

        def compare() -> tuple[Mapping[str, str], str]:
            viewer = self.player_id, self.language
            page = fragments.render_group(snapshot, *viewer, group, with_log=not self.in_parts)
            return page, diff.changed_html(self.sent.get(group, {}), page, self.in_parts)

        key = group, audience, self.language, self.in_parts, id(self.shown)
        self.sent[group], html = once_per_snapshot(snapshot, key, compare)
        return html


def _viewpoint(snapshot: Snapshot, player_id: int) -> Hashable:
    """Return a value that is equal for the spectators who are shown the same play."""
    room = snapshot.public
    watcher = room.audience.watcher(player_id)
    if not watcher or player_id == room.host_id:
        return player_id
    return watcher.follows, watcher.sees, player_id in room.queue


def _clock_offset() -> float:
    """Return a number that stays the same until the system clock is changed."""
    return time.time() - time.monotonic()
