"""Opening a room, and finding one."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.core.game import AnyGame
from games.core.switches import Switches
from games.core.text import Refused, Stale
from games.registry import GAMES
from lobby import links
from lobby.models import MOST_HOSTED, Event, Hand, Room, Seat, new_room_code
from lobby.refusals import Why
from lobby.table import dealing, players, presence, seats, transactions
from lobby.table.policies import policy_of
from lobby.table.table import Table

IN_PLAY = Q(hand__isnull=False, hand__ended_at=None)
MAX_LISTED = 50
LISTED_FOR = timedelta(days=7)
DEFAULT_DEMO_SECONDS = 4
NAMED_ROOM_KEPT = timedelta(days=1)
"""A named room is safe from the limit for this long, since its link may have been sent out."""


def open_room(
    host: Player,
    game: AnyGame,
    rules: Switches,
    *,
    levels: Sequence[str] = (),
    seat_count: int | None = None,
    **settings: Any,
) -> Room:
    """Open a waiting room, with the host in the first seat if its policy seats people.

    `levels` are the bots' difficulties by seat, and `settings` are fields of `Room`. Without
    `seat_count`, the room gets the largest table that its rules allow.
    """
    if seat_count is not None and seat_count not in game.sizes(rules):
        raise ValueError(f"{game.id} cannot be played at {seat_count} seats")
    room = Room(host=host, game=game.id, rules=rules.to_json(), **settings)
    sitter = host if policy_of(room).seats_people else None
    if sitter:
        _close_idle_rooms(host)
    with transaction.atomic():
        # The lock also keeps two requests from both taking the last place under the limit.
        players.lock(host.pk)
        counted = Room.objects.all()
        if not room.name:
            counted = counted.exclude(pk__in=_idle_solo_rooms(host))
        if sitter and counted.at_limit(host.pk):
            raise Refused(Why.TOO_MANY_ROOMS, most=MOST_HOSTED)
        create(room, {0: sitter} if sitter else {}, levels, seat_count)
    return room


def create(
    room: Room,
    sitters: Mapping[int, Player],
    levels: Sequence[str] = (),
    seat_count: int | None = None,
) -> Room:
    """Save a new room with these players in those seats. The caller has checked every limit."""
    game = GAMES[room.game]
    room.code = unused_code(room.code)
    room.chosen_size = seat_count or max(game.sizes(game.rules.from_json(room.rules)))
    room.save()
    Seat.objects.bulk_create(
        Seat(
            room=room,
            number=number,
            score=game.traits.opening_score,
            player=sitters.get(number),
            level=levels[number] if levels else "",
        )
        for number in range(room.chosen_size)
    )
    return room


def unused_code(wanted: str = "") -> str:
    """Return a code that no room or event has, since one box on the home page finds either."""
    code = wanted or new_room_code()
    while Room.objects.filter(code=code).exists() or Event.objects.filter(code=code).exists():
        code = new_room_code()
    return code


def _idle_solo_rooms(host: Player) -> QuerySet[Room]:
    """Return the player's rooms in which nobody else sits, and which nobody has open."""
    others = Seat.objects.filter(room=OuterRef("pk"), player__isnull=False).exclude(player=host)
    hosted = Room.objects.hosted_by(host.pk)
    return hosted.filter(~Exists(others), ~presence.has_open_socket())


def _close_idle_rooms(host: Player) -> None:
    """Bring a host under the limit, if they can be, beginning with the rooms that matter least."""
    awaits_guests = ~Q(name="") & Q(active_at__gt=timezone.now() - NAMED_ROOM_KEPT)
    idle = _idle_solo_rooms(host).exclude(awaits_guests)
    for room in idle.alias(in_play=IN_PLAY).order_by("in_play", "active_at"):
        if not Room.objects.at_limit(host.pk):
            break
        with suppress(Refused):
            transactions.change(room.pk, _close_if_unchanged, room.version)


def _close_if_unchanged(table: Table, version: int) -> None:
    if table.room.version != version:
        raise Stale
    seats.close(table, Room.ClosedBecause.REPLACED)


def replaced_since(host: Player, moment: datetime) -> QuerySet[Room]:
    closed = Room.objects.filter(closed_because=Room.ClosedBecause.REPLACED, closed_at__gte=moment)
    return closed.filter(host=host)


def quick_play(
    host: Player,
    game: AnyGame,
    rules: Switches | None = None,
    rules_name: str = "",
    opponents: str = "",
) -> Room:
    """Open a room with these rules or the game's defaults, and deal at once if it has bots.

    `opponents` is the difficulty of the other side's bots, if not the default.
    """
    has_bots, rules = bool(game.traits.levels), rules or game.rules()
    levels = [level or opponents for level in _learner_difficulties(game, rules)]
    # A table with no bots is listed, since it cannot be played without other people.
    room = open_room(host, game, rules, levels=levels, listed=not has_bots, rules_name=rules_name)
    if has_bots:
        transactions.change(room.pk, dealing.start, host.pk, 0)
    return room


def open_demo(host: Player, game: AnyGame, rules: Switches | None = None) -> Room:
    """Open a match among bots, to be watched with the coach. It replaces the host's last demo."""
    for earlier in Room.objects.open().demos().filter(host=host):
        with suppress(Refused):
            transactions.change(earlier.pk, seats.close, Room.ClosedBecause.REPLACED)
    rules = rules or game.rules()
    levels = _learner_difficulties(game, rules)
    room = open_room(
        host, game, rules, levels=levels, listed=False, demo_seconds=DEFAULT_DEMO_SECONDS
    )
    transactions.change(room.pk, dealing.deal)
    return room


def _learner_difficulties(game: AnyGame, rules: Switches) -> list[str]:
    """Return the bots' difficulties: the coach's for seat 0 and its partners, else the default."""
    seating = game.seating(rules, max(game.sizes(rules)))
    allies = {0, *seating.partners(0)}
    return [game.traits.coach if seat in allies else "" for seat in seating.seats]


def find(code: str) -> Room | None:
    """Return the room that a typed code or a pasted link names."""
    stored = links.room_code(code)
    return Room.objects.filter(code=stored).first() if stored else None


def seated_in(player: Player) -> QuerySet[Room]:
    return _for_list().filter(seats__player=player).exclude(hand__in=_played_again(player))


def _played_again(player: Player) -> QuerySet[Hand]:
    """Return the player's finished practice hands, whose rooms have nothing to come back to."""
    return Hand.objects.finished().filter(is_practice=True, room__attempt__player=player)


def listed() -> QuerySet[Room]:
    now = timezone.now()
    rooms = _for_list().filter(listed=True, active_at__gt=now - LISTED_FOR)
    for game in GAMES.values():
        if not game.traits.levels:
            # Without bots, a room that everyone has dropped from is as good as empty.
            lapsed = Q(game=game.id, active_at__lt=now - timedelta(seconds=game.traits.grace))
            rooms = rooms.filter(~lapsed | presence.has_open_socket())
    return rooms


def _for_list() -> QuerySet[Room]:
    with_players = Prefetch("seats", Seat.objects.select_related("player"))
    rooms = Room.objects.open().select_related("host", "hand").defer("hand__deal")
    # The order is by age, because by the latest move the list would reshuffle under a finger.
    return rooms.prefetch_related(with_players).order_by("-pk")
