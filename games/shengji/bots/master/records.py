"""The sizes and field types of the records that the compiled code works on."""

from typing import Annotated, Any

import numpy as np

from games.cards.deck import FACES
from games.shengji.bots.master.card_sets import MAX_COPIES

FACE_COUNT = len(FACES)
MAX_SEATS = 8
KITTY = MAX_SEATS
"""The kitty is held like a hand, after those of the seats."""
SUIT_COUNT = 5
TRUMP_SUIT = SUIT_COUNT - 1

StoredCards = Annotated[list[int], np.int64, MAX_COPIES]
ByCard = Annotated[list[int], np.int64, FACE_COUNT]
BySeat = Annotated[list[int], np.int64, MAX_SEATS]
BySuit = Annotated[list[int], np.int64, SUIT_COUNT]


def new_records(dtype: np.dtype[Any], count: int = 1) -> Any:
    """Return an array of zeroed records, whose fields Python can also reach as attributes."""
    return np.zeros(count, dtype)
