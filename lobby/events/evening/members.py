"""Who is at an evening, who waits for a seat, and who partners whom."""

from collections.abc import Collection

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.core.text import Refused
from lobby import refusals
from lobby.events import transactions
from lobby.events.evening import pad_tables
from lobby.events.evening.refusals import Why
from lobby.models import Event, Member, Room, Seat
from lobby.table import players

MAX_PEOPLE = 200
JOINED = (Member.Status.HERE, Member.Status.GONE)
"""Members in these states count towards the limit, and may see the page."""


def require_room_for(event: Event, player_id: int | None) -> None:
    """Refuse unless this player may come in. None stands for someone who is not yet a guest."""
    members = event.members.all()
    if members.filter(player_key=player_id or 0, status=Member.Status.REMOVED).exists():
        raise Refused(Why.REMOVED)
    counted = members.filter(status__in=JOINED)
    if counted.count() >= MAX_PEOPLE and not counted.filter(player_key=player_id or 0).exists():
        raise Refused(Why.TOO_MANY_PEOPLE, most=MAX_PEOPLE)


def join(event_id: int, player_id: int) -> None:
    with transactions.change(event_id) as event:
        require_room_for(event, player_id)
        values = {
            "player": players.lock(player_id),
            "status": Member.Status.HERE,
            "replaced_by": None,
        }
        event.members.update_or_create(player_key=player_id, defaults=values)


def present(event_id: int, player_id: int) -> Member:
    """Return the member who is this player, or refuse if they are not at the evening."""
    member = Member.objects.filter(event=event_id, player=player_id).first()
    if member and member.status == Member.Status.HERE:
        return member
    is_removed = member and member.status == Member.Status.REMOVED
    raise Refused(Why.REMOVED if is_removed else Why.NOT_JOINED)


def require_host(event: Event, player_id: int) -> None:
    if player_id != event.host_id:
        raise Refused(refusals.Why.NOT_HOST)


def open_seats(event_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(room__event=event_id, room__closed_at=None)


def table_of(event_id: int, player_id: int) -> Room | None:
    return Room.objects.open().filter(event=event_id, seats__player=player_id).first()


def table_number_of(event_id: int, player_key: int) -> int | None:
    """Return the table at which the person sits, whether it is a room or a score pad."""
    table = table_of(event_id, player_key) or pad_tables.pad_of(event_id, player_key)
    return table.table_number if table else None


def require_unseated(event_id: int, player_id: int) -> None:
    """Refuse if the player has a seat at this evening. Call this with the event locked."""
    if number := table_number_of(event_id, player_id):
        raise Refused(Why.SEATED_ELSEWHERE, number=number)


def enqueue(event_id: int, player_id: int, room: Room | None = None) -> None:
    """Wait, with any partner who has no seat, for that table or for any.

    Someone who is waiting already keeps their place.
    """
    with transactions.change(event_id) as event:
        member = present(event_id, player_id)
        require_unseated(event_id, player_id)
        if event.evening.is_closing:
            raise Refused(Why.CLOSING)
        seated = open_seats(event_id).exclude(player=None).values("player")
        couple = event.members.filter(pk__in=[member.pk, member.partner_id or member.pk])
        waiting = couple.filter(status=Member.Status.HERE).exclude(player__in=seated)
        waiting = waiting.exclude(pad_seats__pad__in=pad_tables.open_pads(event_id))
        waiting.update(wants_room=room)
        waiting.filter(queued_at=None).update(queued_at=timezone.now())


def dequeue(event_id: int, player_id: int) -> None:
    with transactions.change(event_id) as event:
        event.members.filter(player=player_id).update(queued_at=None, wants_room=None)


def queue_for(room: Room) -> QuerySet[Member]:
    """Return the members who would take a seat in this room, the longest waiting first."""
    wants_it = Q(wants_room=None) | Q(wants_room=room) | Q(wants_room__closed_at__isnull=False)
    waiting = Member.objects.filter(wants_it, event=room.event_id, queued_at__isnull=False)
    usable = waiting.filter(player__is_active=True, player__is_being_deleted=False)
    return usable.order_by("queued_at", "pk")


def mark_seated(event_id: int, player_ids: Collection[int]) -> None:
    sitting = Member.objects.filter(event=event_id, player_key__in=player_ids)
    sitting.update(queued_at=None, wants_room=None, seated_at=timezone.now())


def merge(event_id: int, former_id: int, player_id: int) -> None:
    """Give a person's points and partner to the guest that they became on losing their cookie."""
    everyone = Member.objects.filter(event=event_id)
    former, member = everyone.get(player_key=former_id), everyone.get(player_key=player_id)
    former.scores.update(member=member)
    former.pad_scores.update(member=member)
    everyone.filter(partner=member).update(partner=None)
    everyone.filter(partner=former).update(partner=member)
    everyone.filter(replaced_by=former).update(replaced_by=member)
    member.partner_id = None if former.partner_id == member.pk else former.partner_id
    member.carried += former.carried
    member.save(update_fields=["partner", "carried"])
    everyone.filter(pk=former.pk).update(
        replaced_by=member, status=Member.Status.GONE, partner=None, carried=0
    )


def set_status(event_id: int, player_key: int, status: Member.Status) -> None:
    """Mark someone as gone or removed, which also takes them out of the queue or a pad."""
    with transactions.change(event_id) as event:
        pad_tables.vacate(event_id, player_key)
        event.members.filter(player_key=player_key).update(
            status=status, queued_at=None, wants_room=None
        )


def set_partner(event_id: int, player_id: int, other_id: int | None) -> None:
    """Make two people a couple, or with None, end the player's couple."""
    with transactions.change(event_id) as event:
        member = present(event_id, player_id)
        here = event.members.filter(status=Member.Status.HERE).exclude(player=None)
        other = here.exclude(pk=member.pk).filter(player=other_id).first() if other_id else None
        if other_id and not other:
            raise Refused(refusals.Why.NO_SUCH_PERSON)
        if other and other.partner_id not in (None, member.pk):
            raise Refused(Why.HAS_A_PARTNER, name=str(other.player))
        event.members.filter(partner=member).update(partner=None)
        event.members.filter(pk=member.pk).update(partner=other)
        if other:
            event.members.filter(pk=other.pk).update(partner=member)
