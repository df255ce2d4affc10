"""What an Old Style hand would score if it were finished as planned."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations

from games.hongkong.conditions import honour_patterns, old_style_flower_patterns
from games.hongkong.scoring import Setting, count_patterns
from games.mahjong.tiles import DRAGONS, INDEX, Counts, Tile

HeldHonours = tuple[tuple[Tile, int], ...]
"""This pairs each held honour whose pung would score with its copies, counted up to three."""


def planned_patterns(
    setting: Setting, patterns: Iterable[str], pungs: Collection[Tile] = ()
) -> dict[str, int]:
    """Return the fan of these patterns and pungs, with those of the flowers and declared sets."""
    declared = {meld.tiles[0] for meld in setting.melds}
    times = {
        **old_style_flower_patterns(setting),
        **honour_patterns({*declared, *pungs}, setting),
        **dict.fromkeys(patterns, 1),
    }
    return count_patterns(setting.rules, times)


def scoring_honours(setting: Setting, held: Counts) -> HeldHonours:
    declared = {meld.tiles[0] for meld in setting.melds}
    scoring = dict.fromkeys((*DRAGONS, setting.seat_wind, setting.round_wind))
    return tuple(
        (tile, min(3, held[INDEX[tile]]))
        for tile in scoring
        if held[INDEX[tile]] and tile not in declared
    )


def pung_choices(honours: HeldHonours) -> Iterator[tuple[Tile, ...]]:
    """Yield each choice of scoring pungs to finish: those held, and any of the pairs."""
    made = tuple(tile for tile, copies in honours if copies == 3)
    pairs = [tile for tile, copies in honours if copies == 2]
    for size in range(len(pairs) + 1):
        for chosen in combinations(pairs, size):
            yield (*made, *chosen)
