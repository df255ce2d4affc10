"""The cost functions by which a hand is split into plays. None of them counts cards."""

from games.cards.deck import Rank
from games.guandan.readings import MIN_BOMB_SIZE, WIDTH, Kind, Reading

# Each kind has the cost of its lowest play, a discount that grows evenly with rank, and a further
# discount that only the top ranks get.
_CURVES = {
    Kind.SINGLE: (1.2, 0.7, 1.3),
    Kind.PAIR: (1.0, 0.6, 0.9),
    Kind.TRIPLE: (0.9, 0.6, 0.7),
    Kind.FULL_HOUSE: (0.9, 0.6, 0.7),
    Kind.STRAIGHT: (0.85, 0.5, 0.4),
    Kind.PAIR_RUN: (0.65, 0.4, 0.3),
    Kind.PLATE: (0.6, 0.4, 0.3),
}


def shedding_cost(reading: Reading, level: Rank) -> float:
    """Return the cost in leads. A low play uses one up, and a bomb or top card wins one back."""
    height = min(1, reading.height(level) / (14 if reading.kind is Kind.SINGLE else 12))
    if reading.is_bomb:
        return -1.8 - 0.15 * (reading.step - MIN_BOMB_SIZE) - 0.1 * height
    if reading.kind in WIDTH:
        height = max(0, reading.height(level) - 3) / 9
    lowest, evenly, at_top = _CURVES[reading.kind]
    return lowest - evenly * height - at_top * height**6


def count(reading: Reading, level: Rank) -> float:
    """Return about 1 for every play, so that the shedding cost only breaks ties."""
    return 1 + shedding_cost(reading, level) / 100


def bombs_first(reading: Reading, level: Rank) -> float:
    """Return a cost that asks for the most bombs, and then for the fewest plays."""
    return count(reading, level) - 30 * reading.is_bomb
