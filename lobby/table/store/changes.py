"""Dirty tracking: finding which of a table's columns differ from the database, and saving them."""

from django.db.models import Model

from lobby.models import Seat
from lobby.table.store import writes
from lobby.table.table import Table

_WRITTEN_BY_EVERY_MOVE = {"version", "due", "active_at"}


class ChangeTracker:
    """Remembers a table's rows as they are stored."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._stored = {row: dict(vars(row)) for row in self._rows()}
        self._seats = list(table.seats)
        self._note_history()

    @property
    def is_clean(self) -> bool:
        """Return whether the table in memory is still the one that is stored."""
        if self._move_count != self.table.move_count or self._chat is not self.table.chat:
            return False
        return self._seats == self.table.seats and not any(map(self._changed_columns, self._rows()))

    def save(self) -> bool:
        """Write the changed columns, and return whether the change was of moves and nothing else.

        Rows were inserted and deleted as the change went along.
        """
        table, hand = self.table, self.table.room.hand
        is_only_moves = self._move_count < table.move_count and self._chat is table.chat
        is_only_moves &= bool(hand and vars(hand) == self._hand)
        self._vacate_changed_seats()
        for row in self._rows():
            if columns := self._changed_columns(row):
                writes.update(row, columns)
                self._stored[row] = dict(vars(row))
                is_only_moves &= row is table.room and _WRITTEN_BY_EVERY_MOVE.issuperset(columns)
        if self._seats != table.seats:
            self._stored = {row: self._stored[row] for row in self._rows()}
            self._seats, is_only_moves = list(table.seats), False
        self._note_history()
        return is_only_moves

    def note_moves_read(self) -> None:
        """Note that the table has caught up with moves that another process stored."""
        self._stored[self.table.room] = dict(vars(self.table.room))
        self._note_history()

    def _note_history(self) -> None:
        table = self.table
        self._move_count, self._chat = table.move_count, table.chat
        self._hand = dict(vars(table.room.hand)) if table.room.hand else None

    def _vacate_changed_seats(self) -> None:
        # A unique constraint lets nobody hold two seats, even between the writes of one change.
        left = [
            seat.pk
            for seat in self._seats
            if self._stored[seat]["player_id"] not in (None, seat.player_id)
        ]
        if left:
            Seat.objects.filter(pk__in=left).update(player=None)

    def _rows(self) -> list[Model]:
        return [self.table.room, *self.table.seats, *self.table.visitors.values()]

    def _changed_columns(self, row: Model) -> list[str]:
        values, stored = vars(row), self._stored.get(row)
        if values == stored:
            return []
        names = (field.attname for field in row._meta.concrete_fields if not field.primary_key)
        return [name for name in names if not stored or values[name] != stored[name]]
