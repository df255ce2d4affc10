"""The wording of what is visible of a threatening seat."""

from games.core.moves import Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong import words
from games.mahjong.shapes import is_run, melded
from games.taojiang.rules import EYES
from games.taojiang.view import TaojiangView


def describe_seat(view: TaojiangView, seat: Seat) -> Text:
    """Return the seat's name, with the clearest sign that its hand is well advanced."""
    side, who = view.sides[seat], words.seat_name(view, seat)
    shown, melds = melded(side.melds), len(side.melds)
    if seat in view.declared:
        return Text(_("%(who)s (declared ready)"), who=who)
    if seat in view.locked:
        return Text(_("%(who)s (ready since its kong)"), who=who)
    if melds < 2 or not all(meld.tiles for meld in side.melds):
        return who
    if len({tile[1] for tile in shown}) == 1:
        line = _("%(who)s (%(n)s melds of %(suit)s)")
        return Text(line, who=who, n=melds, suit=words.SUITS[shown[0][1]])
    if EYES.issuperset(shown):
        return Text(_("%(who)s (%(n)s melds of eyes)"), who=who, n=melds)
    has_run = any(is_run(meld.tiles) for meld in side.melds)
    line = _("%(who)s (%(n)s melds)") if has_run else _("%(who)s (%(n)s pungs)")
    return Text(line, who=who, n=melds)
