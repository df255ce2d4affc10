"""The cards of the home page's list of rooms, each rendered once for each change and language."""

import threading
import time
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from games.registry import GAMES
from lobby import rooms
from lobby.models import Room
from lobby.rendering import templates
from lobby.rendering.compiler import compiled
from lobby.table import sizes
from lobby.table.policies import policy_of

SHARED_FOR_SECONDS = 2
"""The polls that come within this time of one another share one reading of the open rooms."""


class CardSeat(NamedTuple):
    player_id: int | None
    name: str
    avatar: str
    """This is "" for an empty seat in a game without bots."""
    balance: int


class RoomCard(NamedTuple):
    """All that a card shows, in one language."""

    code: str
    game: str
    title: str
    seats: tuple[CardSeat, ...]
    people: int
    most: int
    largest: int
    may_join: bool
    hand_number: int
    is_between_hands: bool
    paused: bool


class _Listing:
    def __init__(self) -> None:
        self.rooms, self.read_at = list(rooms.listed()[: rooms.MAX_LISTED]), time.monotonic()
        self.cards: dict[str, list[RoomCard]] = {}


_listing: _Listing | None = None
_lock = threading.Lock()


def listed(is_poll: bool) -> list[RoomCard]:
    """Return the cards of the open rooms. For a poll, they may be a moment old."""
    global _listing
    with _lock:
        if not (is_poll and _listing and time.monotonic() - _listing.read_at < SHARED_FOR_SECONDS):
            _listing = _Listing()
        if (language := get_language()) not in _listing.cards:
            _listing.cards[language] = [card_of(room) for room in _listing.rooms]
        return _listing.cards[language]


def card_of(room: Room) -> RoomCard:
    seats, game = list(room.seats.all()), GAMES[room.game]
    names = templates.seat_names(game, {seat.number: seat.nickname for seat in seats})
    rules, people = game.rules.from_json(room.rules), sum(bool(seat.player_id) for seat in seats)
    most = min(len(seats), max(game.sizes(rules)))
    largest = max(sizes.adjustable(game, rules), default=most)
    is_closed = room.hand and not room.hand.ended_at and not game.traits.join_mid_hand
    own_title = templates.room_title(room.name, room.host.nickname if room.host else "")
    return RoomCard(
        code=room.code,
        game=room.game,
        title=gettext(title) if (title := policy_of(room).title) else own_title,
        seats=tuple(
            CardSeat(
                seat.player_id,
                names[seat.number],
                seat.avatar if seat.player_id or game.traits.levels else "",
                seat.balance,
            )
            for seat in seats
            if seat.player_id or seat.number < most
        ),
        people=people,
        most=most,
        largest=largest,
        may_join=people < largest and not is_closed,
        hand_number=room.hand.number if room.hand else 0,
        is_between_hands=bool(room.hand and room.hand.ended_at),
        paused=room.paused,
    )


def render(cards: Iterable[RoomCard], is_mine: bool = False) -> SafeString:
    language = get_language()
    return SafeString("".join([_render(card, is_mine, language) for card in cards]))


@lru_cache(maxsize=6 * rooms.MAX_LISTED)
def _render(card: RoomCard, is_mine: bool, language: str) -> str:
    return compiled("lobby/room_card.html", language)({"card": card, "is_mine": is_mine})
