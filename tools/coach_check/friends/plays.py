"""Checks of what only Finding Friends' coach says about the trick, and of its rules of thumb."""

from games.friends.coach.facts import FriendsEstimate, FriendsKnown, FriendsRule
from games.shengji import units
from games.shengji.coach.facts import Fact
from games.shengji.trumps import TRUMPS
from tools.coach_check.friends.position import FriendsPosition
from tools.coach_check.shengji.declarations import showable, suit_of
from tools.coach_check.shengji.position import PositionChecks, points


def _is_largest_set(s: FriendsPosition) -> bool:
    """Return whether no plain unit is larger, leaving out those that hold a called card."""
    found = (unit for suit in s.trump.grouped(s.hand) for unit in units.split(suit, s.trump))
    plain = (u for u in found if not s.length(u, TRUMPS) and s.open.isdisjoint(u))
    is_set = len(s.cards) > 1 and not s.is_throw(s.cards) and s.led_suit != TRUMPS
    return is_set and all(len(unit) <= len(s.cards) for unit in plain)


def _spares_the_best(s: FriendsPosition) -> bool:
    """Return whether no lower card of a played suit is kept that is plainly needed less."""
    spare = [c for c in s.kept if s.hand.count(c) == 1 and not points([c]) and c not in s.open]
    return len(s.cards) > 1 or not s.below(s.cards[0], spare)


def _goes_to(s: FriendsPosition, f: Fact) -> bool:
    return not s.later and (s.trick.winner, points(s.trick.cards)) == (*f.seats, f.points)


CHECKS: PositionChecks = {
    FriendsKnown.SHOWN_OUT: lambda s, f: all(s.is_out(seat, f.suit) for seat in f.seats),
    FriendsKnown.MAY_RUFF: lambda s, f: all(
        s.is_out(seat, f.suit) and s.may_ruff(seat, f.suit) for seat in f.seats
    ),
    FriendsKnown.GOES_AHEAD: lambda s, f: s.goes_ahead and s.later,
    FriendsKnown.GOES_TO: lambda s, f: _goes_to(s, f) and not s.is_partner(*f.seats),
    FriendsKnown.GOES_TO_PARTNER: lambda s, f: _goes_to(s, f) and s.is_partner(*f.seats),
    FriendsEstimate.CASHES: lambda s, f: s.leads and s.names_the_move(f) and s.led_suit != TRUMPS,
    FriendsEstimate.CASHES_TRUMPS: lambda s, f: (
        s.leads
        and s.names_the_move(f)
        and s.led_suit == TRUMPS
        and len(set(s.cards)) < len(s.cards)
    ),
    FriendsEstimate.SAVES_WINNERS: lambda s, f: s.kept and s.saves(s.kept),
    FriendsRule.CASH: lambda s, f: s.leads and s.led_suit != TRUMPS and not s.is_throw(s.cards),
    FriendsRule.LEAD_SET: lambda s, f: s.leads and _is_largest_set(s),
    FriendsRule.LEAD_LOW: lambda s, f: s.leads and len(s.cards) == 1 and _spares_the_best(s),
    FriendsRule.GO_AHEAD: lambda s, f: s.goes_ahead,
    FriendsRule.PLAY_LOW: lambda s, f: not s.leads and _spares_the_best(s),
    FriendsRule.LONG_ENOUGH: lambda s, f: (
        s.verb == "declare" and suit_of(s.cards[0]) in showable(s)
    ),
}
