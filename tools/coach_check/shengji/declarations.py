"""Checks of what is said about declaring."""

from math import isclose

from games.cards.deck import JOKERS, Card
from games.shengji import declaring
from games.shengji.coach.facts import Estimate, Fact, Known
from games.shengji.state import Phase
from games.shengji.trumps import NO_TRUMP, TRUMPS
from tools.coach_check.shengji.position import Position, PositionChecks

_TOPS_IN_A_DECK, _DECK = 6, 54


def suit_of(card: Card) -> str:
    return NO_TRUMP if card in JOKERS else card[-1]


def showable(s: Position) -> set[str]:
    """Return the suits that the seat may declare now."""
    possible = declaring.possible(s.seat, s.hand, s.state.declaration, s.trump.level)
    return {suit_of(shown.cards[0]) for shown in possible}


def standing(s: Position) -> str | None:
    return suit_of(s.state.declaration.cards[0]) if s.state.declaration else None


def share(s: Position, suit: str) -> tuple[int, float]:
    """Return the hand's length for a declaration, and the length of an average hand."""
    plain = [card for card in s.hand if card not in JOKERS and card[:-1] != s.trump.level]
    if suit == NO_TRUMP:
        return len(s.hand) - len(plain), len(s.hand) * _TOPS_IN_A_DECK / _DECK
    return sum(card[-1] == suit for card in plain), len(plain) / 4


def _surplus(s: Position, suit: str | None) -> float:
    count, even = share(s, suit) if suit else (0, 0)
    return count - even


def _has_share(s: Position, f: Fact, suit: str) -> bool:
    count, even = share(s, suit)
    return f.count == count and isclose(f.even, even)


def _is_better(s: Position, f: Fact) -> bool:
    # Waiting is not listed among the options, so it may be the rival in place of the next listed.
    rivals = [
        standing(s),
        *map(suit_of, s.rival_cards[:1] if s.rival != s.view.pass_action else ()),
    ]
    is_shown = s.verb == "declare" and suit_of(s.cards[0]) == f.suit
    return is_shown and any(_surplus(s, f.suit) > _surplus(s, rival) for rival in rivals)


def _is_first_hand(s: Position) -> bool:
    return s.state.standing.dealer is None


CHECKS: PositionChecks = {
    Known.HOW_TO_DECLARE: lambda s, f: not standing(s) and f.level == s.trump.level,
    Known.STANDING_TRUMP: lambda s, f: (f.suit, f.count) == (standing(s), s.length(s.hand, TRUMPS)),
    Known.NO_SHOWING: lambda s, f: not showable(s),
    Known.LEAVES_CHOICE: lambda s, f: s.verb == "pass" and not standing(s),
    Known.LEAVES_TRUMP: lambda s, f: s.verb == "pass" and f.suit == standing(s),
    Known.SUIT_LENGTH: lambda s, f: f.suit != NO_TRUMP and _has_share(s, f, f.suit),
    Known.TOP_TRUMPS: lambda s, f: _has_share(s, f, NO_TRUMP),
    Known.FIRST_HAND: lambda s, f: _is_first_hand(s),
    Known.MORE_CARDS_SHOWN: lambda s, f: s.verb == "declare" and f.count == len(s.cards) > 1,
    Estimate.HOLD_BACK: lambda s, f: f.suit in showable(s) and not s.moves,
    Estimate.BETTER_TRUMPS: _is_better,
    Estimate.LEAVE_TRUMPS: lambda s, f: (
        s.verb != "declare"
        and f.suit in showable(s)
        and _surplus(s, f.suit) < _surplus(s, standing(s))
    ),
    Estimate.WOULD_DEAL: lambda s, f: _is_first_hand(s) and s.verb == "declare",
    Estimate.WOULD_NOT_DEAL: lambda s, f: _is_first_hand(s) and s.verb != "declare",
    Estimate.NO_TRUMP: lambda s, f: NO_TRUMP in (standing(s), *showable(s)),
    Estimate.NO_TRUMP_DEALER: lambda s, f: _is_first_hand(s) and NO_TRUMP in showable(s),
    Estimate.WAIT: lambda s, f: s.state.phase is Phase.DEALING and s.verb != "declare",
}
