"""What the coach calls seats and moves."""

from games.core.moves import Action, Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.friends.calls import Call
from games.friends.view import FriendsView
from games.shengji.coach import labels


def seat_name(seat: Seat, view: FriendsView) -> Text:
    """Name another seat by the shorter way round the table. The next seat is on the right."""
    right, left = view.seating.distance(view.me, seat), view.seating.distance(seat, view.me)
    if seat == view.dealer:
        return Text(_("the dealer"))
    if right == left:
        return Text(_("the player opposite"))
    if min(right, left) == 1:
        return Text(_("the player on your right") if right == 1 else _("the player on your left"))
    if right < left:
        return Text(_("the player %(count)s seats to your right"), count=right)
    return Text(_("the player %(count)s seats to your left"), count=left)


def call_of(move: Action) -> Call:
    card, nth = move.split()[1:]
    return Call(card, int(nth))


def label(view: FriendsView, move: Action) -> Text:
    return call_of(move).name if move.startswith("call") else labels.label(view, move)
