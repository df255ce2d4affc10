"""The checks of the overview's sentences."""

from games.cards.deck import RANK
from games.guandan.coach.facts import Estimate, Fact, Known
from tools.coach_check.guandan.groups import is_split
from tools.coach_check.guandan.position import FEW_CARDS, Check, Position


def _owes(p: Position) -> bool:
    return any(each.payer == p.me and not each.paid for each in p.state.exchanges.values())


def _must_return(p: Position) -> bool:
    receivers = [each.receiver for each in p.state.exchanges.values()]
    return p.me in receivers and p.me not in p.state.face_down


def _is_refused(p: Position, fact: Fact) -> bool:
    order = p.state.previous
    is_double = order[0] % 2 == order[1] % 2
    payers = [seat for seat in range(4) if seat not in order[:2]] if is_double else [order[-1]]
    return sum(p.hands[seat].count("BJ") for seat in payers) == 2


def _made_top(p: Position, fact: Fact, has_cards: bool) -> bool:
    return p.maker is not None and fact.seat == p.maker and bool(p.hands[p.maker]) == has_cards


def _is_at_ace(p: Position, is_ours: bool) -> bool:
    owner = p.state.standing.owner
    return p.level == "A" and owner is not None and (owner == p.me % 2) == is_ours


def _have_nothing_above(p: Position, rank: str) -> bool:
    # A card on its way to a hand as tribute is unseen too, so the claim must hold for it.
    return all(p.power(RANK[card]) <= p.power(rank) for card in p.unseen())


def _places(p: Position) -> list[int]:
    return [place for place, seat in enumerate(p.state.out, 1) if seat % 2 == p.me % 2]


def _is_one_play(p: Position) -> bool:
    return any(each.size == len(p.hand) for each in p.readings(p.hand))


CHECKS: dict[Known | Estimate, Check] = {
    Known.YOU_OWE: lambda p, f: p.state.phase == "tribute" and _owes(p),
    Known.OTHERS_OWE: lambda p, f: p.state.phase == "tribute" and not _owes(p),
    Known.YOU_RETURN: lambda p, f: p.state.phase == "return" and _must_return(p),
    Known.OTHERS_RETURN: lambda p, f: p.state.phase == "return" and not _must_return(p),
    Known.REFUSED: _is_refused,
    Known.LEVEL: lambda p, f: f.rank == p.level,
    Known.YOUR_TOP: lambda p, f: p.maker == p.me,
    Known.WENT_OUT_ON: lambda p, f: _made_top(p, f, has_cards=False),
    Known.PLAYED: lambda p, f: _made_top(p, f, has_cards=True),
    Known.YOU_LEAD: lambda p, f: not p.top and p.state.turn == p.me,
    Known.OTHER_LEADS: lambda p, f: not p.top and p.state.turn == f.seat != p.me,
    Known.ONE_PLAY: lambda p, f: _is_one_play(p),
    Known.PLAN: lambda p, f: is_split(p, f.plan) and not _is_one_play(p),
    Known.HELP: lambda p, f: f.seat == p.partner and 0 < f.held <= FEW_CARDS,
    Known.WATCH: lambda p, f: f.seat in p.opponents and 0 < f.held <= FEW_CARDS,
    Known.YOU_AT_ACE: lambda p, f: _is_at_ace(p, True) and not p.state.out,
    Known.THEY_AT_ACE: lambda p, f: _is_at_ace(p, False) and not p.state.out,
    Known.AVOID_LAST: lambda p, f: _is_at_ace(p, True) and p.state.out[:1] == [p.partner],
    Known.LEAVE_LAST: lambda p, f: _is_at_ace(p, False) and p.state.out and 1 not in _places(p),
    Known.NO_JOKERS: lambda p, f: _have_nothing_above(p, p.level),
    Known.NOTHING_ABOVE: lambda p, f: _have_nothing_above(p, f.rank),
    Known.THEY_WON: lambda p, f: p.state.out[:1] == [f.seat] and 1 not in _places(p),
    Known.FIRST_AND_SECOND: lambda p, f: _places(p) == [1, 2],
    Known.FIRST_AND_THIRD: lambda p, f: _places(p) == [1, 3],
    Known.FIRST_AND_LAST: lambda p, f: _places(p) == [1, 4],
}
