"""Checks of what is said about burying."""

from games.shengji.coach.facts import Estimate, Fact, Known
from games.shengji.trumps import TRUMPS
from tools.coach_check.shengji.position import Position, PositionChecks, points


def must_bury(s: Position, f: Fact) -> bool:
    return s.is_burying and s.seat == s.state.dealer and f.count == s.state.rules.kitty_size


CHECKS: PositionChecks = {
    Known.TO_BURY: must_bury,
    Known.DEALER_BURIES: lambda s, f: (
        s.is_burying and s.seat != s.state.dealer and f.count == s.state.rules.kitty_size
    ),
    Known.NOTHING_BURIED: lambda s, f: s.verb == "bury" and not points(s.cards),
    Known.STAKE: lambda s, f: (f.points, f.count) == (points(s.cards), s.length(s.kept, TRUMPS)),
    Known.UNGUARDED: lambda s, f: f.points == points(s.cards) and not s.length(s.kept, TRUMPS),
    Known.BURIES_FEWER: lambda s, f: points(s.rival_cards) - points(s.cards) == f.points > 0,
    Estimate.BURIES_MORE: lambda s, f: points(s.cards) - points(s.rival_cards) == f.points > 0,
}
