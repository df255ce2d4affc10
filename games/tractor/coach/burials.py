"""The coach on burying."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.cards.deck import Card
from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.coach import verdicts
from games.shengji.coach.labels import RECOMMENDED, label
from games.shengji.state import action
from games.shengji.trumps import ACE, TRUMPS, points
from games.tractor.bots.expert.burying import BurialEvaluator
from games.tractor.bots.expert.weights import ScoredOption
from games.tractor.rules import KITTY_SIZE
from games.tractor.view import TractorView

MAX_OPTIONS = 3


def advise(view: TractorView) -> list[Advice]:
    """Return the best burial, then the best that differ in their voids or in burying points."""
    evaluator, kinds = BurialEvaluator(view), dict[object, ScoredOption]()
    for option in evaluator.ranked():
        kinds.setdefault((*_voids(evaluator, option.cards), points(option.cards) > 0), option)
    best, *others = list(kinds.values())[:MAX_OPTIONS]
    return [
        _advice(view, best, _reasons(evaluator, best.cards), (RECOMMENDED,)),
        *(
            _advice(
                view,
                o,
                (*_reasons(evaluator, o.cards), verdicts.cost_sentence(best.score - o.score)),
            )
            for o in others
        ),
    ]


def assess(view: TractorView, chosen: Action) -> Verdict:
    evaluator = BurialEvaluator(view)
    best, mine = evaluator.ranked()[0], evaluator.score(view.trump.in_order(chosen.split()[1:]))
    if mine.cards == best.cards:
        return verdicts.agree(Text(_("that burial")), _reasons(evaluator, best.cards))
    ours, theirs = Counter(mine.cards), Counter(best.cards)
    descriptions = (
        Text(_("to bury %(cards)s"), cards=words.named(list(extra.elements()), KITTY_SIZE))
        for extra in (ours - theirs, theirs - ours)
    )
    why = [*_losses(evaluator, list((ours - theirs).elements()))]
    gained = [
        suit for suit in _voids(evaluator, best.cards) if suit not in _voids(evaluator, mine.cards)
    ]
    if gained:
        line = _("It misses the chance to be rid of %(suits)s, and to ruff them.")
        why.append(Text(line, suits=words.listed(list(map(words.suit, gained)))))
    if points(mine.cards) != points(best.cards):
        why.append(_stake(evaluator, mine.cards))
    return verdicts.compare(
        next(descriptions), next(descriptions), best.score - mine.score, why[:2]
    )


def _advice(
    view: TractorView,
    option: ScoredOption,
    reasons: tuple[Text, ...],
    badges: tuple[Text, ...] = (),
) -> Advice:
    move = action("bury", option.cards)
    return Advice(move, reasons, label(view, move), option.cards, badges)


def _reasons(evaluator: BurialEvaluator, burial: Sequence[Card]) -> tuple[Text, ...]:
    sentences = []
    if voids := _voids(evaluator, burial):
        line = _("It leaves no losers in %(suits)s. Trumps to ruff with: %(count)s.")
        suits, trumps = list(map(words.suit, voids)), evaluator.analysis.kept(burial)[TRUMPS]
        sentences.append(Text(line, suits=words.listed(suits), count=len(trumps)))
    sentences += list(_losses(evaluator, burial))[:1] or [
        Text(_("It keeps every trump, ace and pair."))
    ]
    return (*sentences, _stake(evaluator, burial))


def _voids(evaluator: BurialEvaluator, burial: Sequence[Card]) -> list[str]:
    """Return the plain suits whose last losers are buried."""
    analysis, kept = evaluator.analysis, evaluator.analysis.kept(burial)
    return [
        suit
        for suit in analysis.plain_suits
        if kept[suit] != analysis.suits[suit] and not any(map(analysis.above.get, kept[suit]))
    ]


def _losses(evaluator: BurialEvaluator, buried: Sequence[Card]) -> Iterator[Text]:
    """Yield a sentence for each kind of good card that is buried, the most costly first."""
    trump = evaluator.trump
    if trumps := trump.of_suit(buried, TRUMPS):
        yield Text(_("It gives up %(cards)s from the trumps."), cards=words.named(trumps))
    if aces := [card for card in buried if trump.height(card) == ACE]:
        yield Text(_("It gives up %(cards)s, the top of a suit."), cards=words.named(aces))
    if paired := [card for card in buried if card in evaluator.analysis.paired]:
        yield Text(_("It gives up a pair: %(cards)s."), cards=words.named([paired[0]] * 2))


def _stake(evaluator: BurialEvaluator, burial: Sequence[Card]) -> Text:
    if not points(burial):
        return Text(_("No points are buried, so the kitty puts nothing at stake."))
    if trumps := evaluator.analysis.kept(burial)[TRUMPS]:
        line = _("It stakes %(points)s points on the last trick, guarded by %(cards)s.")
        return Text(line, points=points(burial), cards=words.named(trumps[:2]))
    line = _("It stakes %(points)s points on the last trick, with no trump to guard them.")
    return Text(line, points=points(burial))
