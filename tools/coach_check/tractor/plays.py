"""Checks of what only Tractor's coach says during the play."""

from games.shengji.coach.facts import Estimate, Fact
from games.shengji.trumps import TRUMPS
from games.tractor.coach.facts import RolloutFact, TractorEstimate, TractorKnown
from tools.coach_check.shengji.chances import is_possible, may_take
from tools.coach_check.shengji.comparisons import is_first, listed_facts
from tools.coach_check.shengji.kept_cards import keeps_a_trump
from tools.coach_check.shengji.position import PositionChecks, minus, points
from tools.coach_check.tractor.position import TractorPosition

POINTS_TO_WIN = 80


def _needs(s: TractorPosition, f: Fact) -> bool:
    return f.points == POINTS_TO_WIN - s.won_points > 0


def _is_lost(s: TractorPosition, f: Fact) -> bool:
    return s.names_the_move(f) and not s.later and s.is_opponent(s.trick.winner)


def _has_chance(s: TractorPosition, f: Fact) -> bool:
    return s.names_the_move(f) and bool(s.later) and is_possible(s, f.chance, s.cards)


def _stays_behind(s: TractorPosition, f: Fact) -> bool:
    return _has_chance(s, f) and s.trick.winner != s.seat


def _is_within_reach(s: TractorPosition, f: RolloutFact) -> bool:
    """Return whether both totals are at least what is taken, and agree with the wins."""
    if s.won_points >= POINTS_TO_WIN and not f.wins == f.rival_wins == f.layouts * s.attacks:
        return False
    return s.won_points <= min(f.total, f.rival_total) and 0 <= f.rival_wins <= f.wins <= f.layouts


def _is_ahead(s: TractorPosition, *, in_suit: bool) -> bool:
    is_in_suit = s.length(s.cards, s.led_suit) == len(s.cards)
    return s.trick.winner == s.seat and bool(s.later) and is_in_suit == in_suit


CHECKS: PositionChecks = {
    TractorKnown.ATTACKING: lambda s, f: s.attacks and _needs(s, f),
    TractorKnown.DEFENDING: lambda s, f: not s.attacks and _needs(s, f),
    TractorKnown.WON: lambda s, f: s.attacks and s.won_points >= POINTS_TO_WIN,
    TractorKnown.LOST: lambda s, f: not s.attacks and s.won_points >= POINTS_TO_WIN,
    TractorKnown.SHOWN_OUT: lambda s, f: all(s.is_out(*f.seats, suit) for suit in f.suits),
    TractorKnown.PARTNER_TAKES: lambda s, f: (
        s.names_the_move(f)
        and not s.later
        and (s.trick.winner, points(s.trick.cards)) == (s.partner, f.points)
    ),
    TractorKnown.LOSES_POINTS: lambda s, f: _is_lost(s, f) and f.points == points(s.cards) > 0,
    TractorKnown.LOSES_NOTHING: lambda s, f: _is_lost(s, f) and not points(s.cards),
    TractorKnown.SHOWN_OUT_MAY_RUFF: lambda s, f: (
        s.may_ruff(*f.seats, f.suit) and s.is_out(*f.seats, f.suit)
    ),
    TractorKnown.COUNTED_OUT_MAY_RUFF: lambda s, f: (
        s.may_ruff(*f.seats, f.suit) and not s.could_hold(*f.seats, f.suit)
    ),
    TractorEstimate.MAY_BE_OUT: lambda s, f: (
        s.may_ruff(*f.seats, f.suit)
        and not s.has_shown_out(*f.seats, f.suit)
        and s.could_hold(*f.seats, f.suit)
        and f.count == s.length(s.unseen, f.suit)
    ),
    TractorKnown.KEEPS_FOR_KITTY: lambda s, f: (
        keeps_a_trump(s, f) and s.seat == s.state.dealer and f.buried == points(s.state.kitty.cards)
    ),
    TractorEstimate.KEEPS_FOR_KITTY: lambda s, f: (
        keeps_a_trump(s, f) and s.seat != s.state.dealer and 0 < f.buried <= points(s.unseen)
    ),
    TractorEstimate.LEADS_SINGLE: lambda s, f: (
        s.leads and _has_chance(s, f) and f.count == s.above(*s.cards, s.unseen)
    ),
    TractorEstimate.LEADS: lambda s, f: s.leads and _has_chance(s, f),
    TractorEstimate.GOES_AHEAD: lambda s, f: s.goes_ahead and _has_chance(s, f),
    TractorEstimate.ADDS_POINTS: lambda s, f: (
        _stays_behind(s, f) and f.points == points(s.cards) > 0
    ),
    TractorEstimate.RISKS_NOTHING: lambda s, f: _stays_behind(s, f) and not points(s.cards),
    TractorEstimate.LEAD_TO_CASH: lambda s, f: (
        s.trick.winner == s.seat
        and not minus(f.cards, s.kept)
        and not s.above(*f.cards, s.unseen)
        and not s.length(f.cards, TRUMPS)
    ),
    TractorEstimate.PARTNER_LEADS: lambda s, f: (
        s.kept and (s.partner == s.trick.winner or s.partner in s.later)
    ),
    TractorEstimate.WINS_MORE: lambda s, f: _is_within_reach(s, f) and f.wins > f.rival_wins,
    TractorEstimate.BETTER_TOTAL: lambda s, f: (
        _is_within_reach(s, f) and (f.total - f.rival_total) * (1 if s.attacks else -1) > 0
    ),
    TractorEstimate.WEAKER: lambda s, f: (
        not is_first(s) and Estimate.AS_GOOD not in listed_facts(s, s.move)
    ),
    TractorEstimate.SHOULD_TAKE: lambda s, f: _is_ahead(s, in_suit=True),
    TractorEstimate.SHOULD_RUFF: lambda s, f: (
        _is_ahead(s, in_suit=False) and not s.length(s.hand, s.led_suit)
    ),
    TractorEstimate.PARTNER_SHOULD_TAKE: lambda s, f: (
        points(s.cards) and s.trick.winner != s.seat and may_take(s)
    ),
}
