"""Bringing one open page up to date, by sending only the HTML that it lacks.

What is the same for several pages is rendered and compared once. Those pages must also come from
the same snapshot, so its `id` is part of each key.
"""

import time
from collections.abc import Hashable
from functools import partial

from lobby.rendering import diff, fragments, play, templates
from lobby.rendering.appends import AppendTracker
from lobby.rendering.cache import once_per_snapshot
from lobby.rendering.fragments import GROUPS, OWN_HAND, OWN_PLAY, PUBLIC_PLAY, Group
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
        self.sent: dict[Group, diff.Sent] = {}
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
            with templates.in_language(self.language):
                html = self._html(snapshot)
        except Exception:
            self.reset()
            raise
        self.shown = snapshot
        return html

    def _html(self, snapshot: Snapshot) -> str:
        groups: tuple[Group, ...]
        if not (shown := self.shown):
            self.clock_offset = _clock_offset()
            html, groups = fragments.server_time() + self.appends.since_last(snapshot, True), GROUPS
        elif not self._is_move(shown, snapshot):
            html, groups = self.appends.since_last(snapshot, False), GROUPS
        else:
            html, groups = self.appends.events_since_last(snapshot), (PUBLIC_PLAY, OWN_PLAY)
            if play.hand_facts(shown, self.player_id) != play.hand_facts(snapshot, self.player_id):
                groups += (OWN_HAND,)
        # Spectators share a move's fragments. Those of the room hold each person's own settings.
        own = self.player_id if groups is GROUPS else _viewpoint(snapshot, self.player_id)
        return html + "".join([self._changes(snapshot, group, own) for group in groups])

    def _is_move(self, shown: Snapshot, snapshot: Snapshot) -> bool:
        compare = partial(play.is_all_that_changed, shown, snapshot)
        return once_per_snapshot(snapshot, ("is move", id(shown)), compare)

    def _changes(self, snapshot: Snapshot, group: Group, own: Hashable) -> str:
        """Return the changes of one group. Pages with an equal `own` have the same private ones."""

        def compare() -> tuple[diff.Sent, str]:
            viewer = self.player_id, self.language
            page = fragments.render_group(snapshot, *viewer, group, with_log=not self.in_parts)
            html = diff.changed_html(self.sent.get(group, {}), page, self.in_parts)
            return diff.condensed(page), html

        key = group, group.is_public or (own,), self.language, self.in_parts, id(self.shown)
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
