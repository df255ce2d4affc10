"""Writing a room's ledger rows, in the transaction of the change that causes them."""

from collections.abc import Iterable

from accounts.models import Entry
from lobby.table.table import Table


def write(table: Table, entries: Iterable[Entry]) -> None:
    table.policy.on_ledger_rows(table, Entry.objects.bulk_create(entries))
