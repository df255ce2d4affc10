"""Checks of what is said about the sides, and about the cards that decide them."""

from games.friends.coach.facts import FriendsEstimate, FriendsKnown, FriendsRule
from games.shengji.coach.facts import Fact
from tools.coach_check.friends.position import FriendsPosition
from tools.coach_check.shengji.position import PositionChecks, minus

POINTS_TO_WIN_PER_DECK = 40


def _has_total(s: FriendsPosition, f: Fact) -> bool:
    rules, leads = s.state.rules, (trick.plays[0] for trick in s.state.history)
    failures = sum(1 if lead.seat in s.dealers else -1 for lead in leads if lead.attempted)
    total = max(0, s.won_points + rules.throw_fine * failures)
    return (f.points, f.count) == (total, POINTS_TO_WIN_PER_DECK * rules.deck_count)


def _can_join(s: FriendsPosition) -> bool:
    return s.seat not in s.dealers and not s.open.isdisjoint(s.hand)


def _is_in_doubt(s: FriendsPosition, f: Fact) -> bool:
    is_undecided = not {*f.seats, s.seat} <= set(s.dealers)
    return bool(s.open) and is_undecided and s.seat not in f.seats and 0 < f.chance <= 1


def _leads_to_a_call(s: FriendsPosition, suit: str) -> bool:
    return s.leads and suit == s.led_suit and bool(s.length(s.open, suit))


CHECKS: PositionChecks = {
    FriendsKnown.DEALER: lambda s, f: s.seat == s.state.dealer,
    FriendsKnown.FRIEND: lambda s, f: s.seat in s.dealers[1:],
    FriendsKnown.ATTACKER: lambda s, f: s.seat not in s.dealers and not s.open,
    FriendsKnown.CANNOT_JOIN: lambda s, f: s.seat not in s.dealers and s.open.isdisjoint(s.hand),
    FriendsKnown.HOLDS_CALLED: lambda s, f: set(f.cards) <= s.open and not minus(f.cards, s.hand),
    FriendsKnown.TOTAL: lambda s, f: _has_total(s, f) and not s.open and f.points < f.count,
    FriendsKnown.ENOUGH: lambda s, f: _has_total(s, f) and not s.open and f.points >= f.count,
    FriendsKnown.OPEN_TOTAL: lambda s, f: _has_total(s, f) and s.open,
    FriendsKnown.JOINS: lambda s, f: (
        "joins" in s.answers(s.cards) and f.cards[0] in s.open & set(s.cards)
    ),
    FriendsKnown.SPENDS_CALL: lambda s, f: "spends" in s.answers(s.cards),
    FriendsKnown.STAYS_OUT: lambda s, f: "joins" in s.answers(s.rival_cards) - s.answers(s.cards),
    FriendsKnown.SAVES_CALL: lambda s, f: "spends" in s.answers(s.rival_cards) - s.answers(s.cards),
    FriendsKnown.PLAYS_EARLY_COPY: lambda s, f: (
        set(f.cards) <= s.open & set(s.cards) and not s.answers(s.cards)
    ),
    FriendsKnown.KEEPS_CALLED: lambda s, f: s.saves(f.cards) and set(f.cards) <= s.open,
    FriendsEstimate.LIKELY_FRIEND: lambda s, f: _is_in_doubt(s, f) and f.seats[0] not in s.dealers,
    FriendsEstimate.SAME_SIDE: lambda s, f: _is_in_doubt(s, f) and f.seats == (s.trick.winner,),
    FriendsEstimate.WOULD_JOIN: lambda s, f: _can_join(s),
    FriendsEstimate.WOULD_STAY: lambda s, f: _can_join(s),
    FriendsEstimate.SEEKS_FRIEND: lambda s, f: _leads_to_a_call(s, f.suit),
    FriendsEstimate.AVOIDS_CALL: lambda s, f: s.later and not s.open.isdisjoint(s.unseen),
    FriendsRule.SEEK_FRIEND: lambda s, f: s.seat in s.dealers and _leads_to_a_call(s, s.led_suit),
    FriendsRule.JOIN: lambda s, f: s.goes_ahead and "joins" in s.answers(s.cards),
}
