"""Leaving and closing an evening's score pads. Call each with the event locked.

`lobby.pads` opens them and fills their places.
"""

from django.db.models import F
from django.utils import timezone

from lobby.models import Pad, PadQuerySet, PadSeat


def open_pads(event_id: int) -> PadQuerySet:
    return Pad.objects.open().filter(event=event_id)


def pad_of(event_id: int, player_key: int) -> Pad | None:
    return open_pads(event_id).filter(seats__member__player_key=player_key).first()


def vacate(event_id: int, player_key: int) -> None:
    """Free the person's place, if they have one. The pad then takes no hand until it is filled."""
    if pad := pad_of(event_id, player_key):
        PadSeat.objects.filter(pad=pad, member__player_key=player_key).update(member=None)
        changed = Pad.objects.filter(pk=pad.pk)
        changed.update(step=F("step") + 1)
        changed.mark_changed()


def close(pads: PadQuerySet) -> None:
    pads.mark_changed()
    pads.update(closed_at=timezone.now())
