"""Random deals for self-play."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.cards.deck import TWO_DECKS, Rank
from games.guandan.bots.master.encoding import pack_by_suit
from games.guandan.bots.master.position import NOBODY, Position
from games.guandan.bots.master.splitting import Tables, split
from games.guandan.rules import HAND_SIZE, SEATING
from games.search.jit import jitable


def random_deals(level: Rank, count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """Return the packed cards by deal, seat and suit."""
    orders = rng.permuted(np.tile(np.arange(len(TWO_DECKS)), (count, 1)), axis=1)
    hands = orders.reshape(count, SEATING.size, HAND_SIZE)
    deals: NDArray[np.int64] = _packed_deck(level)[hands.transpose(2, 0, 1)].sum(axis=0)
    return deals


@cache
def _packed_deck(level: Rank) -> NDArray[np.int64]:
    return np.array([pack_by_suit([card], level) for card in TWO_DECKS])


@jitable
def give_hand(tables: Tables, position: Position, seat: int, by_suit: NDArray[np.int64]) -> None:
    """Give a seat its cards, in a position that began empty."""
    split(tables, position.hands[seat], by_suit)
    position.held[seat] = HAND_SIZE
    position.unplayed += position.hands[seat].cards
    position.first_out = NOBODY
