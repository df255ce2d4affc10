"""Dirty tracking: finding which of a table's columns differ from the database, and saving them."""

from django.db.models import Model

from lobby.models import Seat
from lobby.table.store import writes
from lobby.table.table import Table


class ChangeTracker:
    """Remembers a table's rows as they are stored."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._stored = {row: dict(vars(row)) for row in self._rows()}
        self._seats = list(table.seats)
        self._move_count, self._chat = table.move_count, table.chat

    @property
    def is_clean(self) -> bool:
        """Return whether the table in memory is still the one that is stored."""
        if self._move_count != self.table.move_count or self._chat is not self.table.chat:
            return False
        return self._seats == self.table.seats and not any(map(self._changed_columns, self._rows()))

    def save(self) -> None:
        """Write the changed columns. Rows were inserted and deleted as the change went along."""
        self._vacate_changed_seats()
        for row in self._rows():
            if columns := self._changed_columns(row):
                writes.update(row, columns)
                self._stored[row] = dict(vars(row))
        if self._seats != self.table.seats:
            self._stored = {row: self._stored[row] for row in self._rows()}
            self._seats = list(self.table.seats)
        self._move_count, self._chat = self.table.move_count, self.table.chat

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
