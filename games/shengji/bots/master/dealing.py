"""Random deals of the unseen cards, by the Metropolis method.

The sampler starts from one deal that fits the play, and trades cards between the holders. No trade
may break a bound, and one towards a less likely deal is accepted only in proportion.
"""

from typing import Annotated, Protocol

import numpy as np
from numpy.typing import NDArray

from games.search.jit import compiled, subroutine
from games.search.records import record_dtype
from games.shengji.bots.master.bits import lowest
from games.shengji.bots.master.card_sets import MAX_COPIES
from games.shengji.bots.master.records import FACE_COUNT, KITTY, TRUMP_SUIT, BySuit

Copies = Annotated[list[list[int]], np.int8, KITTY + 1, FACE_COUNT]
BySlot = Annotated[list[int], np.int64, MAX_COPIES * FACE_COUNT]
TRADES_PER_CARD = 2
"""This many trades are tried between two samples, for each card that may move."""
WARM_UP_SAMPLES = 8
ROTATION_INTERVAL = 8
"""One trade in this many is among three holders, since voids may rule out every swap of two."""
_RANDOM_BITS = 15


class Sampler(Protocol):
    copies: Copies
    fewest: Copies
    most: Copies
    weights: Annotated[list[list[float]], np.float64, KITTY + 1, FACE_COUNT]
    """A deal is as likely as the product of these, over each card and its holder."""
    slot_count: int
    holders: BySlot
    cards: BySlot
    """Each card that may move lies in a slot, which belongs to one holder."""
    dealer: int
    buriable: BySuit
    """The dealer may have buried all of these cards of a suit, so as to ruff it."""
    buried_suit_percent: int
    losers: int
    """These plain cards are not the top of their suit."""


SAMPLER = record_dtype(Sampler)


def random_numbers(sampler: Sampler, count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """Return the randomness from which `deal` makes that many samples."""
    shape = WARM_UP_SAMPLES + count, 1 + TRADES_PER_CARD * sampler.slot_count
    return rng.integers(1 << 4 * _RANDOM_BITS, size=shape)


@compiled
def deal(sampler: Sampler, randomness: NDArray[np.int64]) -> NDArray[np.int64]:
    """Return each sample's cards, by holder, as bit masks. The sampler is left at the last."""
    deals = np.zeros((len(randomness), KITTY + 1, MAX_COPIES), np.int64)
    for sample in range(len(randomness)):
        for step in range(1, randomness.shape[1]):
            _try_trade(sampler, randomness[sample, step], step % ROTATION_INTERVAL == 0)
        for holder in range(KITTY + 1):
            for card in range(FACE_COUNT):
                for copy in range(sampler.copies[holder][card]):
                    deals[sample, holder, copy] |= 1 << card
        if randomness[sample, 0] % 100 < sampler.buried_suit_percent:
            _bury_shortest_suit(sampler, deals[sample])
    return deals[WARM_UP_SAMPLES:]


@subroutine
def _below(limit: int, random: int, part: int) -> int:
    return (random >> part * _RANDOM_BITS & (1 << _RANDOM_BITS) - 1) * limit >> _RANDOM_BITS


@subroutine
def _try_trade(sampler: Sampler, random: int, among_three: bool) -> None:
    count, holders = sampler.slot_count, sampler.holders
    a, b, c = _below(count, random, 0), _below(count, random, 1), _below(count, random, 2)
    if holders[a] == holders[b] or (among_three and holders[c] in (holders[a], holders[b])):
        return
    before = _weight(sampler, a) * _weight(sampler, b) * _weight(sampler, c if among_three else -1)
    _swap(sampler, a, b)
    _swap(sampler, b, c if among_three else b)
    after = _weight(sampler, a) * _weight(sampler, b) * _weight(sampler, c if among_three else -1)
    if after * (1 << _RANDOM_BITS) <= before * (random >> 3 * _RANDOM_BITS):
        _swap(sampler, b, c if among_three else b)
        _swap(sampler, a, b)


@subroutine
def _weight(sampler: Sampler, slot: int) -> float:
    """Return the weight of the card in a slot, which is 0 past a bound, and 1 for no slot."""
    if slot < 0:
        return 1.0
    holder, card = sampler.holders[slot], sampler.cards[slot]
    is_allowed = sampler.copies[holder][card] <= sampler.most[holder][card]
    return sampler.weights[holder][card] * is_allowed


@subroutine
def _swap(sampler: Sampler, a: int, b: int) -> None:
    first, second = sampler.cards[a], sampler.cards[b]
    sampler.cards[a], sampler.cards[b] = second, first
    for slot, lost, gained in ((a, first, second), (b, second, first)):
        sampler.copies[sampler.holders[slot]][lost] -= 1
        sampler.copies[sampler.holders[slot]][gained] += 1


@subroutine
def _bury_shortest_suit(sampler: Sampler, hands: NDArray[np.int64]) -> None:
    """Trade the dealer's cards of one suit for buried losers of the others, if all of them fit.

    Weights treat each card by itself, so they would seldom give the voids that dealers bury for.
    """
    dealer, suit, shortest = sampler.dealer, 0, 1 << 30
    for plain in range(TRUMP_SUIT):
        cards = sampler.buriable[plain]
        length = _count(sampler, dealer, cards) + _count(sampler, KITTY, cards)
        if cards and length < shortest:
            suit, shortest = cards, length
    needed, spare = _count(sampler, dealer, suit), 0
    for card in range(FACE_COUNT):
        spare += _spare_copies(sampler, card, suit)
    if spare < needed:
        return
    for card in range(FACE_COUNT):
        moved = -sampler.copies[dealer][card] if suit >> card & 1 else 0
        if not moved:
            moved = min(needed, _spare_copies(sampler, card, suit))
            needed -= moved
        for copy in range(MAX_COPIES if moved else 0):
            for holder, change in ((dealer, moved), (KITTY, -moved)):
                is_held = sampler.copies[holder][card] + change > copy
                hands[holder, copy] = hands[holder, copy] & ~(1 << card) | is_held << card


@subroutine
def _spare_copies(sampler: Sampler, card: int, suit: int) -> int:
    """Count the buried copies that the dealer might have kept instead of that suit."""
    if not (sampler.losers & ~suit) >> card & 1:
        return 0
    room = sampler.most[sampler.dealer][card] - sampler.copies[sampler.dealer][card]
    return min(room, sampler.copies[KITTY][card] - sampler.fewest[KITTY][card])


@subroutine
def _count(sampler: Sampler, holder: int, cards: int) -> int:
    count = 0
    while cards:
        count += sampler.copies[holder][lowest(cards)]
        cards &= cards - 1
    return count
