"""The names of moves, and the reasons that every difficulty gives in the same words."""

from games.core.coaching import Advice
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong import coaching, words
from games.mahjong.view import MahjongView
from games.taojiang.bots.policy import takes_win
from games.taojiang.prompts import PLAY_ON, READY, WIN
from games.taojiang.view import TaojiangView

WINS = _("The hand wins, for %(fan)s fan.")
IS_LOCKED = _("The hand is locked, so the %(tile)s that it drew must go.")
UNCHANGED = _("Passing keeps the hand as it is.")
_NAMES = {READY: _("declare ready"), PLAY_ON: _("play on")}


def move_name(view: MahjongView, action: Action) -> Text:
    return Text(_NAMES[action]) if action in _NAMES else words.move_name(view, action)


def advice_for(view: TaojiangView, action: Action, reason: Text) -> Advice:
    return coaching.advice(view, action, [reason], namer=move_name)


def win_advice(view: TaojiangView) -> list[Advice]:
    """Return the advice to win, if the bots would take a win."""
    return [advice_for(view, WIN, Text(WINS, fan=view.win_fan))] if takes_win(view) else []
