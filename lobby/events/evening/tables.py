"""Opening and closing an evening's tables, and taking or leaving a seat at one."""

from contextlib import suppress
from itertools import count

from django.db.models import Count, QuerySet
from django.utils.translation import get_language

from games.core.game import AnyGame
from games.core.text import Refused, Stale
from games.registry import GAMES
from lobby import refusals, rooms, saved_rules
from lobby.events import transactions
from lobby.events.evening import members, pad_tables
from lobby.events.evening.policies import policy_for
from lobby.events.evening.refusals import Why
from lobby.models import Event, Member, Room
from lobby.table import players, seats, sizes
from lobby.table import transactions as room_transactions
from lobby.table.table import Table

MAX_TABLES = 50


def open_tables(event_id: int) -> QuerySet[Room]:
    return Room.objects.open().filter(event=event_id)


def next_number(event: Event) -> int:
    """Return the number for a new room or score pad, or refuse if there may be no new table."""
    if event.evening.is_closing:
        raise Refused(Why.CLOSING)
    taken = {
        number
        for tables in (open_tables(event.pk), pad_tables.open_pads(event.pk))
        for number in tables.values_list("table_number", flat=True)
    }
    if len(taken) >= MAX_TABLES:
        raise Refused(Why.TOO_MANY_TABLES, most=MAX_TABLES)
    return next(number for number in count(1) if number not in taken)


def open_table(event_id: int, player_id: int, game: AnyGame) -> Room:
    """Open a table, with its opener in the first seat unless they have one already."""
    with transactions.change(event_id) as event:
        members.present(event_id, player_id)
        number = next_number(event)
        is_seated = members.table_number_of(event_id, player_id)
        opener = None if is_seated else players.lock(player_id)
        rules, rules_name = _house_rules(event, game, player_id)
        room = Room(
            event=event,
            name=event.name,
            table_number=number,
            policy_name=policy_for(game).name,
            game=game.id,
            rules=rules,
            rules_name=rules_name,
            host=opener,
            listed=False,
        )
        rooms.create(room, {0: opener} if opener else {})
        if opener:
            members.mark_seated(event_id, [player_id])
    seat_the_queue(event_id)
    return room


def _house_rules(event: Event, game: AnyGame, player_id: int) -> tuple[dict[str, object], str]:
    """Return the rules of this game's last table, this evening or the one before, and their name.

    The first table takes the rules that its opener would get from Play now.
    """
    evenings = [event.pk, event.evening.previous_id]
    latest = Room.objects.filter(event__in=evenings, game=game.id).order_by("pk").last()
    if latest:
        # That table may have grown, and the new one starts at the size that its host chose.
        rules = game.rules.from_json(latest.rules)
        chosen = game.resized(rules, latest.chosen_size or 0)
        return chosen.to_json() if chosen else dict(latest.rules), latest.rules_name
    usual = saved_rules.starting_choice(players.lock(player_id), game, get_language())
    return usual.rules.to_json(), usual.saved_name


def seat_me(event_id: int, player_id: int, room: Room | None = None) -> None:
    """Seat the player at that table or at any, at once or when their turn comes."""
    if (mine := members.table_of(event_id, player_id)) and room in (None, mine):
        return
    members.enqueue(event_id, player_id, room)
    seat_the_queue(event_id)


def sit(event_id: int, player_id: int, room: Room, number: int) -> None:
    """Take that seat, or while a hand is in play, wait for that table."""
    try:
        room_transactions.change(room.pk, seats.sit, player_id, number)
    except Refused as refusal:
        if refusal.reason is not refusals.Why.MID_HAND:
            raise
        seat_me(event_id, player_id, room)


def seat_the_queue(event_id: int) -> None:
    """Fill the tables that are between hands, the fullest first. The others fill as a hand ends.

    A table that would have to grow comes last, so that it takes nobody from a free seat elsewhere.
    """
    idle = open_tables(event_id).exclude(rooms.IN_PLAY)
    counted = idle.annotate(people=Count("seats__player"), size=Count("seats"))
    fullest_first = counted.order_by("-people", "table_number")
    for room in sorted(fullest_first, key=lambda room: room.people == room.size):
        game = GAMES[room.game]
        largest = max(sizes.adjustable(game, game.rules.from_json(room.rules)), default=room.size)
        if room.people < largest and members.queue_for(room).exists():
            # The policy fills the seats, as it does after any change between hands.
            with suppress(Refused):
                room_transactions.change(room.pk, lambda table: None)


def stand_up(event_id: int, player_id: int) -> None:
    """Give up the player's seat, if they have one. A bot finishes a hand that is in play."""
    if room := members.table_of(event_id, player_id):
        with suppress(Refused):
            room_transactions.change(room.pk, seats.leave, player_id)


def leave_pad(event_id: int, player_id: int) -> None:
    with transactions.change(event_id):
        pad_tables.vacate(event_id, player_id)


def go_home(event_id: int, player_id: int, status: Member.Status = Member.Status.GONE) -> None:
    """Leave the evening. The score stays in its standings."""
    # The status changes first, so that no table seats them again in between.
    members.set_status(event_id, player_id, status)
    stand_up(event_id, player_id)


def remove(event: Event, host_id: int, player_id: int, status: Member.Status) -> None:
    """Let the host send someone home, keep them out, or with GONE, let them come back."""
    members.require_host(event, host_id)
    if player_id == host_id:
        raise Refused(refusals.Why.NOT_YOURSELF)
    go_home(event.pk, player_id, status)


def close_table(event: Event, player_id: int, room: Room) -> None:
    """Close a table, which the evening's host may always do, and anyone may if it is empty."""
    if player_id != event.host_id:
        members.present(event.pk, player_id)

    def close(table: Table) -> None:
        if table.people:
            members.require_host(event, player_id)
        seats.close(table, Room.ClosedBecause.EVENT)

    room_transactions.change(room.pk, close)
    seat_the_queue(event.pk)


def close_pad(event_id: int, player_id: int, pad_id: int) -> None:
    """Close a score pad, as `close_table` does a room. Its hands still count."""
    with transactions.change(event_id) as event:
        if player_id != event.host_id:
            members.present(event_id, player_id)
        pads = pad_tables.open_pads(event_id).filter(pk=pad_id)
        if not pads.exists():
            raise Refused(Why.NO_SUCH_TABLE)
        if pads.filter(seats__member__isnull=False).exists():
            members.require_host(event, player_id)
        pad_tables.close(pads)


def close_all(tables: QuerySet[Room], spares_a_hand: bool) -> None:
    def close(table: Table) -> None:
        if spares_a_hand and table.in_play:
            raise Stale
        seats.close(table, Room.ClosedBecause.EVENT)

    for room in tables:
        with suppress(Refused):
            room_transactions.change(room.pk, close)
