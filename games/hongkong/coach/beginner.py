"""The reason for the beginner bot's move."""

from games.core.coaching import Advice
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.beginner import Beginner, nearest_plan
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.coaching import advice
from games.mahjong.tiles import name

_REASONS = {
    "win": _("The hand is complete and may win."),
    "pung": _("A pung makes a set at once."),
    "chow": _("A chow fills a gap in the hand."),
    PASS: _("Passing keeps your hand as it is."),
}


def advise(view: HongKongView) -> list[Advice]:
    action = Beginner().choose(view)
    return [advice(view, action, [_reason(view, action)])] if action else []


def _reason(view: HongKongView, action: Action) -> Text:
    verb, _space, tile = action.partition(" ")
    if verb != "discard":
        return Text(_REASONS[verb])
    if tile in nearest_plan(view.hand, view.setting).tiles:
        return Text(_("The %(tile)s has the least company in the hand."), tile=name(tile))
    return Text(_("The %(tile)s has no place in the hand that is wanted."), tile=name(tile))
