"""The advice that every difficulty gives in the same way."""

from games.core.coaching import Advice
from games.core.moves import Action
from games.core.text import Text
from games.mahjong import coaching
from games.mahjong.seating import OPPONENTS
from games.mahjong.tiles import without
from games.taojiang import scoring
from games.taojiang.bots.policy import takes_win
from games.taojiang.coach.facts import Choice, Fact, Known
from games.taojiang.coach.wording import move_name, say
from games.taojiang.prompts import WIN
from games.taojiang.view import TaojiangView


def advice_for(view: TaojiangView, action: Action, reason: Text) -> Advice:
    return coaching.advice(view, action, [reason], namer=move_name)


def choice_of(action: Action) -> Choice:
    verb, _space, tile = action.partition(" ")
    return Choice(action, tile if verb == "discard" else None)


def win_fact(view: TaojiangView) -> Fact:
    return Fact(Known.WINS, Choice(WIN), fan=view.win_fan)


def false_win_fact(view: TaojiangView) -> Fact:
    held = without(view.hand, [view.drawn] if view.drawn else [])
    points = OPPONENTS * scoring.penalty_fan(held, view.setting)
    return Fact(Known.FALSE_WIN, Choice(WIN), points=points)


def is_forced_discard(view: TaojiangView) -> bool:
    """Return whether a locked hand has neither a kong nor a win in place of its discard."""
    assert view.prompt
    others = (option for option in view.prompt.options if option.verb == "kong")
    return view.is_locked and bool(view.prompt.select) and not (view.has_win or any(others))


def win_advice(view: TaojiangView) -> list[Advice]:
    """Return the advice to win, if the bots would take a win."""
    return [advice_for(view, WIN, say(view, win_fact(view)))] if takes_win(view) else []
