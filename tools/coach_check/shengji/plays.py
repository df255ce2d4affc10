"""Checks of what is said about the trick, and of a play's badges."""

from itertools import islice

from games.shengji import following
from games.shengji.coach.facts import Badge, Estimate, Fact, Known
from games.shengji.state import Phase
from games.shengji.trumps import TRUMPS
from tools.coach_check.shengji.chances import is_possible, may_lose, may_take
from tools.coach_check.shengji.position import Position, PositionChecks, points


def _counts_trumps(s: Position, f: Fact) -> bool:
    return (f.count, f.unseen) == (s.length(s.hand, TRUMPS), s.length(s.unseen, TRUMPS))


def _draws(s: Position) -> bool:
    could_hold = any(TRUMPS in s.possible_suits(seat) for seat in s.later if not s.is_partner(seat))
    return s.leads and s.led_suit == TRUMPS and could_hold


def _is_forced(s: Position, f: Fact) -> bool:
    if s.leads:
        return list(f.cards) == s.hand == s.cards
    legal = islice(following.legal(s.hand, s.view.duty), 2)
    return s.names_the_move(f) and [sorted(play) for play in legal] == [sorted(f.cards)]


def _gives_more(s: Position, f: Fact) -> bool:
    return f.points == points(s.cards) > points(s.rival_cards)


def _ruffs(s: Position) -> bool:
    return s.led_suit != TRUMPS and s.length(s.cards, TRUMPS) == len(s.cards)


CHECKS: PositionChecks = {
    Known.TRUMPS: _counts_trumps,
    Known.FINAL_POINTS: lambda s, f: (
        s.state.phase is Phase.OVER
        and (f.points, f.buried) == (s.won_points, points(s.state.kitty.cards))
    ),
    Known.FORCED: _is_forced,
    Known.TOP_LEAD: lambda s, f: s.names_the_move(f) and s.is_unbeatable,
    Known.SAFE_THROW: lambda s, f: s.names_the_move(f) and s.is_unbeatable and s.is_throw(s.cards),
    Known.TAKES: lambda s, f: (
        s.names_the_move(f) and s.goes_ahead and not s.later and f.points == points(s.trick.cards)
    ),
    Known.BANKS_POINTS: lambda s, f: (
        _gives_more(s, f) and not s.later and s.is_partner(s.trick.winner)
    ),
    Known.DRAWS: lambda s, f: _counts_trumps(s, f) and _draws(s),
    Known.CANNOT_FAIL: lambda s, f: (
        (s.is_unbeatable or not s.is_throw(s.cards))
        and s.is_throw(s.rival_cards)
        and s.is_beatable(s.rival_cards, [s.unseen])
    ),
    Estimate.CHANCE: lambda s, f: s.later and is_possible(s, f.chance, s.cards),
    Estimate.THROW_STANDS: lambda s, f: (
        s.is_throw(s.cards) and s.is_beatable(s.cards, [s.unseen]) and 0 <= f.chance <= 1
    ),
    Estimate.BETTER_CHANCE: lambda s, f: (
        f.chance > f.otherwise
        and is_possible(s, f.chance, s.cards)
        and is_possible(s, f.otherwise, s.rival_cards)
    ),
    Estimate.LONGER_LEAD: lambda s, f: (
        s.leads and len(s.cards) > len(s.rival_cards) and may_take(s)
    ),
    Estimate.SHORTER_LEAD: lambda s, f: (
        s.leads and len(s.cards) < len(s.rival_cards) and may_lose(s, s.rival_cards)
    ),
    Estimate.GIVES_POINTS: lambda s, f: _gives_more(s, f) and may_take(s),
    Estimate.SHEDS_POINTS: lambda s, f: _gives_more(s, f) and may_lose(s, s.cards),
    Estimate.NEXT_LEAD: lambda s, f: s.trick.winner == s.seat and s.kept,
    Badge.SAFE_THROW: lambda s, f: s.is_unbeatable and s.is_throw(s.cards),
    Badge.DRAWS: lambda s, f: _draws(s),
    Badge.RUFFS: lambda s, f: s.goes_ahead and _ruffs(s),
    Badge.GOES_AHEAD: lambda s, f: s.goes_ahead and not _ruffs(s),
    Badge.POINTS: lambda s, f: f.points == points(s.cards) > 0,
}
