"""The order that a player dragged their hand into. It is kept on the seat, and is not a move."""

from collections import Counter
from collections.abc import Sequence

from games.text import Refused
from games.values import Face, View
from lobby.refusals import Why
from lobby.table.table import Table


def arranged(view: View, order: Sequence[Face]) -> tuple[tuple[Face, ...], bool]:
    """The hand as it is shown, and whether its last piece is a drawn one that sits apart."""
    unplaced, placed = list(view.hand), []
    for face in order:
        if face in unplaced:
            unplaced.remove(face)
            placed.append(face)
    if view.drawn not in unplaced:
        return (*placed, *unplaced), False
    unplaced.remove(view.drawn)
    return (*placed, *unplaced, view.drawn), True


def arrange(table: Table, player_id: int, faces: Sequence[Face]) -> None:
    """Store an order. An empty one goes back to the game's own."""
    seat = table.seat_of(player_id)
    view = table.view_of(seat)
    # Only some need be held, since a piece may have left while the message was on its way.
    if faces and not (view and Counter(faces) & Counter(view.hand)):
        raise Refused(Why.NOT_YOUR_PIECES)
    seat.order = list(faces)
    follow_hands(table)


def follow_hands(table: Table) -> None:
    """Forget pieces that have left, so that a like one drawn later does not take their place."""
    for seat in table.seats:
        if seat.order and (view := table.view_of(seat)):
            hand, drawn_apart = arranged(view, seat.order)
            seat.order = list(hand[:-1] if drawn_apart else hand)
