"""What the coach calls seats and moves."""

from games.core.moves import Action, Seat
from games.core.text import Param, Text
from games.core.text import gettext_noop as _
from games.friends.calls import Call
from games.friends.coach.facts import CallFact
from games.friends.view import FriendsView
from games.shengji.coach.facts import Fact
from games.shengji.coach.wording import Wording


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


class FriendsWording(Wording):
    view: FriendsView

    def seat_name(self, seat: Seat) -> Text:
        return seat_name(seat, self.view)

    def label(self, move: Action) -> Text:
        return call_of(move).name if move.startswith("call") else super().label(move)

    def move_name(self, move: Action | None, other: Action | None) -> Text:
        if move and move.startswith("call"):
            return call_of(move).name
        return super().move_name(move, other)

    def param(self, name: str, fact: Fact) -> Param:
        if name == "call" and isinstance(fact, CallFact):
            return fact.call.name
        return super().param(name, fact)
