"""Checks of what a move is said to keep, where its rival does not."""

from games.shengji.coach.facts import Fact, Known
from games.shengji.trumps import TRUMPS
from tools.coach_check.shengji.position import Position, PositionChecks, points


def keeps_a_trump(s: Position, f: Fact) -> bool:
    return s.saves(f.cards) and s.length(f.cards, TRUMPS) == len(f.cards)


def _keeps_a_set(s: Position, f: Fact) -> bool:
    return s.saves(f.cards) and len(f.cards) > 1 == len(set(f.cards))


def _keeps_below(s: Position, f: Fact, above: int, *, is_trump: bool) -> bool:
    is_counted = s.above(f.cards[0], s.unseen) == above
    return s.saves(f.cards) and is_counted and bool(s.length(f.cards, TRUMPS)) == is_trump


def _shortens(s: Position, f: Fact, left: int) -> bool:
    return f.suit != TRUMPS and s.length(s.kept, f.suit) == left < s.length(s.hand, f.suit)


CHECKS: PositionChecks = {
    Known.KEEPS_POINTS: lambda s, f: (
        s.saves(f.cards)
        and points(f.cards) == f.points > 0
        and points(s.cards) < points(s.rival_cards)
    ),
    Known.KEEPS_TOP: lambda s, f: _keeps_below(s, f, 0, is_trump=False),
    Known.KEEPS_HIGH: lambda s, f: _keeps_below(s, f, f.count, is_trump=False),
    Known.KEEPS_TOP_TRUMP: lambda s, f: _keeps_below(s, f, 0, is_trump=True),
    Known.KEEPS_HIGH_TRUMP: lambda s, f: _keeps_below(s, f, f.count, is_trump=True),
    Known.KEEPS_SET: lambda s, f: _keeps_a_set(s, f) and f.cards[0] not in s.rival_kept,
    Known.KEEPS_TOGETHER: lambda s, f: _keeps_a_set(s, f) and f.cards[0] in s.rival_kept,
    Known.KEEPS_TRUMPS: lambda s, f: (
        keeps_a_trump(s, f) and f.count == s.length(s.kept, TRUMPS) > s.length(s.rival_kept, TRUMPS)
    ),
    Known.KEEPS_FOR_LAST: keeps_a_trump,
    Known.EMPTIES: lambda s, f: _shortens(s, f, 0) and s.length(s.kept, TRUMPS) == f.count,
    Known.SHORTENS: lambda s, f: (
        _shortens(s, f, f.count)
        and f.count < s.length(s.rival_kept, f.suit)
        and s.length(s.kept, TRUMPS)
    ),
}
