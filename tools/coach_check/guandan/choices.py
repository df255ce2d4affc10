"""The checks of badges, of verdicts, and of the reasons that the weaker bots give."""

from games.cards.deck import RANK
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.readings import Reading
from tools.coach_check.guandan.groups import is_spare_gift, is_split
from tools.coach_check.guandan.position import Check, Position, both, is_move, reading

CLOSE_TO_OUT = 6


def _ordinary_answers(p: Position) -> list[Reading]:
    return [each for each in p.readings(p.hand, p.top) if not each.is_bomb]


def _is_end(p: Position, fact: Fact, is_top_end: bool) -> bool:
    """Return whether no answer but a bomb lies beyond this one, and another lies short of it."""
    play, answers = reading(fact.play), _ordinary_answers(p)
    has_higher = any(p.beats(each, play) for each in answers)
    has_lower = any(p.beats(play, each) for each in answers)
    is_end = (has_lower, has_higher) == (is_top_end, not is_top_end)
    return p.top is not None and not play.is_bomb and is_end


def _names_both_moves(p: Position, fact: Fact) -> bool:
    return is_move(fact.play, p.scene.action) and is_move(fact.other, p.scene.rival)


def _is_same(fact: Fact) -> bool:
    return (fact.play and fact.play.reading) == (fact.other and fact.other.reading)


def _misses_going_out(p: Position, fact: Fact) -> bool:
    sizes = [play.reading.size if play else 0 for play in (fact.play, fact.other)]
    return sizes[0] < sizes[1] == len(p.hand)


def _names_both_gifts(p: Position, fact: Fact) -> bool:
    given, best = ((move or "").split()[-1:] for move in (p.scene.action, p.scene.rival))
    return given == [fact.card] and best == [fact.other_card]


def _has_lowest(p: Position, fact: Fact) -> bool:
    lowest = RANK[min(p.hand, key=p.power)]
    return fact.play is not None and any(RANK[card] == lowest for card in fact.play.cards)


def _is_urgent(p: Position, fact: Fact) -> bool:
    is_short = p.maker is not None and 0 < len(p.hands[p.maker]) <= CLOSE_TO_OUT
    return is_split(p, fact.plan) and (is_short or len(fact.plan) <= 2)


def _is_costliest(p: Position, fact: Fact) -> bool:
    """Return whether the lead is a group of the plan that beats none of the others."""
    beats_one = any(p.beats(reading(fact.play), each.reading) for each in fact.plan)
    return not p.top and is_split(p, fact.plan) and fact.play in fact.plan and not beats_one


_OF_AN_OPTION: dict[Known | Estimate, Check] = {
    Known.SMALLEST: lambda p, f: _is_end(p, f, is_top_end=False),
    Known.LARGEST: lambda p, f: _is_end(p, f, is_top_end=True),
    Known.BOMB: lambda p, f: reading(f.play).is_bomb,
    Known.PASS: lambda p, f: not f.play,
    Known.EMPTIES_HAND: lambda p, f: reading(f.play).size == len(p.hand),
    Known.PARTNER_WINNING: lambda p, f: p.maker == p.partner,
    Known.ONLY_BOMB_WINS: lambda p, f: reading(f.play).is_bomb and not _ordinary_answers(p),
    Estimate.HASTY_BOMB: lambda p, f: reading(f.play).is_bomb and _ordinary_answers(p),
    Estimate.LEADS_LOWEST: lambda p, f: not p.top and _has_lowest(p, f),
    Estimate.LEADS_LONGEST: lambda p, f: not p.top and not _has_lowest(p, f),
    Estimate.LEADS_COSTLIEST: _is_costliest,
    Estimate.CHEAPEST_WINNER: lambda p, f: p.top and not reading(f.play).is_bomb,
    Estimate.SAVES_TOP_CARDS: lambda p, f: not f.play and _ordinary_answers(p),
    Estimate.URGENT: _is_urgent,
    Estimate.URGENT_HANDOVER: lambda p, f: p.maker in p.state.out and p.maker != p.partner,
    Estimate.NO_CHEAP_WINNER: lambda p, f: not f.play and p.readings(p.hand, p.top),
}
_OF_A_VERDICT: dict[Known | Estimate, Check] = {
    Known.SAME_MOVE: lambda p, f: _is_same(f),
    Known.OTHER_MOVE: lambda p, f: not _is_same(f),
    Estimate.BETTER_MOVE: lambda p, f: not (_is_same(f) or _misses_going_out(p, f)),
    Estimate.AS_GOOD: lambda p, f: not (_is_same(f) or _misses_going_out(p, f)),
    Estimate.OTHER_CARDS: lambda p, f: _is_same(f) and not is_move(f.play, p.scene.rival),
}
CHECKS: dict[Known | Estimate, Check] = {
    **{claim: both(Position.is_subject, check) for claim, check in _OF_AN_OPTION.items()},
    **{claim: both(_names_both_moves, check) for claim, check in _OF_A_VERDICT.items()},
    Known.RECOMMENDED: lambda p, f: p.scene.action == p.scene.options[0].action,
    Known.FORCED_PASS: lambda p, f: p.top and not p.readings(p.hand, p.top),
    # The quoted sentence is a statement too, so it gets its own check.
    Known.TROUBLE: lambda p, f: (
        is_move(f.play, p.scene.action) and f.quoted and f.quoted.play == f.play
    ),
    Known.OTHER_GIFT: lambda p, f: _names_both_gifts(p, f) and f.card != f.other_card,
    Estimate.SPARE_GIFT: both(_names_both_gifts, is_spare_gift),
    Estimate.GOOD_GIFT: _names_both_gifts,
}
