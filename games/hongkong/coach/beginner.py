"""The reason for the beginner bot's move."""

from games.core.coaching import Advice
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.beginner import Beginner, nearest_plan
from games.hongkong.coach.intermediate import FLOWER_WIN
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
    if view.flower_offer:
        return Text(FLOWER_WIN)
    if verb != "discard":
        return Text(_REASONS[verb])
    plan = nearest_plan(view.hand, view.setting)
    if tile not in plan.tiles or (plan.shape == "all_chows" and view.hand.count(tile) > 2):
        line = _("The %(tile)s has no place in the hand that is wanted.")
    elif plan.pungs:
        line = _("Apart from the honours that score, the %(tile)s has the least company.")
    else:
        line = _("The %(tile)s has the least company in the hand.")
    return Text(line, tile=name(tile))
