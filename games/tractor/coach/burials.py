"""The coach on burying."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.cards.deck import Card
from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji.trumps import ACE, TRUMPS, points
from games.tractor import words
from games.tractor.bots.burying import Burier
from games.tractor.bots.weights import Weighed
from games.tractor.coach import verdicts
from games.tractor.coach.labels import RECOMMENDED, label
from games.tractor.rules import KITTY_SIZE
from games.tractor.state import action
from games.tractor.view import TractorView

MOST = 3


def advise(view: TractorView) -> list[Advice]:
    """The best burial, then the best of those that differ in their voids or in burying points."""
    burier, kinds = Burier(view), dict[object, Weighed]()
    for option in burier.ranked():
        kinds.setdefault((*_voids(burier, option.cards), points(option.cards) > 0), option)
    best, *others = list(kinds.values())[:MOST]
    return [
        _advice(view, best, _reasons(burier, best.cards), (RECOMMENDED,)),
        *(
            _advice(view, o, (*_reasons(burier, o.cards), verdicts.shortfall(best.score - o.score)))
            for o in others
        ),
    ]


def assess(view: TractorView, chosen: Action) -> Verdict:
    burier = Burier(view)
    best, mine = burier.ranked()[0], burier.weigh(view.trump.in_order(chosen.split()[1:]))
    if mine.cards == best.cards:
        return verdicts.agree(Text(_("that burial")), _reasons(burier, best.cards))
    ours, theirs = Counter(mine.cards), Counter(best.cards)
    deeds = (
        Text(_("to bury %(cards)s"), cards=words.named(list(extra.elements()), KITTY_SIZE))
        for extra in (ours - theirs, theirs - ours)
    )
    why = [*_losses(burier, list((ours - theirs).elements()))]
    gained = [suit for suit in _voids(burier, best.cards) if suit not in _voids(burier, mine.cards)]
    if gained:
        line = _("It misses the chance to be rid of %(suits)s, and to ruff them.")
        why.append(Text(line, suits=words.listed(list(map(words.suit, gained)))))
    if points(mine.cards) != points(best.cards):
        why.append(_stake(burier, mine.cards))
    return verdicts.compare(next(deeds), next(deeds), best.score - mine.score, why[:2])


def _advice(
    view: TractorView, option: Weighed, reasons: tuple[Text, ...], badges: tuple[Text, ...] = ()
) -> Advice:
    move = action("bury", option.cards)
    return Advice(move, reasons, label(view, move), option.cards, badges)


def _reasons(burier: Burier, burial: Sequence[Card]) -> tuple[Text, ...]:
    told = []
    if voids := _voids(burier, burial):
        line = _("It leaves no losers in %(suits)s. Trumps to ruff with: %(count)s.")
        suits, trumps = list(map(words.suit, voids)), burier.holding.kept(burial)[TRUMPS]
        told.append(Text(line, suits=words.listed(suits), count=len(trumps)))
    told += list(_losses(burier, burial))[:1] or [Text(_("It keeps every trump, ace and pair."))]
    return (*told, _stake(burier, burial))


def _voids(burier: Burier, burial: Sequence[Card]) -> list[str]:
    """The plain suits whose last losers it buries."""
    holding, kept = burier.holding, burier.holding.kept(burial)
    return [
        suit
        for suit in holding.plain_suits
        if kept[suit] != holding.suits[suit] and not any(map(holding.above.get, kept[suit]))
    ]


def _losses(burier: Burier, buried: Sequence[Card]) -> Iterator[Text]:
    """The gravest first."""
    trump = burier.trump
    if trumps := trump.of_suit(buried, TRUMPS):
        yield Text(_("It gives up %(cards)s from the trumps."), cards=words.named(trumps))
    if aces := [card for card in buried if trump.height(card) == ACE]:
        yield Text(_("It gives up %(cards)s, the top of a suit."), cards=words.named(aces))
    if paired := [card for card in buried if card in burier.holding.paired]:
        yield Text(_("It gives up a pair: %(cards)s."), cards=words.named([paired[0]] * 2))


def _stake(burier: Burier, burial: Sequence[Card]) -> Text:
    if not points(burial):
        return Text(_("No points are buried, so the kitty puts nothing at stake."))
    if trumps := burier.holding.kept(burial)[TRUMPS]:
        line = _("It stakes %(points)s points on the last trick, guarded by %(cards)s.")
        return Text(line, points=points(burial), cards=words.named(trumps[:2]))
    line = _("It stakes %(points)s points on the last trick, with no trump to guard them.")
    return Text(line, points=points(burial))
