"""Seating the queue at one table, between hands. The room and its event are both locked."""

from datetime import timedelta

from django.db.models import Sum
from django.utils import timezone

from accounts.models import Entry, Player
from games.competition import rotation
from games.competition.rotation import Rotation, Sitter
from lobby.events.evening import members
from lobby.events.policies import event_id_of
from lobby.models import Evening, Member, Visitor
from lobby.table import seats
from lobby.table.table import Table


def queue(table: Table) -> list[Member]:
    """Return the members who wait for a seat and may have one here, the longest waiting first."""
    seated = [seat.player_id for seat in table.people]
    kept_out = [visitor.player_id for visitor in table.visitors.values() if visitor.removed]
    waiting = members.queue_for(table.room).exclude(player__in=[*seated, *kept_out])
    return list(waiting.select_related("player"))


def fill(table: Table) -> None:
    """Give the seats that are empty or a bot's to whoever is waiting, adding seats if it can."""
    if len(table.people) >= table.capacity:
        return
    has_grown = _grow(table)
    _carry_out(table, _plan(table, Rotation.NONE, {}, replaces_away=False))
    if has_grown and len(table.people) < len(table.seats):
        # Seats are added to both teams, so a couple may have to take theirs as opponents.
        plan = _plan(table, Rotation.NONE, {}, replaces_away=False, keeps_couples=False)
        _carry_out(table, plan)


def _grow(table: Table) -> bool:
    """Add seats for the queue if the table can take more now, and return whether it has."""
    if table.capacity <= len(table.seats):
        return False
    size = table.size_for(len(table.people) + len(queue(table)))
    if has_grown := size > len(table.seats):
        table.resize(size)
    return has_grown


def rotate(table: Table, evening: Evening) -> bool:
    """Change the players as the evening's rotation says, and return whether any sat down."""
    hands = (
        table.room.hands.counted().filter(number__gt=table.room.rotated_after).order_by("-number")
    )
    keys = list(hands.values_list("key", flat=True)[: evening.rotate_every])
    is_due = len(keys) == evening.rotate_every
    rows = Entry.objects.filter(hand_key__in=keys, kind=Entry.Kind.HAND).order_by()
    changes = dict(rows.values_list("player").annotate(Sum("amount"))) if is_due else {}
    rule = Rotation(evening.rotation) if is_due else Rotation.NONE
    plan = _plan(table, rule, changes, replaces_away=True)
    if is_due and plan.leaving:
        table.room.rotated_after = table.hand_number
    _carry_out(table, plan)
    if plan.leaving:
        # A couple who got up together may have freed more seats than were asked for.
        fill(table)
    return bool(plan.arriving)


def dismiss_no_shows(table: Table) -> None:
    """Stand up whoever was called and never came, so that no bot loses points in their name."""
    played = {owner["player"] for owner in table.room.hand.owners} if table.room.hand else set()
    for seat in table.people:
        if seat.away and seat.player_id not in played:
            seats.stand_up(table, seat, Visitor.LostSeat.ABSENT)


def _plan(
    table: Table,
    rule: Rotation,
    changes: dict[int, int],
    replaces_away: bool,
    keeps_couples: bool = True,
) -> rotation.Plan:
    seated = {seat.player_id: seat for seat in table.people if seat.player_id}
    if not (queued := queue(table)):
        return rotation.Plan((), {})
    sitting = Member.objects.filter(event=event_id_of(table), player__in=seated)
    in_order = list(sitting.order_by("seated_at", "pk"))
    sitters = [
        Sitter(
            person=member.player_key,
            seat=seated[member.player_key].number,
            since=since,
            change=changes.get(member.player_key, 0),
            is_away=replaces_away and seated[member.player_key].away,
        )
        for since, member in enumerate(in_order)
    ]
    everyone = {member.pk: member for member in (*in_order, *queued)}
    couples = {
        member.player_key: everyone[member.partner_id].player_key
        for member in everyone.values()
        if keeps_couples and member.partner_id in everyone
    }
    # A game without bots may have more seats than its present rules can deal to.
    size = max([*table.sizes, *(sitter.seat + 1 for sitter in sitters)])
    waiting = [member.player_key for member in queued]
    return rotation.plan(size, table.seating.teams, sitters, waiting, couples, rule)


def _carry_out(table: Table, plan: rotation.Plan) -> None:
    event_id, now = event_id_of(table), timezone.now()
    for order, player_id in enumerate(plan.leaving):
        seat = table.seat_of(player_id)
        if seat.away:
            seats.stand_up(table, seat, Visitor.LostSeat.ABSENT)
            continue
        seats.stand_up(table, seat, Visitor.LostSeat.ROTATED)
        leaver = Member.objects.filter(event=event_id, player=player_id)
        leaver.update(queued_at=now + timedelta(microseconds=order))
    for number, player_id in plan.arriving.items():
        # Someone who is deleted at this instant must not fail the change that found them a seat.
        if len(table.people) < max(table.sizes) and Player.objects.lock_if_usable(player_id):
            seats.place(table, table.seats[number], player_id)
