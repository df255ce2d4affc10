"""A tournament's rooms: opening them, and making them agree with the tournament's own rows."""

from collections.abc import Iterable
from contextlib import suppress

from django.db.models import QuerySet

from accounts.models import Player
from games.core.text import Refused
from lobby import rooms
from lobby.events import transactions as event_transactions
from lobby.events.policies import event_id_of
from lobby.events.tournament.policies import policy_for
from lobby.models import Entrant, Pairing, Room, Tournament, Visitor
from lobby.table import host, presence, seats, short_match, transactions
from lobby.table.table import Table


def open_room(tournament: Tournament, pairing: Pairing, entrants: Iterable[Entrant]) -> Room:
    """Create the pairing's room, with its two pairs seated."""
    room = Room(
        event=tournament.event,
        name=tournament.event.name,
        game=tournament.game,
        rules=tournament.rules,
        policy_name=policy_for(tournament).name,
        table_number=pairing.table_number,
        match_hands=tournament.round_hands,
        match_minutes=tournament.round_minutes,
        paused=tournament.paused,
        listed=False,
        coach=False,
        open_partner=False,
        hints=False,
    )
    return rooms.create(room, _sitters(pairing, entrants))


def playing(tournament: Tournament) -> QuerySet[Entrant]:
    return tournament.entrants.filter(is_current=True).select_related("player")


def seat_number(pairing: Pairing, entrant: Entrant) -> int:
    return 2 * entrant.position + (entrant.pair_id != pairing.first_id)


def mark_behind(pairings: QuerySet[Pairing]) -> None:
    """Note, in the transaction of a change, that these rooms have yet to learn of it."""
    pairings.filter(room__isnull=False, room__closed_at=None).update(room_is_behind=True)


def catch_up(event_id: int) -> None:
    """Update every room that is behind. Call this outside any transaction."""
    behind = Pairing.objects.filter(round__tournament=event_id, room_is_behind=True)
    for room_id in list(behind.filter(room__isnull=False).values_list("room", flat=True)):
        # A room that has closed meanwhile refuses, and has nothing left to learn.
        with suppress(Refused):
            transactions.change(room_id, _catch_up)


def _catch_up(table: Table) -> None:
    event = event_transactions.lock(event_id_of(table))
    tournament = event.tournament
    pairing = Pairing.objects.select_related("round").get(room=table.room)
    if event.closed_at or pairing.is_ruled or pairing.round.number != tournament.round_number:
        seats.close(table, Room.ClosedBecause.EVENT)
    else:
        entrants = playing(tournament).filter(pair__in=[pairing.first_id, pairing.second_id])
        _reseat(table, _sitters(pairing, entrants))
        if pairing.minutes_owed and not pairing.is_finished:
            short_match.add_time(table, 60 * pairing.minutes_owed)
        if table.room.paused != tournament.paused:
            host.set_paused(table, tournament.paused)
    pairing.room_is_behind, pairing.minutes_owed = False, 0
    pairing.save(update_fields=["room_is_behind", "minutes_owed"])
    event_transactions.mark_changed(event.pk)


def _sitters(pairing: Pairing, entrants: Iterable[Entrant]) -> dict[int, Player]:
    return {
        seat_number(pairing, entrant): player
        for entrant in entrants
        if entrant.pair_id in (pairing.first_id, pairing.second_id)
        and (player := entrant.player)
        and player.is_active
        and not player.is_being_deleted
    }


def _reseat(table: Table, sitters: dict[int, Player]) -> None:
    wanted = {number: player.pk for number, player in sitters.items()}
    changed = [seat for seat in table.seats if seat.player_id != wanted.get(seat.number)]
    for seat in changed:
        if leaver := seat.player_id:
            seats.stand_up(table, seat, Visitor.LostSeat.HANDED_OVER)
            # An open page would otherwise stay on as a watcher.
            if "watch" in table.policy.forbids and leaver in table.visitors:
                table.visitors[leaver].removed = True
    for seat in changed:
        if newcomer := wanted.get(seat.number):
            table.visitor(newcomer).removed = False
            seats.place(table, seat, newcomer)
    presence.reconcile(table)
