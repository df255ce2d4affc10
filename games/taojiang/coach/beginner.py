"""The reason for the beginner bot's move."""

from games.core.coaching import Advice
from games.mahjong.claims import PASS
from games.taojiang.bots.beginner import Beginner
from games.taojiang.coach import moves
from games.taojiang.coach.facts import Choice, Fact, Known
from games.taojiang.coach.progress import progress_after
from games.taojiang.coach.wording import say
from games.taojiang.view import TaojiangView


def advise(view: TaojiangView) -> list[Advice]:
    action = Beginner().choose(view)
    if not action:
        return []
    if advice := moves.win_advice(view):
        return advice
    move = moves.choice_of(action)
    return [moves.advice_for(view, action, say(view, Fact(_claim(view, move), move)))]


def _claim(view: TaojiangView, move: Choice) -> Known:
    if move.discard:
        if not view.is_locked:
            return Known.PLAIN_DISCARD
        return Known.IS_LOCKED if moves.is_forced_discard(view) else Known.NEVER_KONGS
    if move.action == PASS:
        return Known.UNCHANGED
    if move.action != "pung":
        return Known.PLAIN_CHOW
    before, after = (hand.distances["plain"] for hand in progress_after(view, [None, move]))
    # A pung never wins, so it can at best leave the hand ready.
    return Known.PLAIN_PUNG if max(1, after) < before else Known.IDLE_PUNG
