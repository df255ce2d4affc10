"""The reason for the beginner bot's move."""

from games.core.coaching import Advice
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong.claims import PASS
from games.mahjong.tiles import name
from games.taojiang.bots.beginner import Beginner
from games.taojiang.coach import moves
from games.taojiang.view import TaojiangView

_REASONS = {
    "pung": _("A pung is one more set."),
    "chow": _("This chow brings a plain hand nearer."),
    PASS: moves.UNCHANGED,
}


def advise(view: TaojiangView) -> list[Advice]:
    action = Beginner().choose(view)
    if not action:
        return []
    return moves.win_advice(view) or [moves.advice_for(view, action, _reason(view, action))]


def _reason(view: TaojiangView, action: Action) -> Text:
    verb, _space, tile = action.partition(" ")
    if verb != "discard":
        return Text(_REASONS[verb])
    line = _("No other discard leaves a plain hand nearer than the %(tile)s does.")
    return Text(moves.IS_LOCKED if view.is_locked else line, tile=name(tile))
