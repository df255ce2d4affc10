"""What the rooms of every event have in common."""

from lobby.events import transactions
from lobby.table.policies import Policy
from lobby.table.table import Table

GRACE_SECONDS = 45
"""People are called to a table from another page, so they get longer than usual to appear."""


class EventPolicy(Policy):
    """A room of an event. It tells the event of each change that the event's pages show."""

    host_settings = frozenset({"difficulty"})
    has_own_queue = False

    def grace(self, table: Table) -> float:
        return max(GRACE_SECONDS, super().grace(table))

    def before_change(self, table: Table) -> object:
        # Between hands a change may seat people, so the event is locked before any player is.
        # A move must not wait for other tables, so during a hand it is not.
        if not table.in_play:
            transactions.lock(event_id_of(table))
        return self.outline(table)

    def after_change(self, table: Table, before: object) -> None:
        if self.outline(table) != before:
            transactions.mark_changed(event_id_of(table))
            self.outline_changed(table)

    def outline(self, table: Table) -> object:
        """Return the facts of the room that the event's pages show, for comparison."""
        room = table.room
        return (
            [seat.player_id for seat in table.seats],
            (table.hand_number, table.in_play, room.standing, room.paused, room.closed_at),
            (room.hands_left, room.match_deadline),
        )

    def outline_changed(self, table: Table) -> None:
        """Update the event's own rows. The event is locked, and the room is not yet saved."""


def event_id_of(table: Table) -> int:
    assert table.room.event_id
    return table.room.event_id
