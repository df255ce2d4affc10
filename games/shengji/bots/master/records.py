"""The structs that compiled code works on.

Numba passes a NumPy record as a plain pointer and copies it in one move, whereas it counts the
references to each array of a tuple at every call.
"""

from typing import Annotated, Any, get_type_hints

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


def record_dtype(fields: type) -> np.dtype[np.void]:
    """Return the layout of a class whose arrays are annotated with their type and their shape."""
    layout: list[Any] = []
    for name, hint in get_type_hints(fields, include_extras=True).items():
        kind, *shape = getattr(hint, "__metadata__", (np.int64,))
        layout.append((name, kind, tuple(shape)))
    return np.dtype(layout, align=True)


def new_records(dtype: np.dtype[np.void], count: int = 1) -> Any:
    """Return an array of zeroed records, whose fields Python can also reach as attributes."""
    return np.zeros(count, np.dtype((np.record, dtype)))
