"""What a play leaves in the hand, told by the factor in which it differs most from another."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from games.cards.deck import Card
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji.trumps import TRUMPS, points
from games.tractor import words
from games.tractor.bots.expert import Expert
from games.tractor.bots.weights import Factor, Weighed

NOTABLE = 0.3
"""A difference of fewer points is not worth a sentence."""


@dataclass(frozen=True)
class Contrast:
    """Two plays, of which one does better in some factor."""

    expert: Expert
    better: tuple[Card, ...]
    worse: tuple[Card, ...]
    praises: bool
    """Whether the sentence is about the better play."""

    @property
    def saved(self) -> list[Card]:
        """What only the worse play spends."""
        return list((Counter(self.worse) - Counter(self.better)).elements())

    def say(self, praise: str, blame: str, cards: list[Card], **names: Text | int) -> Text:
        return Text(praise if self.praises else blame, cards=words.named(cards), **names)


def contrast(expert: Expert, option: Weighed, rival: Weighed) -> Iterator[Text]:
    """For the higher-scoring of the two, its merit; for the other, its fault. One at most."""
    praises = option.score >= rival.score
    better, worse = (option, rival) if praises else (rival, option)
    edges = {factor: better.factors[factor] - worse.factors[factor] for factor in _TELLERS}
    case = Contrast(expert, better.cards, worse.cards, praises)
    for factor in sorted(edges, key=edges.__getitem__, reverse=True):
        if edges[factor] >= NOTABLE and (told := _TELLERS[factor](case)):
            yield told
            return


def _plain(case: Contrast) -> Text | None:
    holding = case.expert.holding
    saved = [card for card in case.saved if holding.trump.suits[card] != TRUMPS]
    if winners := [card for card in saved if not holding.above[card]]:
        return case.say(
            _("It keeps %(cards)s, which nothing unseen beats in its suit."),
            _("It spends %(cards)s, which could win a later trick."),
            winners[:1],
        )
    if points(saved) and not _broken(case, saved):
        return case.say(
            _("It keeps %(cards)s for a safer trick."),
            _("It spends %(cards)s, whose points could go to a safer trick."),
            [card for card in saved if points([card])],
        )
    return _broken(case, saved) or _higher(case, saved)


def _trumps(case: Contrast) -> Text | None:
    holding = case.expert.holding
    saved = holding.trump.of_suit(case.saved, TRUMPS)
    better, worse = (len(holding.kept(play)[TRUMPS]) for play in (case.better, case.worse))
    if better <= worse:
        return _broken(case, saved) or _higher(case, saved)
    return _broken(case, saved) or case.say(
        _("It keeps %(cards)s. Trumps left in the hand: %(count)s."),
        _("It spends %(cards)s. Trumps left in the hand: %(count)s."),
        saved,
        count=better if case.praises else worse,
    )


def _broken(case: Contrast, saved: list[Card]) -> Text | None:
    for card in saved:
        if card in case.expert.holding.paired and card not in case.better:
            is_whole = case.worse.count(card) == 2
            return case.say(
                _("It keeps %(cards)s together."),
                _("It spends %(cards)s.") if is_whole else _("It breaks up %(cards)s."),
                [card, card],
            )
    return None


def _higher(case: Contrast, saved: list[Card]) -> Text | None:
    above = case.expert.holding.above
    if not saved:
        return None
    card = min(saved, key=above.__getitem__)
    return case.say(
        _("It keeps %(cards)s. Unseen cards above that: %(count)s."),
        _("It spends %(cards)s. Unseen cards above that: %(count)s."),
        [card],
        count=above[card],
    )


def _void(case: Contrast) -> Text | None:
    holding = case.expert.holding
    better, worse = holding.kept(case.better), holding.kept(case.worse)
    shorter = [suit for suit in holding.plain_suits if len(better[suit]) < len(worse[suit])]
    if not (shorter and better[TRUMPS]):
        return None
    suit = min(shorter, key=lambda suit: len(better[suit]))
    if not case.praises:
        line = _("It brings the hand no nearer to ruffing %(suit)s.")
        return None if worse[suit] != holding.suits[suit] else Text(line, suit=words.suit(suit))
    if better[suit]:
        line = _("It shortens %(suit)s to %(count)s, nearer to a ruff.")
    else:
        line = _("It leaves no %(suit)s, so the next lead of them can be ruffed.")
    return Text(line, suit=words.suit(suit), count=len(better[suit]))


def _lead(case: Contrast) -> Text | None:
    expert, holding = case.expert, case.expert.holding
    kept = holding.kept(case.better)
    winners = [card for s in holding.plain_suits for card in kept[s] if not holding.above[card]]
    if not winners or expert.outlook(case.better).mine <= expert.outlook(case.worse).mine:
        return None
    return case.say(
        _("Having the next lead would let %(cards)s be cashed."),
        _("It is less likely to win the next lead, which %(cards)s is waiting for."),
        winners[:1],
    )


def _kitty(case: Contrast) -> Text | None:
    saved = case.expert.trump.of_suit(case.saved, TRUMPS)
    if not saved:
        return None
    is_known = bool(case.expert.view.kitty)
    stake = _("%(points)s points") if is_known else _("perhaps %(points)s points")
    return case.say(
        _("It keeps %(cards)s for the last trick, which decides %(stake)s in the kitty."),
        _("It spends %(cards)s before the last trick, which decides %(stake)s in the kitty."),
        saved[:1],
        stake=Text(stake, points=round(case.expert.buried)),
    )


_TELLERS: dict[Factor, Callable[[Contrast], Text | None]] = {
    Factor.PLAIN: _plain,
    Factor.TRUMPS: _trumps,
    Factor.VOID: _void,
    Factor.LEAD: _lead,
    Factor.KITTY: _kitty,
}
