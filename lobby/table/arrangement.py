"""How a player has arranged their hand. It is kept on the seat, and is not a move."""

from collections import Counter
from collections.abc import Mapping, Sequence

from games.core.moves import Face
from games.core.text import Refused
from games.core.views import Stacks, View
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
    """The hand as it is shown, in a game that stacks it."""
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
    if unplaced:
        _slot_in(dragged, unplaced, table.game.arrange(view, arrangement(table, seat)))
    return tuple(tuple(stack) for stack in dragged if stack)


def _slot_in(dragged: list[list[Face]], new: list[Face], own: Stacks) -> None:
    """Each new piece goes beside its nearest neighbour in the game's own stacks, or else apart."""
    for face in new:
        kin = next(stack for stack in own if face in stack)
        place = kin.index(face)
        for other in sorted(kin, key=lambda other: abs(kin.index(other) - place)):
            if stack := next((stack for stack in dragged if other in stack), None):
                is_before = place < kin.index(other)
                stack.insert(stack.index(other) + (0 if is_before else stack.count(other)), face)
                break
        else:
            dragged.append([face])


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


def dragged_views(table: Table) -> dict[Seat, View]:
    return {seat: view for seat in table.seats if seat.order and (view := table.view_of(seat))}


def sort_afresh(table: Table, before: Mapping[Seat, View]) -> None:
    """Drop each dragged order that the game says has not outlasted a move."""
    for seat, view in before.items():
        if not table.game.keeps_order(view, table.view_of(seat)):
            seat.order = []


def follow_hands(table: Table) -> None:
    """Forget pieces that have left, so that a like one drawn later does not take their place."""
    for seat, view in dragged_views(table).items():
        if table.game.arrangements:
            seat.order = [face for s in stacks(table, seat, view) for face in (BREAK, *s)][1:]
        else:
            hand, drawn_apart = arranged(view, seat.order)
            seat.order = list(hand[:-1] if drawn_apart else hand)
