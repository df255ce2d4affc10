"""The tiles that an opponent's ready hand may wait for, given its kind and the unseen tiles."""

from collections.abc import Iterator
from math import comb

from games.mahjong.tiles import DRAGONS, KINDS, ORPHANS, Counts

_WAIT_WEIGHTS = {"two_sided": 1.0, "one_sided": 0.55, "pairs": 1.6, "single": 0.7}
_PASSED_FACTOR = 0.06
"""A wait's weight is multiplied by this if the seat discarded or just passed a tile of it."""
_THIRD_DRAGON_FACTOR = 8
"""A hand that wants all three dragons is this much likelier to wait for one."""


def wait_chances(
    pattern: str, suit: str, unseen: Counts, passed: set[int], factor: float
) -> tuple[float, ...]:
    """Return each tile's chance of being a wait, from the ways to hold each waiting shape."""
    found, total = [0.0] * len(KINDS), 0.0
    for weight, tiles in _waiting_shapes(pattern, suit, unseen):
        weight *= _PASSED_FACTOR if passed.intersection(tiles) else 1
        total += weight
        for index in tiles:
            found[index] += weight
    return tuple(min(1, factor * weight / (total or 1)) for weight in found)


def _waiting_shapes(
    pattern: str, suit: str, unseen: Counts
) -> Iterator[tuple[float, tuple[int, ...]]]:
    """Yield each waiting shape that such a hand may have, as its weight and the tiles it needs."""
    for index, tile in enumerate(KINDS):
        is_honour, number, copies = tile[1] == "z", int(tile[0]), unseen[index]
        if suit and tile[1] != suit and not (is_honour and pattern == "half_flush"):
            continue
        is_outer = pattern == "mixed_terminals"
        if tile in ORPHANS or not is_outer:
            alike = _WAIT_WEIGHTS["single"] * copies
            alike += 0 if pattern == "seven_pairs" else _WAIT_WEIGHTS["pairs"] * comb(copies, 2)
            if pattern == "small_three_dragons" and tile in DRAGONS:
                alike *= _THIRD_DRAGON_FACTOR
            yield alike * (0.4 if is_honour and not pattern else 1), (index,)
        if is_honour or pattern in ("all_pungs", "seven_pairs"):
            continue
        if number <= 7 and (number in (1, 7) or not is_outer):
            yield _WAIT_WEIGHTS["one_sided"] * copies * unseen[index + 2], (index + 1,)
        if number <= 8 and (number in (1, 2, 7, 8) or not is_outer):
            ends = tuple(index + step for step in (-1, 2) if 1 <= number + step <= 9)
            yield (
                _WAIT_WEIGHTS["two_sided" if ends[1:] else "one_sided"]
                * copies
                * unseen[index + 1],
                ends,
            )
