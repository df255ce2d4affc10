"""What the coach calls the other seats."""

from games.core.moves import Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji.coach.wording import Wording
from games.tractor.rules import SEATING

_OTHER_SEATS = (
    _("the opponent on the right"),
    _("the partner"),
    _("the opponent on the left"),
)


def seat_name(seat: Seat, me: Seat) -> Text:
    """Return what one player calls another."""
    return Text(_OTHER_SEATS[SEATING.after(me).index(seat)])


class TractorWording(Wording):
    def seat_name(self, seat: Seat) -> Text:
        return seat_name(seat, self.view.me)
