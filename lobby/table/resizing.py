"""Fitting a table to the people at it. `seats.sit` adds a seat for a newcomer.

The size is fixed through a match. A table never has fewer seats than its latest hand had, because
that hand stays on show, so once a hand has been dealt the table shrinks only at a deal.
"""

from games.core.switches import Switches
from games.core.text import Refused
from lobby.models import Hand
from lobby.refusals import Why
from lobby.table import seats
from lobby.table.table import Table


def choose(table: Table, player_id: int, size: int) -> None:
    """Let the host set the number of seats, below which the table will not shrink."""
    table.require_host(player_id)
    if size not in table.adjustable_sizes:
        raise Refused(Why.WRONG_SIZE)
    if not table.room.is_between_matches:
        raise Refused(Why.MID_MATCH)
    if size < len(table.people):
        raise Refused(Why.TOO_MANY_SEATED, count=len(table.people))
    table.room.chosen_size = size


def set_rules(table: Table, rules: Switches) -> None:
    """Put rules in force. A new number of players in them is the host's choice of size."""
    table.room.rules = rules.to_json()
    if (size := max(table.game.sizes(rules))) != len(table.seats):
        table.room.chosen_size = size


def fit(table: Table) -> None:
    """Add the seats that the table needs between hands, and remove those that it can spare."""
    if not table.has_bots or table.room.is_between_matches:
        hand = table.room.hand
        dealt = hand.owners[-1]["seat"] + 1 if hand else 0
        _resize(table, max(_needed(table), dealt))


def fit_for_deal(table: Table, begins_match: bool) -> None:
    """Give the table the size that the hand is about to be dealt at."""
    if table.has_bots and not begins_match:
        return
    _resize(table, _needed(table))
    hand = table.room.hand
    # A void would reopen the last match, whose seats are now gone.
    if table.has_bots and hand and len(hand.owners) != len(table.seats):
        table.room.undo = None


def restore(table: Table, hand: Hand) -> None:
    """Return to the seats of a match that a void reopens. Whoever is left over joins the queue."""
    if not table.adjustable_sizes:
        return
    # Levels belong to seats, so people who have moved since the match ended move back.
    for seat in table.seats:
        while seat.played_as not in (None, seat.number):
            seats.exchange(table, seat, table.seats[seat.played_as or 0])
    for seat in table.seats[len(hand.owners) :]:
        if player_id := seat.player_id:
            seats.stand_up(table, seat)
            table.policy.enqueue(table, player_id)
    table.resize(len(hand.owners))


def _needed(table: Table) -> int:
    if table.adjustable_sizes:
        return table.size_for(len(table.people))
    if table.has_bots:
        return len(table.seats)
    # Without bots a seat may stay empty, so nobody has to move.
    return max([*table.game.sizes(table.rules), *(seat.number + 1 for seat in table.people)])


def _resize(table: Table, size: int) -> None:
    """Resize the table. Whoever sits at a seat that goes is moved, if possible in their team."""
    team = table.seating.team
    for seat in table.seats[size:]:
        if seat.player_id:
            free = [other for other in table.seats[:size] if not other.player_id]
            in_team = [other for other in free if team(other.number) == team(seat.number)]
            seats.exchange(table, seat, (in_team or free)[0])
    table.resize(size)
