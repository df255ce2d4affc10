"""What the coach calls options and seats."""

from games.core.moves import Action, Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.declaring import Declaration
from games.shengji.trumps import points
from games.tractor.rules import SEATING
from games.tractor.view import TractorView

RECOMMENDED = Text(_("Recommended"))
_OTHER_SEATS = (
    _("the opponent on the right"),
    _("the partner"),
    _("the opponent on the left"),
)


def label(view: TractorView, action: Action) -> Text:
    verb, *cards = action.split()
    if verb == "pass":
        return Text(_("No call"))
    if verb == "declare":
        line = _("Declare %(suit)s") if len(cards) == 1 else _("Declare %(suit)s ×2")
        return Text(line, suit=words.suit(Declaration(view.me, tuple(cards)).suit))
    if verb == "bury":
        return Text(_("Bury %(points)s points"), points=points(cards))
    return words.play(cards, view.trump, leads=not view.trick)


def seat_name(seat: Seat, me: Seat) -> Text:
    """Return what one player calls another."""
    return Text(_OTHER_SEATS[SEATING.after(me).index(seat)])
