"""Spectators (`table.watchers`): which seat each one watches, and whose consent that takes.

Seeing a person's hand takes that person's consent. It takes everyone's when the spectator could
then work out a hand that they were not shown, from the pieces that are left.
"""

from games.core.text import Refused
from lobby.models import Seat, Visitor
from lobby.refusals import Why
from lobby.table.table import Table


def watch_seat(table: Table, player_id: int, number: int | None = None) -> None:
    """Watch one seat, or with no number, the public table."""
    if table.find_seat(player_id):
        raise Refused(Why.SEATED_WATCHER)
    if number is not None:
        table.require_allowed("follow")
    if number is not None and not (table.seat_at(number).player_id or table.has_bots):
        raise Refused(Why.NO_SUCH_PERSON)
    table.visitor(player_id).follows = number


def consent(table: Table, player_id: int, watcher_id: int, given: bool) -> None:
    """Allow or forbid one spectator to see the player's hand in this room."""
    table.seat_of(player_id)
    table.other_visitor(player_id, watcher_id)
    me = table.visitor(player_id)
    me.consents = me.consents | {str(watcher_id): given}


def may_see(table: Table, watcher: Visitor) -> bool:
    """Return whether one of `table.watchers` may see the hand of the seat that they watch."""
    if watcher.follows is None:
        return False
    if not (table.seats[watcher.follows].player_id or table.has_bots):
        return False
    return all(consents(table, watcher).values())


def consents(table: Table, watcher: Visitor) -> dict[int, bool | None]:
    """Return the answer of each player whose consent a watcher needs. None is no answer yet."""
    needed = _players_who_must_consent(table, watcher) - {watcher.player_id}
    visitors, key = table.visitors, str(watcher.player_id)
    return {pk: visitors[pk].consents.get(key) if pk in visitors else None for pk in sorted(needed)}


def is_watched(table: Table, seat: Seat) -> bool:
    return any(w.follows == seat.number and may_see(table, w) for w in table.watchers)


def record_seen(table: Table) -> None:
    """Record which hands spectators see, in the same change, so that none is shown unrecorded."""
    hand = table.room.hand
    if not (hand and table.in_play):
        return
    for watcher in table.watchers:
        earlier = seats_seen(table, watcher.player_id)
        if (
            watcher.follows is not None
            and watcher.follows not in earlier
            and may_see(table, watcher)
        ):
            seen = sorted({*earlier, watcher.follows})
            hand.watched_by = hand.watched_by | {str(watcher.player_id): seen}
            hand.save(update_fields=["watched_by"])


def seats_seen(table: Table, player_id: int) -> set[int]:
    """Return the seats whose pieces the player has watched in the hand in play."""
    hand = table.room.hand
    return set(hand.watched_by.get(str(player_id), ()) if hand and table.in_play else ())


def _players_who_must_consent(table: Table, watcher: Visitor) -> set[int]:
    if watcher.follows is None:
        return set()
    seat, hand = table.seats[watcher.follows], table.room.hand
    # A leaver's hand is still theirs while a bot plays it out.
    held = {int(pk): n for pk, n in hand.shown_to.items()} if hand and table.in_play else {}
    everyone = {*held, *(one.player_id for one in table.people if one.player_id)}
    if not seat.player_id:
        # A player could watch the bots from a second browser, and work out another person's hand
        # from the pieces that are left. So with several people, watching a bot takes all of them.
        return (
            everyone
            if table.has_several_people
            else {pk for pk, n in held.items() if n == seat.number}
        )
    hands_seen = len(seats_seen(table, watcher.player_id) | {seat.number})
    reveals_the_last_hand = hand and hands_seen >= max(2, len(hand.owners) - 1)
    return everyone if reveals_the_last_hand else {seat.player_id}
