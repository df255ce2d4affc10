"""How a player has arranged their hand. It is kept on the seat, and is not a move."""

from collections import Counter
from collections.abc import Sequence

from games.text import Refused
from games.values import Face, Stacks, View
from lobby.models import Seat
from lobby.refusals import Why
from lobby.table.table import Table

BREAK = "|"
"""In a stored order, it ends one stack and begins the next."""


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


def stacks(table: Table, seat: Seat, view: View) -> Stacks:
    """The hand as it is shown, in a game that stacks it. New pieces get a stack of their own."""
    if not seat.order:
        return table.game.arrange(view, arrangement(table, seat))
    unplaced = list(view.hand)
    dragged: list[list[Face]] = [[]]
    for face in seat.order:
        if face == BREAK:
            dragged.append([])
        elif face in unplaced:
            unplaced.remove(face)
            dragged[-1].append(face)
    return tuple(tuple(stack) for stack in (*dragged, unplaced) if stack)


def arrangement(table: Table, seat: Seat) -> str:
    return seat.arrangement or next(iter(table.game.arrangements), "")


def choose_arrangement(table: Table, player_id: int, name: str) -> None:
    seat = table.seat_of(player_id)
    if name not in table.game.arrangements:
        raise Refused(Why.MALFORMED)
    seat.arrangement, seat.order = name, []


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
        if not (seat.order and (view := table.view_of(seat))):
            continue
        if table.game.arrangements:
            seat.order = [face for s in stacks(table, seat, view) for face in (BREAK, *s)][1:]
        else:
            hand, drawn_apart = arranged(view, seat.order)
            seat.order = list(hand[:-1] if drawn_apart else hand)
