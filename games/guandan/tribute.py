"""Tribute (进贡): who pays whom, with what, and what may be returned."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.cards.deck import BIG_JOKER, RANK, RANKS, Card, Rank
from games.core.moves import Seat
from games.guandan.ranks import in_order, power, wild
from games.guandan.rules import SEATING

_RETURNABLE = RANKS[: RANKS.index("10") + 1]


@dataclass(frozen=True)
class Exchange:
    """One payer's tribute and return. Each field is None until that step has happened."""

    payer: Seat
    paid: Card | None = None
    receiver: Seat | None = None
    returned: Card | None = None


def payers(order: Sequence[Seat]) -> tuple[Seat, ...]:
    """Return the seats that owe tribute, in turn order after the last hand's winner."""
    first = order[0]
    if order[1] == SEATING.partner(first):
        return tuple(
            seat for seat in SEATING.after(first) if SEATING.team(seat) != SEATING.team(first)
        )
    return (order[-1],)


def is_refused(order: Sequence[Seat], hands: Sequence[Sequence[Card]]) -> bool:
    return sum(hands[seat].count(BIG_JOKER) for seat in payers(order)) == 2


def payable(hand: Sequence[Card], level: Rank) -> tuple[Card, ...]:
    """Return the cards of the highest rank, not counting wilds."""
    cards = in_order(set(hand) - {wild(level)}, level)
    return tuple(card for card in cards if RANK[card] == RANK[cards[0]])


def returnable(hand: Sequence[Card], level: Rank) -> tuple[Card, ...]:
    """Return the cards that may be given back, the lowest first."""
    cards = in_order(set(hand), level)[::-1]
    low = tuple(card for card in cards if RANK[card] in _RETURNABLE and RANK[card] != level)
    return low or tuple(card for card in cards if RANK[card] == RANK[cards[0]])


def receivers(order: Sequence[Seat], paid: Mapping[Seat, Card], level: Rank) -> dict[Seat, Seat]:
    """Map each payer to a receiver. The first payer listed pays the winner, and leads."""
    ranked = sorted(payers(order), key=lambda seat: -power(level)[RANK[paid[seat]]])
    return dict(zip(ranked, order, strict=False))
