"""Watchers: whose shoulder each looks over, and who lets them."""

from games.text import Refused
from lobby.models import Seat, Visitor
from lobby.refusals import Why
from lobby.table.table import Table


def follow(table: Table, player_id: int, number: int | None = None) -> None:
    """Watch one seat, or with none, the public table."""
    if table.find_seat(player_id):
        raise Refused(Why.SEATED_WATCHER)
    if number is not None and not (table.seat_at(number).player_id or table.has_bots):
        raise Refused(Why.NO_SUCH_PERSON)
    table.visitor(player_id).follows = number


def consent(table: Table, player_id: int, watcher_id: int, given: bool) -> None:
    """A player lets one watcher see their hand in this room, or does not."""
    table.seat_of(player_id)
    table.someone_else(player_id, watcher_id)
    me = table.visitor(player_id)
    me.consents = me.consents | {str(watcher_id): given}


def sees(table: Table, watcher: Visitor) -> bool:
    """Whether one of `table.watchers` may see the hand that they follow."""
    if watcher.follows is None:
        return False
    seat, hand = table.seats[watcher.follows], table.room.hand
    if not (seat.player_id or table.has_bots):
        return False
    # A leaver's hand is still theirs while a bot plays it out.
    held = hand.shown_to.items() if hand and table.in_play else ()
    owners = [seat.player_id] if seat.player_id else [int(p) for p, n in held if n == seat.number]
    return all(_allows(table, owner, watcher.player_id) for owner in owners)


def is_watched(table: Table, seat: Seat) -> bool:
    return any(w.follows == seat.number and sees(table, w) for w in table.watchers)


def note_seen(table: Table) -> None:
    """After every change, so that a hand is never shown before its showing is stored."""
    hand = table.room.hand
    if not (hand and table.in_play):
        return
    for watcher in table.watchers:
        earlier = seen(table, watcher.player_id)
        if watcher.follows is not None and watcher.follows not in earlier and sees(table, watcher):
            hand.watched_by |= {str(watcher.player_id): sorted({*earlier, watcher.follows})}
            hand.save(update_fields=["watched_by"])


def seen(table: Table, player_id: int) -> set[int]:
    """The seats whose pieces a player has watched in the hand in play."""
    hand = table.room.hand
    return set(hand.watched_by.get(str(player_id), ()) if hand and table.in_play else ())


def _allows(table: Table, owner_id: int, watcher_id: int) -> bool:
    owner = table.visitors.get(owner_id)
    return owner_id == watcher_id or bool(owner and owner.consents.get(str(watcher_id)))
