"""Checks that a beginner's or an intermediate's move follows the rule that is given for it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from statistics import fmean

from games.cards.deck import Card
from games.shengji.coach.facts import RuleOfThumb
from games.shengji.trumps import TRUMPS
from tools.coach_check.shengji.declarations import showable, standing
from tools.coach_check.shengji.position import Position, PositionChecks, points

MAX_FOLLOWS = 2000
"""A long lead has too many follows to try them all."""


def _winning_follows(s: Position) -> Iterator[tuple[Card, ...]]:
    pool = s.trump.of_suit(s.hand, s.led_suit) or s.trump.of_suit(s.hand, TRUMPS)
    follows = islice(combinations(pool, len(s.cards)), MAX_FOLLOWS)
    return (play for play in follows if s.state.trick.is_beaten_by(play, s.trump))


def _height(s: Position, cards: Sequence[Card]) -> float:
    return fmean(map(s.trump.height, cards))


def _is_lowest(s: Position, among: Sequence[Card]) -> bool:
    return s.trump.height(s.cards[0]) == min(map(s.trump.height, among))


def _buries_in_order(s: Position) -> bool:
    def order(card: Card) -> tuple[bool, bool]:
        return s.trump.suits[card] == TRUMPS, points([card]) > 0

    return s.verb == "bury" and max(map(order, s.cards)) <= min(map(order, s.kept))


CHECKS: PositionChecks = {
    RuleOfThumb.DECLARE_AT_ONCE: lambda s, f: s.verb == "declare" and not standing(s),
    RuleOfThumb.PASS: lambda s, f: s.verb == "pass" and standing(s),
    RuleOfThumb.BURY_LOW: lambda s, f: _buries_in_order(s),
    RuleOfThumb.LEAD_ACE: lambda s, f: s.leads and all(map(s.is_plain_top, s.cards)),
    RuleOfThumb.LEAD_PAIR: lambda s, f: (
        s.leads
        and s.cards == s.cards[:1] * 2
        and _is_lowest(s, [card for card in s.hand if s.hand.count(card) > 1])
    ),
    RuleOfThumb.LEAD_LOWEST: lambda s, f: s.leads and len(s.cards) == 1 and _is_lowest(s, s.hand),
    RuleOfThumb.FEED_PARTNER: lambda s, f: not s.leads and not s.is_opponent(s.state.trick.winner),
    RuleOfThumb.WIN_CHEAPLY: lambda s, f: (
        s.goes_ahead and all(_height(s, s.cards) <= _height(s, p) for p in _winning_follows(s))
    ),
    RuleOfThumb.FOLLOW_LOWEST: lambda s, f: not s.leads and not any(_winning_follows(s)),
    RuleOfThumb.TOO_SHORT: lambda s, f: s.verb == "pass" and showable(s),
    RuleOfThumb.BURY_WEAK: lambda s, f: (
        s.verb == "bury" and _height(s, s.cards) < _height(s, s.kept)
    ),
}
