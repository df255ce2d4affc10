"""Reasons about what a play leaves in the hand, compared with another play."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from games.cards.deck import Card
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.trumps import TRUMPS, points
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.bots.expert.weights import Factor, ScoredOption

MIN_DIFFERENCE_POINTS = 0.3
"""A smaller difference is not worth a sentence."""


@dataclass(frozen=True)
class Contrast:
    """Two plays, of which one does better in some factor."""

    evaluator: PlayEvaluator
    better: tuple[Card, ...]
    worse: tuple[Card, ...]
    is_about_better: bool
    """This says whether the sentence is about the better play or the worse."""

    @property
    def saved(self) -> list[Card]:
        """Return the cards that only the worse play spends."""
        return list((Counter(self.worse) - Counter(self.better)).elements())

    def sentence(
        self, if_better: str, if_worse: str, cards: list[Card], **names: Text | int
    ) -> Text:
        return Text(
            if_better if self.is_about_better else if_worse, cards=words.named(cards), **names
        )


def main_difference(
    evaluator: PlayEvaluator, option: ScoredOption, rival: ScoredOption
) -> Iterator[Text]:
    """Yield at most one sentence, on the factor in which the option most differs from its rival."""
    is_about_better = option.score >= rival.score
    better, worse = (option, rival) if is_about_better else (rival, option)
    margins = {factor: better.factors[factor] - worse.factors[factor] for factor in _EXPLAINERS}
    contrast = Contrast(evaluator, better.cards, worse.cards, is_about_better)
    for factor in sorted(margins, key=margins.__getitem__, reverse=True):
        if margins[factor] >= MIN_DIFFERENCE_POINTS and (sentence := _EXPLAINERS[factor](contrast)):
            yield sentence
            return


def _plain(contrast: Contrast) -> Text | None:
    analysis = contrast.evaluator.analysis
    saved = [card for card in contrast.saved if analysis.trump.suits[card] != TRUMPS]
    if winners := [card for card in saved if not analysis.above[card]]:
        return contrast.sentence(
            _("It keeps %(cards)s, which nothing unseen beats in its suit."),
            _("It spends %(cards)s, which could win a later trick."),
            winners[:1],
        )
    if points(saved) and not _broken(contrast, saved):
        return contrast.sentence(
            _("It keeps %(cards)s for a safer trick."),
            _("It spends %(cards)s, whose points could go to a safer trick."),
            [card for card in saved if points([card])],
        )
    return _broken(contrast, saved) or _higher(contrast, saved)


def _trumps(contrast: Contrast) -> Text | None:
    analysis = contrast.evaluator.analysis
    saved = analysis.trump.of_suit(contrast.saved, TRUMPS)
    better, worse = (len(analysis.kept(play)[TRUMPS]) for play in (contrast.better, contrast.worse))
    if better <= worse:
        return _broken(contrast, saved) or _higher(contrast, saved)
    return _broken(contrast, saved) or contrast.sentence(
        _("It keeps %(cards)s. Trumps left in the hand: %(count)s."),
        _("It spends %(cards)s. Trumps left in the hand: %(count)s."),
        saved,
        count=better if contrast.is_about_better else worse,
    )


def _broken(contrast: Contrast, saved: list[Card]) -> Text | None:
    for card in saved:
        if card in contrast.evaluator.analysis.paired and card not in contrast.better:
            is_whole = contrast.worse.count(card) == 2
            return contrast.sentence(
                _("It keeps %(cards)s together."),
                _("It spends %(cards)s.") if is_whole else _("It breaks up %(cards)s."),
                [card, card],
            )
    return None


def _higher(contrast: Contrast, saved: list[Card]) -> Text | None:
    above = contrast.evaluator.analysis.above
    if not saved:
        return None
    card = min(saved, key=above.__getitem__)
    return contrast.sentence(
        _("It keeps %(cards)s. Unseen cards above that: %(count)s."),
        _("It spends %(cards)s. Unseen cards above that: %(count)s."),
        [card],
        count=above[card],
    )


def _void(contrast: Contrast) -> Text | None:
    analysis = contrast.evaluator.analysis
    better, worse = analysis.kept(contrast.better), analysis.kept(contrast.worse)
    shorter = [suit for suit in analysis.plain_suits if len(better[suit]) < len(worse[suit])]
    if not (shorter and better[TRUMPS]):
        return None
    suit = min(shorter, key=lambda suit: len(better[suit]))
    if not contrast.is_about_better:
        line = _("It brings the hand no nearer to ruffing %(suit)s.")
        return None if worse[suit] != analysis.suits[suit] else Text(line, suit=words.suit(suit))
    if better[suit]:
        line = _("It shortens %(suit)s to %(count)s, nearer to a ruff.")
    else:
        line = _("It leaves no %(suit)s, so the next lead of them can be ruffed.")
    return Text(line, suit=words.suit(suit), count=len(better[suit]))


def _lead(contrast: Contrast) -> Text | None:
    evaluator, analysis = contrast.evaluator, contrast.evaluator.analysis
    kept = analysis.kept(contrast.better)
    winners = [card for s in analysis.plain_suits for card in kept[s] if not analysis.above[card]]
    if (
        not winners
        or evaluator.chances(contrast.better).mine <= evaluator.chances(contrast.worse).mine
    ):
        return None
    return contrast.sentence(
        _("Having the next lead would let %(cards)s be cashed."),
        _("It is less likely to win the next lead, which %(cards)s is waiting for."),
        winners[:1],
    )


def _kitty(contrast: Contrast) -> Text | None:
    saved = contrast.evaluator.trump.of_suit(contrast.saved, TRUMPS)
    if not saved:
        return None
    is_known = bool(contrast.evaluator.view.kitty)
    stake = _("%(points)s points") if is_known else _("perhaps %(points)s points")
    return contrast.sentence(
        _("It keeps %(cards)s for the last trick, which decides %(stake)s in the kitty."),
        _("It spends %(cards)s before the last trick, which decides %(stake)s in the kitty."),
        saved[:1],
        stake=Text(stake, points=round(contrast.evaluator.buried)),
    )


_EXPLAINERS: dict[Factor, Callable[[Contrast], Text | None]] = {
    Factor.PLAIN: _plain,
    Factor.TRUMPS: _trumps,
    Factor.VOID: _void,
    Factor.LEAD: _lead,
    Factor.KITTY: _kitty,
}
