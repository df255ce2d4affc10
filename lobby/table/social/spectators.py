"""Watchers: whose shoulder each looks over, and who lets them."""

from games.core.text import Refused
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
    if not (table.seats[watcher.follows].player_id or table.has_bots):
        return False
    return all(answers(table, watcher).values())


def answers(table: Table, watcher: Visitor) -> dict[int, bool | None]:
    """Return the answer of each player whose consent a watcher needs. None is no answer yet."""
    needed = _whose_consent(table, watcher) - {watcher.player_id}
    visitors, key = table.visitors, str(watcher.player_id)
    return {pk: visitors[pk].consents.get(key) if pk in visitors else None for pk in sorted(needed)}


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


def _whose_consent(table: Table, watcher: Visitor) -> set[int]:
    if watcher.follows is None:
        return set()
    seat, hand = table.seats[watcher.follows], table.room.hand
    # A leaver's hand is still theirs while a bot plays it out.
    held = {int(pk): n for pk, n in hand.shown_to.items()} if hand and table.in_play else {}
    everyone = {*held, *(one.player_id for one in table.people if one.player_id)}
    if not seat.player_id:
        # A player with a second browser would learn another's hand from the bots' and their own.
        return everyone if table.has_company else {pk for pk, n in held.items() if n == seat.number}
    hands_seen = len(seen(table, watcher.player_id) | {seat.number})
    leaves_one_unseen = hand and hands_seen >= max(2, len(hand.owners) - 1)
    return everyone if leaves_one_unseen else {seat.player_id}
