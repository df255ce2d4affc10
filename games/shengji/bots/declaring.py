"""Measuring a suit's length for a declaration, and declaring by length alone."""

from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from games.cards.deck import FACES, JOKERS, RANK, SUIT, SUITS
from games.core.moves import Action, Seat
from games.shengji.declaring import Declaration
from games.shengji.state import Phase
from games.shengji.trumps import NO_TRUMP, TRUMPS, Trump
from games.shengji.view import ShengjiView

_TOP_SHARE = (len(SUITS) + len(JOKERS)) / len(FACES)


class Motive(Enum):
    """The parts of a declaration's score."""

    LENGTH = auto()
    DEALING = auto()
    NO_TRUMP = auto()
    FURTHER_CARDS = auto()
    WAITING = auto()
    OTHERS_CHOICE = auto()


class DeclaringOption(NamedTuple):
    action: Action | None
    """This is None for waiting during the deal, when a seat cannot pass yet."""
    shown: Declaration | None
    score: float


def length(view: ShengjiView, suit: str) -> int:
    """Count the cards that only this suit makes trumps, or for no-trump the permanent trumps."""
    tops = (view.trump.level, *JOKERS)
    if suit == NO_TRUMP:
        return sum(RANK[card] in tops for card in view.hand)
    return sum(SUIT[card] == suit and RANK[card] not in tops for card in view.hand)


def fair_share(view: ShengjiView, suit: str) -> float:
    """Return the `length` that an average hand of this size would have."""
    if suit == NO_TRUMP:
        return _TOP_SHARE * len(view.hand)
    return (len(view.hand) - length(view, NO_TRUMP)) / len(SUITS)


def by_length(view: ShengjiView, partners: Container[Seat]) -> list[Declaration]:
    """Return the declarations that are worth making, the best first."""
    wanted = [shown for shown in view.possible_declarations if _is_long(view, shown, partners)]
    return sorted(
        wanted, key=lambda each: (trump_count(view, each.suit), each.strength), reverse=True
    )


def trump_count(view: ShengjiView, suit: str) -> int:
    """Return how many trumps the hand would hold if that suit were trump."""
    return len(Trump(view.trump.level, suit).of_suit(view.hand, TRUMPS))


def _is_long(view: ShengjiView, shown: Declaration, partners: Container[Seat]) -> bool:
    standing, trumps = view.declaration, trump_count(view, shown.suit)
    if standing and standing.suit == shown.suit != NO_TRUMP:
        return standing.seat == view.me or (view.dealer is None and standing.seat not in partners)
    if shown.suit == NO_TRUMP:
        # No-trump pays with a third more than an even share, if the standing suit is short.
        enough = 8 * view.rules.deck_count / view.rules.player_count
        is_theirs = standing and standing.seat not in partners
        return bool(is_theirs and trumps >= enough >= trump_count(view, view.trump.suit) - trumps)
    if standing:
        margin = 3 if standing.seat in partners else 1
        return trumps >= trump_count(view, standing.suit) + margin
    plain = [card for card in view.hand if card not in JOKERS and RANK[card] != view.trump.level]
    in_suit = sum(SUIT[card] == shown.suit for card in plain)
    if view.phase is Phase.LAST_CALL:
        return len(SUITS) * in_suit >= len(plain)
    return in_suit >= 3 and len(SUITS) * in_suit >= len(plain) + 3
