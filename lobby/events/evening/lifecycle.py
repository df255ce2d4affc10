"""Opening an evening, changing its settings, closing it, and holding it again."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.core.text import Refused
from lobby.events import opening, transactions
from lobby.events.evening import members, pad_tables, scores, tables
from lobby.events.evening.refusals import Why
from lobby.models import Evening, Event, Member
from lobby.rooms import IN_PLAY

READING_TIME = timedelta(seconds=20)
"""While an evening closes, a table stays open this long after its last hand, to show the result."""


@transaction.atomic
def open_evening(host: Player, name: str, **settings: Any) -> Event:
    """Open an evening with its host in it. `settings` are fields of `Evening`."""
    event = opening.open_event(host, Event.Kind.EVENING, name)
    Evening.objects.create(event=event, **settings)
    event.members.create(player=host, player_key=host.pk)
    return event


def configure(event_id: int, player_id: int, name: str, **settings: Any) -> None:
    with transactions.change(event_id) as event:
        members.require_host(event, player_id)
        Event.objects.filter(pk=event_id).update(name=name)
        Evening.objects.filter(pk=event_id).update(**settings)


def close_after_hands(event_id: int, player_id: int) -> None:
    """Deal no more, and close the evening when the hands in play are over."""
    with transactions.change(event_id) as event:
        members.require_host(event, player_id)
        _stop_dealing(event)
    tables.close_all(tables.open_tables(event_id), spares_a_hand=True)
    advance(event_id)


def close_now(event_id: int) -> None:
    """Close the evening. A hand in play is given up, and nobody pays for it."""
    with transactions.change(event_id) as event:
        _stop_dealing(event)
    tables.close_all(tables.open_tables(event_id), spares_a_hand=False)
    advance(event_id)


def advance(event_id: int) -> None:
    """In an evening that is closing, close the tables that are done, and after them the evening."""
    if not Event.objects.open().filter(pk=event_id, evening__is_closing=True).exists():
        return
    unread = timezone.now() - READING_TIME
    done = tables.open_tables(event_id).exclude(IN_PLAY).exclude(hand__ended_at__gt=unread)
    tables.close_all(done, spares_a_hand=True)
    if not tables.open_tables(event_id).exists():
        with transactions.change(event_id, even_if_closed=True):
            pad_tables.close(pad_tables.open_pads(event_id))
            Event.objects.open().filter(pk=event_id).update(closed_at=timezone.now())


def again(event_id: int, host: Player) -> Event:
    """Open the season's next evening, with the same settings and people, or return it."""
    with transactions.change(event_id, even_if_closed=True) as event:
        members.require_host(event, host.pk)
        if not event.closed_at:
            raise Refused(Why.NOT_OVER)
        evening = event.evening
        if following := Evening.objects.filter(previous=evening).first():
            return following.event
        new = open_evening(
            host,
            event.name,
            rotation=evening.rotation,
            rotate_every=evening.rotate_every,
            rates=evening.rates,
            previous=evening,
            number=evening.number + 1,
        )
        _copy_members(event, new, scores.tallies(evening)[0])
        return new


def remove_player(event_id: int, player_id: int) -> None:
    """Take out a player who is deleted or barred. If they hosted, the earliest member now does."""
    with transactions.change(event_id, even_if_closed=True) as event:
        pad_tables.vacate(event_id, player_id)
        leaver = event.members.filter(player=player_id)
        event.members.filter(partner__in=leaver).update(partner=None)
        leaver.update(queued_at=None, partner=None)
        leaver.filter(status=Member.Status.HERE).update(status=Member.Status.GONE)
        if event.host_id == player_id:
            here = event.members.filter(status=Member.Status.HERE, player__is_active=True)
            successor = here.values_list("player", flat=True).first()
            Event.objects.filter(pk=event_id).update(host=successor)


def _stop_dealing(event: Event) -> None:
    Evening.objects.filter(pk=event.pk).update(is_closing=True)
    event.members.update(queued_at=None, wants_room=None)


def _copy_members(old: Event, new: Event, tallies: Mapping[int, scores.Tally]) -> None:
    # The host's own row is made again with the others, so that it carries their season's total.
    new.members.all().delete()
    earlier = list(old.members.all())
    copies = Member.objects.bulk_create(
        Member(
            event=new,
            player_id=member.player_id,
            player_key=member.player_key,
            name=member.name,
            status=_status_again(member, new),
            carried=member.carried + tallies.get(member.pk, scores.Tally()).total,
        )
        for member in earlier
    )
    copy_of = {member.pk: copy for member, copy in zip(earlier, copies, strict=True)}
    for member in earlier:
        copy_of[member.pk].partner = copy_of.get(member.partner_id or 0)
    Member.objects.bulk_update(copies, ["partner"])


def _status_again(member: Member, new: Event) -> Member.Status:
    if member.player_id == new.host_id:
        return Member.Status.HERE
    is_removed = member.status == Member.Status.REMOVED
    return Member.Status.REMOVED if is_removed else Member.Status.INVITED
