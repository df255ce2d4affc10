"""What is visible of a threatening seat."""

from games.core.moves import Seat
from games.mahjong.shapes import is_run, melded
from games.taojiang.coach.facts import Fact, Known
from games.taojiang.rules import EYES
from games.taojiang.view import TaojiangView


def sign_of(view: TaojiangView, seat: Seat) -> Fact | None:
    """Return the clearest sign that the seat's hand is well advanced, if there is one."""
    melds = view.sides[seat].melds
    shown = melded(melds)
    if seat in view.locked:
        return Fact(Known.SEAT_DECLARED if seat in view.declared else Known.SEAT_KONGED, seat=seat)
    if len(melds) < 2 or not all(meld.tiles for meld in melds):
        return None
    if len({tile[1] for tile in shown}) == 1:
        return Fact(Known.SEAT_ONE_SUIT, seat=seat, count=len(melds), suit=shown[0][1])
    if EYES.issuperset(shown):
        return Fact(Known.SEAT_EYES, seat=seat, count=len(melds))
    has_run = any(is_run(meld.tiles) for meld in melds)
    return Fact(Known.SEAT_MELDS if has_run else Known.SEAT_PUNGS, seat=seat, count=len(melds))
