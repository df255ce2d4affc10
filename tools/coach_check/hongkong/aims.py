"""The distance to a named hand, found by comparing each suit with every shape that fits."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.hongkong.coach.facts import Aim
from games.hongkong.rules import Rules
from games.mahjong.tiles import COPIES, DRAGONS, KINDS, ORPHANS, WINDS, Tile
from tools.coach_check.hongkong.hands import Hand
from tools.coach_check.mahjong import OUT_OF_REACH, SETS, thirteen_orphans_lacking

_Groups = tuple[tuple[int, ...], ...]
_FAMILIES = {"small_three_dragons": DRAGONS, "small_four_winds": WINDS}


class Distance(NamedTuple):
    lacking: int
    helpful: frozenset[Tile] = frozenset()
    """One of the nearest complete hands lacks each of these kinds."""


_IMPOSSIBLE = Distance(OUT_OF_REACH)


@lru_cache(maxsize=256)
def distance(hand: Hand, aim: Aim, *, live_only: bool = True) -> Distance:
    """Return the distance with tiles that are held or unseen, or else with any four copies."""
    held, melded = Counter(hand.tiles), Counter(hand.melded)
    gone = hand.seen - held if live_only else melded
    limits = {tile: COPIES - gone[tile] for tile in KINDS}
    if not all(allows(hand.setting.rules, aim, meld.tiles[:3]) for meld in hand.setting.melds):
        return _IMPOSSIBLE
    # Under `house`, all chows counts only in a concealed hand.
    shut = {"concealed_hand", "concealed_pungs" if hand.setting.rules.is_old_style else "all_chows"}
    if shut.intersection(aim.patterns) and not hand.setting.is_concealed:
        return _IMPOSSIBLE
    if "thirteen_orphans" in aim.patterns:
        now = thirteen_orphans_lacking(hand.tiles)
        helpful = (t for t in ORPHANS if thirteen_orphans_lacking([*hand.tiles, t]) < now)
        return Distance(now, frozenset(helpful))
    if "seven_pairs" in aim.patterns:
        kinds = [t for t in KINDS if limits[t] >= 2 and allows(hand.setting.rules, aim, (t, t))]
        return _seven_pairs({tile: max(0, 2 - held[tile]) for tile in kinds})
    least = {tile: 2 for key in aim.patterns for tile in _FAMILIES.get(key, ())}
    least |= dict.fromkeys(aim.pungs, 3)
    best = {(len(hand.setting.melds), 0): Distance(0)}
    for suit in "mpsz":
        faces, groups = _groups(hand.setting.rules, aim, suit)
        costs = _suit(
            faces,
            groups,
            tuple(held[tile] for tile in faces),
            tuple(0 if melded[tile] else least.get(tile, 0) for tile in faces),
            tuple(limits[tile] for tile in faces),
        )
        best = _joined(best, costs)
    return best.get((SETS, 1), _IMPOSSIBLE)


def allows(rules: Rules, aim: Aim, group: tuple[Tile, ...]) -> bool:
    """Return whether a hand with that name can contain the set or pair."""
    suit = group[0][1]
    is_run, is_pair = len(set(group)) > 1, len(group) == 2
    outer = [tile in ORPHANS for tile in group]
    fits = {
        "half_flush": suit in (aim.suit, "z"),
        "full_flush": suit == aim.suit,
        "all_honours": suit == "z",
        "all_simples": not any(outer),
        "mixed_terminals": all(outer) if rules.strict_terminals else any(outer),
        "all_pungs": not is_run,
        "all_chows": is_run or (is_pair and (rules.is_old_style or not any(outer))),
        "seven_pairs": is_pair,
        "thirteen_orphans": len(group) < 3 and all(outer),
    }
    return all(fits.get(key, True) for key in aim.patterns)


@lru_cache(maxsize=4096)
def _groups(rules: Rules, aim: Aim, suit: str) -> tuple[tuple[Tile, ...], _Groups]:
    """Return the suit's kinds, and the places among them of each set and pair that is allowed."""
    faces = tuple(tile for tile in KINDS if tile[1] == suit)
    places = range(len(faces))
    runs = [(at, at + 1, at + 2) for at in places[:-2] if suit != "z"]
    groups = [*runs, *((at,) * size for size in (2, 3) for at in places)]
    return faces, tuple(g for g in groups if allows(rules, aim, tuple(faces[at] for at in g)))


def _seven_pairs(costs: dict[Tile, int]) -> Distance:
    cheapest = sorted(costs.values())[:7]
    if len(cheapest) < 7:
        return _IMPOSSIBLE
    return Distance(sum(cheapest), frozenset(t for t in costs if 0 < costs[t] <= cheapest[-1]))


def _joined(
    left: dict[tuple[int, int], Distance], right: dict[tuple[int, int], Distance]
) -> dict[tuple[int, int], Distance]:
    best: dict[tuple[int, int], Distance] = {}
    for ((sets, pairs), one), ((more_sets, more_pairs), two) in product(
        left.items(), right.items()
    ):
        size, lacking = (sets + more_sets, pairs + more_pairs), one.lacking + two.lacking
        known = best.get(size, _IMPOSSIBLE)
        if size[0] <= SETS and size[1] <= 1 and lacking <= known.lacking:
            tied = known.helpful if lacking == known.lacking else frozenset()
            best[size] = Distance(lacking, one.helpful | two.helpful | tied)
    return best


@lru_cache(maxsize=20_000)
def _suit(
    faces: tuple[Tile, ...],
    groups: _Groups,
    held: tuple[int, ...],
    least: tuple[int, ...],
    most: tuple[int, ...],
) -> dict[tuple[int, int], Distance]:
    """Return the distance to each number of sets and pairs that one suit can supply."""
    have, low, high = (np.array(each, np.int8)[:, None] for each in (held, least, most))
    found = {}
    for size, shapes in _shapes(len(faces), groups).items():
        missing = np.maximum(shapes - have, 0)
        fits = ((low <= shapes) & (shapes <= high)).all(axis=0)
        totals = np.where(fits, missing.sum(axis=0, dtype=np.int8), OUT_OF_REACH)
        if (fewest := int(totals.min())) < OUT_OF_REACH:
            needed = np.flatnonzero(missing[:, totals == fewest].any(axis=1))
            found[size] = Distance(fewest, frozenset(faces[at] for at in needed))
    return found


@lru_cache(maxsize=100)
def _shapes(kinds: int, groups: _Groups) -> dict[tuple[int, int], NDArray[np.int8]]:
    """Return a column of counts for each way to make each number of sets and pairs."""
    sets, eyes = ([group for group in groups if len(group) == size] for size in (3, 2))
    found = {}
    for count, pairs in product(range(SETS + 1), (0, 1)):
        chosen = product(combinations_with_replacement(sets, count), eyes if pairs else [()])
        shapes = (sum(each, eye) for each, eye in chosen)
        rows = {tuple(map(shape.count, range(kinds))) for shape in shapes}
        if possible := [row for row in rows if max(row) <= COPIES]:
            found[count, pairs] = np.array(possible, np.int8).T.copy()
    return found
