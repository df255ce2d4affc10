"""How a player has arranged their hand. The order is stored on the seat, and is not a move."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby

from games.core.game import AnyGame
from games.core.moves import Face
from games.core.text import Refused
from games.core.views import Stacks, View
from lobby.models import Seat
from lobby.refusals import Why
from lobby.table.table import Table

STACK_BREAK = "|"
"""In a stored order, this mark ends one stack and begins the next."""


def ordered_hand(view: View, order: Sequence[Face]) -> tuple[tuple[Face, ...], bool]:
    """Return the hand as it is shown, and whether its last piece was just drawn and sits apart."""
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
    """Return the hand in stacks. An arrangement that takes a search is left to the live room."""
    dragged = groupby(seat.order, lambda face: face == STACK_BREAK)
    kept = tuple(tuple(faces) for is_break, faces in dragged if not is_break)
    return restacked(table.game, view, kept, chosen_arrangement(table, seat))


def restacked(game: AnyGame, view: View, kept: Stacks, arrangement: str = "") -> Stacks:
    """Return the hand in the stacks that it had, with any new pieces put in without a search."""
    if not arrangement or arrangement in game.searched_arrangements:
        arrangement = next(iter(game.arrangements), "")
    if not kept:
        return game.arrange(view, arrangement)
    unplaced = list(view.hand)
    left: list[list[Face]] = [[] for _ in kept]
    for stack, faces in zip(left, kept, strict=True):
        for face in faces:
            if face in unplaced:
                unplaced.remove(face)
                stack.append(face)
    if unplaced:
        _insert_new_pieces(left, unplaced, game.arrange(view, arrangement))
    return tuple(tuple(stack) for stack in left if stack)


def needs_search(table: Table, seat: Seat) -> bool:
    return not seat.order and seat.arrangement in table.game.searched_arrangements


def stack_starts(stacked: Stacks) -> frozenset[int]:
    """Return the places in the whole hand at which a stack begins."""
    return frozenset(accumulate(map(len, stacked[:-1]), initial=0) if stacked else ())


def _insert_new_pieces(dragged: list[list[Face]], new: list[Face], own: Stacks) -> None:
    """Put each new piece beside its nearest neighbour in the game's own stacks, or else apart."""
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


def chosen_arrangement(table: Table, seat: Seat) -> str:
    return seat.arrangement or next(iter(table.game.arrangements), "")


def choose_arrangement(table: Table, player_id: int, name: str) -> None:
    seat = table.seat_of(player_id)
    if name not in table.game.arrangements:
        raise Refused(Why.MALFORMED)
    seat.arrangement, seat.order = name, []


def set_order(table: Table, player_id: int, faces: Sequence[Face]) -> None:
    """Store a dragged order. An empty order goes back to the game's own."""
    seat = table.seat_of(player_id)
    view = table.view_of(seat)
    # Only some pieces need be held, since one may have left while the message was on its way.
    if faces and not (view and Counter(faces) & Counter(view.hand)):
        raise Refused(Why.NOT_YOUR_PIECES)
    seat.order = list(faces)
    prune_orders(table)


def dragged_views(table: Table) -> dict[Seat, View]:
    return {seat: view for seat in table.seats if seat.order and (view := table.view_of(seat))}


def drop_outdated_orders(table: Table, before: Mapping[Seat, View]) -> None:
    """Drop each dragged order that the game does not keep through the latest move."""
    for seat, view in before.items():
        if not table.game.keeps_order(view, table.view_of(seat)):
            seat.order = []


def prune_orders(table: Table) -> None:
    """Forget the pieces that have left, so that a copy drawn later does not take their place."""
    for seat, view in dragged_views(table).items():
        if table.game.arrangements:
            seat.order = [face for s in stacks(table, seat, view) for face in (STACK_BREAK, *s)][1:]
        else:
            hand, drawn_apart = ordered_hand(view, seat.order)
            seat.order = list(hand[:-1] if drawn_apart else hand)
