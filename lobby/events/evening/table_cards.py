"""An evening's open tables as its page draws them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, OuterRef, Subquery

from games.core.game import AnyGame
from games.core.text import Text
from games.registry import GAMES
from lobby.events.evening import tables
from lobby.events.evening.standings import Person
from lobby.models import Hand, Room
from lobby.table import sizes


@dataclass(frozen=True)
class CardSeat:
    number: int
    person: Person | None
    avatar: str
    """This is "" for an empty seat in a game without bots."""
    team: int | None
    online: bool
    """This is true only when it is read, since a change of it is not announced."""


@dataclass(frozen=True)
class TableCard:
    room_id: int
    code: str
    number: int
    game: AnyGame
    seats: tuple[CardSeat, ...]
    has_free_seat: bool
    hand_number: int
    in_play: bool
    paused: bool
    ended_at: datetime | None
    """This is when the latest hand ended."""
    progress: Text | None
    """This says how far the match has come, such as the level that is being played."""
    hands_since_rotation: int

    @property
    def needs_new_seat(self) -> bool:
        """Return whether a newcomer could sit down now, at a seat that would be added."""
        return self.has_free_seat and all(seat.person for seat in self.seats)

    @property
    def is_empty(self) -> bool:
        return not any(seat.person for seat in self.seats)


def load(event_id: int, by_player: Mapping[int | None, Person]) -> tuple[TableCard, ...]:
    since = Hand.objects.counted().filter(room=OuterRef("pk"), number__gt=OuterRef("rotated_after"))
    played = Subquery(since.values("room").annotate(count=Count("pk")).values("count"))
    rooms = tables.open_tables(event_id).annotate(played=played).order_by("table_number")
    rooms = rooms.select_related("hand").defer("hand__deal")
    return tuple(
        _card(room, room.played or 0, by_player) for room in rooms.prefetch_related("seats__player")
    )


def _card(room: Room, played: int, by_player: Mapping[int | None, Person]) -> TableCard:
    game, seats = GAMES[room.game], list(room.seats.all())
    rules = game.rules.from_json(room.rules)
    seating, most = game.seating(rules, len(seats)), min(len(seats), max(game.sizes(rules)))
    has_bots, people = bool(game.traits.levels), sum(seat.player_id is not None for seat in seats)
    return TableCard(
        room_id=room.pk,
        code=room.code,
        number=room.table_number or 0,
        game=game,
        seats=tuple(
            CardSeat(
                number=seat.number,
                person=by_player.get(seat.player_id) if seat.player_id else None,
                avatar=seat.avatar if seat.player_id or has_bots else "",
                team=seating.team(seat.number) if seating.teams else None,
                online=seat.online,
            )
            for seat in seats
            if seat.player_id or seat.number < most
        ),
        has_free_seat=people < sizes.capacity(game, rules, len(seats), room),
        hand_number=room.hand.number if room.hand else 0,
        in_play=bool(room.hand and not room.hand.ended_at),
        paused=room.paused,
        ended_at=room.hand.ended_at if room.hand else None,
        progress=game.progress(rules, room.standing) if room.standing else None,
        hands_since_rotation=played,
    )
