"""The way to change a score pad: lock it, change its rows, commit, and signal."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import transaction

from games.core.text import Refused
from lobby.events import transactions as event_transactions
from lobby.models import Pad
from lobby.pads.refusals import Why


@contextmanager
def change(pad: Pad) -> Iterator[Pad]:
    """Yield the pad as it is now, locked. If the block raises, nothing changes.

    A pad's evening is locked first, and is changed with it.
    """
    evening = event_transactions.change(pad.event_id, True) if pad.event_id else nullcontext()
    with transaction.atomic(), evening:
        locked = Pad.objects.open().select_for_update(no_key=True).filter(pk=pad.pk).first()
        if not locked:
            raise Refused(Why.CLOSED)
        yield locked
        Pad.objects.filter(pk=pad.pk).mark_changed()
