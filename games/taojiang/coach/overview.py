"""The overview of a position: the kings, the hand and the most threatening seat."""

from collections.abc import Iterator

from games.taojiang.bots.expert.evaluation import Evaluation
from games.taojiang.bots.expert.opponents import OpponentModel
from games.taojiang.coach.facts import Estimate, Fact, Known
from games.taojiang.coach.opponents import sign_of
from games.taojiang.coach.progress import progress_after
from games.taojiang.scoring import MAX_KINGS_ON_A_DISCARD, PATTERNS
from games.taojiang.state import Phase
from games.taojiang.view import TaojiangView

MIN_THREAT_CHANCE = 0.4


def overview(view: TaojiangView, evaluation: Evaluation | None) -> tuple[Fact, ...]:
    """Return the facts. There is an evaluation only while the seat has a hand in play."""
    if view.phase in (Phase.BIRD, Phase.OVER):
        return (Fact(Known.OVER),)
    if not evaluation:
        return (Fact(Known.DICE),)
    return (_kings(view), *_hand(view), *_threat(view, evaluation.opponents))


def _kings(view: TaojiangView) -> Fact:
    king = view.setting.king
    kings = view.hand.count(king)
    if kings > MAX_KINGS_ON_A_DISCARD:
        fan = PATTERNS["heaven" if kings == 3 else "double_heaven"].fan
        return Fact(Known.HEAVEN, count=kings, king=king, fan=fan)
    if not kings:
        return Fact(Known.NO_KING, king=king)
    if view.seat in view.declared:
        return Fact(Known.DECLARED_KING, king=king)
    may_be_hard = view.rules.hard_kings == "any"
    return Fact(Known.KING_MAY_BE_HARD if may_be_hard else Known.KING_IS_SOFT, king=king)


def _hand(view: TaojiangView) -> Iterator[Fact]:
    """Yield a fact about the hand, unless a discard is due and the options describe it."""
    if len(view.hand) % 3 == 1:
        [hand] = progress_after(view, [None])
        yield Fact(Known.HAND_IS, quoted=hand.shape())


def _threat(view: TaojiangView, opponents: OpponentModel) -> Iterator[Fact]:
    ready = dict(zip(opponents.seats, opponents.ready.tolist(), strict=True))
    seat = max(ready, key=lambda seat: (seat in view.locked, ready[seat]))
    if seat in view.locked:
        yield Fact(Known.WATCH, seat=seat, quoted=sign_of(view, seat))
    elif ready[seat] >= MIN_THREAT_CHANCE:
        yield Fact(Estimate.MAY_BE_READY, seat=seat, quoted=sign_of(view, seat), chance=ready[seat])
