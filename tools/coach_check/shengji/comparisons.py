"""Checks of the sentences that rank one option against another."""

from games.core.facts import Claim, Statement
from games.core.moves import Action
from games.shengji.coach.facts import Badge, Estimate, Fact, Judgement, Quote
from tools.coach_check.shengji.position import Position, PositionChecks, is_same_move

MIN_COST = 2
"""A smaller cost is worded as "about as good"."""


def is_first(s: Position) -> bool:
    return s.moves[:1] == [s.move]


def listed_facts(s: Position, move: Action | None) -> dict[Claim, Fact]:
    """Return the facts that the list of options states about a move."""
    reasons = (text for o in s.scene.options if o.action == move for text in o.reasons)
    facts = (text.fact for text in reasons if isinstance(text, Statement))
    return {fact.claim: fact for fact in facts if isinstance(fact, Fact)}


def _is_as_good(s: Position, move: Action | None) -> bool:
    return Estimate.AS_GOOD in listed_facts(s, move)


def _costs_rise(s: Position, f: Fact) -> bool:
    """Return whether no option that is listed earlier is said to cost more."""
    earlier = s.moves[: s.moves.index(s.move)] if s.move in s.moves else []
    costs = (listed_facts(s, move).get(Estimate.COSTS) for move in earlier)
    return not is_first(s) and all(cost.points <= f.points for cost in costs if cost)


def _judges(s: Position, f: Fact, *, same: bool) -> bool:
    """Return whether the verdict names the right two moves, and they are the same or not."""
    named = is_same_move(f.move, s.scene.action) and is_same_move(f.rival_move, s.moves[0])
    return named and is_same_move(f.move, f.rival_move) == same


def _is_worse(s: Position, f: Fact) -> bool:
    return _judges(s, f, same=False) and not _is_as_good(s, s.move)


def _quotes_own(s: Position, f: Fact) -> bool:
    return is_first(s) and bool(f.reason and not f.reason.is_about_rival)


CHECKS: PositionChecks = {
    Badge.RECOMMENDED: lambda s, f: is_first(s),
    Quote.VERSUS: lambda s, f: _quotes_own(s, f) and f.rival_move == s.rival,
    Quote.VERSUS_NEXT: lambda s, f: _quotes_own(s, f) and s.rival,
    Quote.DRAWBACK: _quotes_own,
    Quote.MY_WAY: lambda s, f: not is_first(s) and f.reason.is_about_rival,
    Quote.INSTEAD: lambda s, f: (
        not is_first(s) and f.reason.is_about_rival and is_same_move(f.rival_move, s.rival)
    ),
    # During the deal the next option may be to wait, which is not listed.
    Estimate.CLOSE: lambda s, f: is_first(s) and (s.view.dealing or _is_as_good(s, s.rival)),
    Estimate.ON_THE_WHOLE: lambda s, f: is_first(s) and not _is_as_good(s, s.rival),
    Estimate.AS_GOOD: _costs_rise,
    Estimate.COSTS: lambda s, f: f.points >= MIN_COST and _costs_rise(s, f),
    Judgement.SAME: lambda s, f: _judges(s, f, same=True),
    Judgement.AS_GOOD: lambda s, f: (
        _judges(s, f, same=False) and (s.move not in s.moves or _is_as_good(s, s.move))
    ),
    Judgement.WORSE: _is_worse,
    Judgement.WORSE_CARDS: lambda s, f: _is_worse(s, f) and len(s.cards) == len(s.rival_cards),
}
