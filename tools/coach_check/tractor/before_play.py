"""Checks of what only Tractor's coach says about declaring and burying."""

from games.cards.deck import JOKERS
from games.shengji.coach.facts import Fact
from games.shengji.trumps import TRUMPS
from games.tractor.coach.facts import TractorEstimate, TractorKnown
from tools.coach_check.shengji.declarations import standing, suit_of
from tools.coach_check.shengji.position import Position, PositionChecks, minus


def _left(s: Position, f: Fact) -> list[str]:
    """Return what is kept of a suit from which the burial takes something."""
    return s.trump.of_suit(s.kept, f.suit) if s.length(s.cards, f.suit) else []


def _is_precious(s: Position, card: str) -> bool:
    return s.trump.suits[card] == TRUMPS or s.is_plain_top(card) or s.hand.count(card) > 1


def _trumps_after_declaring(s: Position) -> int:
    suit = suit_of(s.cards[0])
    return sum(c in JOKERS or c[:-1] == s.trump.level or c[-1] == suit for c in s.hand)


def _seats_from_declarer(s: Position, f: Fact) -> int | None:
    return (s.state.declaration.seat - s.seat) % 4 if standing(s) == f.suit else None


CHECKS: PositionChecks = {
    TractorKnown.ONLY_WINNERS: lambda s, f: (
        sorted(f.cards) == sorted(_left(s, f)) and not any(s.above(c, s.unseen) for c in f.cards)
    ),
    TractorKnown.ONLY_TOP_CARDS: lambda s, f: _left(s, f) and all(map(s.is_plain_top, _left(s, f))),
    TractorKnown.KEEPS_THE_BEST: lambda s, f: not any(_is_precious(s, card) for card in s.cards),
    TractorKnown.BURIES_TRUMPS: lambda s, f: (
        sorted(f.cards) == sorted(s.trump.of_suit(s.cards, TRUMPS))
    ),
    TractorKnown.BURIES_TOP: lambda s, f: (
        not minus(f.cards, s.cards) and all(map(s.is_plain_top, f.cards))
    ),
    TractorKnown.BURIES_PAIR: lambda s, f: s.hand.count(f.cards[0]) == 2 and f.cards[0] in s.cards,
    TractorKnown.TRUMP_COUNT: lambda s, f: f.count == _trumps_after_declaring(s),
    TractorEstimate.DECLARE_FIRST: lambda s, f: s.verb == "declare" and not standing(s),
    TractorEstimate.OPPONENTS_CHOICE: lambda s, f: (
        s.verb == "declare" and _seats_from_declarer(s, f) in (1, 3)
    ),
    TractorEstimate.PARTNERS_CHOICE: lambda s, f: (
        s.verb != "declare" and _seats_from_declarer(s, f) == 2
    ),
}
