"""What each play is thought to cost when a hand is split, before any card is counted."""

from games.cards.deck import Rank
from games.guandan.readings import WIDTH, Kind, Reading

# The price of the lowest, how much of it falls away evenly with rank, and how much only at the top.
_CURVES = {
    Kind.SINGLE: (1.2, 0.7, 1.3),
    Kind.PAIR: (1.0, 0.6, 0.9),
    Kind.TRIPLE: (0.9, 0.6, 0.7),
    Kind.FULL_HOUSE: (0.9, 0.6, 0.7),
    Kind.STRAIGHT: (0.85, 0.5, 0.4),
    Kind.PAIR_RUN: (0.65, 0.4, 0.3),
    Kind.PLATE: (0.6, 0.4, 0.3),
}


def burden(reading: Reading, level: Rank) -> float:
    """In leads: a low play needs one to be shed, and a bomb or a top card wins one back."""
    height = min(1, reading.height(level) / (14 if reading.kind is Kind.SINGLE else 12))
    if reading.is_bomb:
        return -1.8 - 0.15 * (reading.step - 4) - 0.1 * height
    if reading.kind in WIDTH:
        height = max(0, reading.height(level) - 3) / 9
    lowest, evenly, at_top = _CURVES[reading.kind]
    return lowest - evenly * height - at_top * height**6


def count(reading: Reading, level: Rank) -> float:
    """One for every play. Among splits of equally few, the least burden wins."""
    return 1 + burden(reading, level) / 100


def bombs_first(reading: Reading, level: Rank) -> float:
    """As many bombs as there can be, and the rest in the fewest plays."""
    return count(reading, level) - 30 * reading.is_bomb
