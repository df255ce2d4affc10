"""The overview of a position: the kings, the hand and the most threatening seat."""

from collections.abc import Iterator

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.learning.network import Networks
from games.mahjong import words
from games.mahjong.tiles import name
from games.taojiang.bots.expert.evaluation import Evaluation
from games.taojiang.coach.opponents import describe_seat
from games.taojiang.coach.progress import progress_of
from games.taojiang.scoring import MAX_KINGS_ON_A_DISCARD
from games.taojiang.state import Phase
from games.taojiang.view import TaojiangView

MIN_THREAT_CHANCE = 0.4


def overview(view: TaojiangView, networks: Networks) -> tuple[Text, ...]:
    if view.phase in (Phase.BIRD, Phase.OVER):
        return (Text(_("The hand is over.")),)
    if not view.earth or view.seat is None:
        return (Text(_("The dice choose the earth tile, and the next of its suit is the king.")),)
    evaluation = Evaluation(view, networks)
    return (_kings(view), *_hand(evaluation), *_threat(evaluation))


def _kings(view: TaojiangView) -> Text:
    kings = view.hand.count(view.setting.king)
    if not kings:
        line = _("With no king (%(king)s) the hand is hard: it doubles, and may win on a discard.")
    elif kings > MAX_KINGS_ON_A_DISCARD:
        line = _("With %(n)s kings (%(king)s) the hand scores heaven, but never wins on a discard.")
    elif view.seat in view.declared:
        line = _("The hand has declared, so it may win on a discard even with a king (%(king)s).")
    elif view.rules.hard_kings == "any":
        line = _("A king (%(king)s) is wild, and the hand is hard if it stands for itself.")
    else:
        line = _("A king (%(king)s) is wild, but with it only a big hand wins on a discard.")
    return Text(line, n=kings, king=name(view.setting.king))


def _hand(evaluation: Evaluation) -> Iterator[Text]:
    """Yield a sentence on the hand, unless a discard is due and the options describe it."""
    if len(evaluation.view.hand) % 3 == 1:
        [progress] = progress_of(evaluation.hand)
        yield Text(_("The hand is %(shape)s."), shape=progress.describe())


def _threat(evaluation: Evaluation) -> Iterator[Text]:
    view, opponents = evaluation.view, evaluation.opponents
    ready = dict(zip(opponents.seats, opponents.ready.tolist(), strict=True))
    seat = max(ready, key=lambda seat: (seat in view.locked, ready[seat]))
    if seat in view.locked:
        yield Text(_("Watch %(who)s."), who=describe_seat(view, seat))
    elif ready[seat] >= MIN_THREAT_CHANCE:
        line = _("Watch %(who)s: the chance that it is ready is about %(chance)s.")
        yield Text(line, who=describe_seat(view, seat), chance=words.percent(ready[seat]))
