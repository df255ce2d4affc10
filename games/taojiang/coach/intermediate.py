"""The reasons for the intermediate bot's moves."""

from games.core.coaching import Advice
from games.mahjong.claims import PASS
from games.taojiang.bots.intermediate import Move, ranked_moves
from games.taojiang.coach import moves
from games.taojiang.coach.facts import Estimate, Fact, Known
from games.taojiang.coach.progress import HandProgress, progress_after
from games.taojiang.coach.wording import say
from games.taojiang.prompts import READY, WIN
from games.taojiang.view import TaojiangView


def advise(view: TaojiangView, level: str = "intermediate") -> list[Advice]:
    """Return the bot's moves with their reasons. Released code passes an unused `level`."""
    if not (ranked := list(ranked_moves(view))):
        return []
    now, *left = progress_after(view, [None, *(moves.choice_of(move.action) for move in ranked)])
    return [
        moves.advice_for(view, move.action, say(view, _fact(view, move, now, after)))
        for move, after in zip(ranked, left, strict=True)
    ]


def _fact(view: TaojiangView, move: Move, now: HandProgress, left: HandProgress) -> Fact:
    if move.action == WIN:
        return moves.win_fact(view)
    if move.action == PASS:
        return Fact(Known.UNCHANGED, left.move)
    if not move.estimate:
        claim = Known.DECLARES if move.action == READY else Known.KONGS
        return Fact(claim, left.move, live=left.live)
    aim = move.estimate.pattern
    if move.action.startswith("discard"):
        lacking, live = left.distances[aim], left.live_for([aim])
        return Fact(Known.AIMS, left.move, patterns=(aim,), count=lacking, live=live)
    if max(1, left.distances[aim]) < now.distances[aim]:
        return Fact(Known.SET_IS_NEARER, left.move, patterns=(aim,))
    return Fact(Estimate.SET_IS_BETTER, left.move, patterns=(aim,))
