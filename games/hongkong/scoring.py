"""Counting fan. A complete hand is grouped in every possible way, and the best score counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from games.core.text import gettext_noop
from games.hongkong.rules import Rules
from games.mahjong.shapes import Group, Meld, is_run, sets_and_pair
from games.mahjong.tiles import DRAGONS, ORPHANS, WINDS, Tile, in_order


@dataclass(frozen=True)
class Pattern:
    fan: int
    name: str


PATTERNS = {
    "base": Pattern(1, gettext_noop("Base")),
    "self_draw": Pattern(1, gettext_noop("Self-draw")),
    "no_flowers": Pattern(1, gettext_noop("No flowers")),
    "concealed_hand": Pattern(1, gettext_noop("Concealed hand")),
    "all_chows": Pattern(1, gettext_noop("All chows")),
    "all_simples": Pattern(1, gettext_noop("All simples")),
    "kong_replacement": Pattern(1, gettext_noop("Kong replacement")),
    "seat_flower": Pattern(1, gettext_noop("Seat flower")),
    "seat_wind": Pattern(1, gettext_noop("Seat wind pung")),
    "round_wind": Pattern(1, gettext_noop("Round wind pung")),
    "mixed_terminals": Pattern(3, gettext_noop("Mixed terminals")),
    "seven_pairs": Pattern(3, gettext_noop("Seven pairs")),
    "all_pungs": Pattern(3, gettext_noop("All pungs")),
    "half_flush": Pattern(3, gettext_noop("Half flush")),
    "small_three_dragons": Pattern(5, gettext_noop("Small three dragons")),
    "small_four_winds": Pattern(6, gettext_noop("Small four winds")),
    "full_flush": Pattern(7, gettext_noop("Full flush")),
    "all_honours": Pattern(7, gettext_noop("All honours")),
    "big_three_dragons": Pattern(8, gettext_noop("Big three dragons")),
    "big_four_winds": Pattern(13, gettext_noop("Big four winds")),
    "thirteen_orphans": Pattern(13, gettext_noop("Thirteen orphans")),
}


class By(StrEnum):
    """The source of the winning tile."""

    DISCARD = "discard"
    ROBBED_KONG = "robbed_kong"
    SELF_DRAW = "self_draw"
    KONG_REPLACEMENT = "kong_replacement"

    @property
    def is_drawn(self) -> bool:
        return self in (By.SELF_DRAW, By.KONG_REPLACEMENT)


@dataclass(frozen=True)
class Setting:
    """Everything that affects a score, apart from the concealed tiles and the way of winning."""

    rules: Rules
    melds: tuple[Meld, ...]
    flowers: tuple[Tile, ...]
    seat_wind: Tile
    round_wind: Tile

    @property
    def is_concealed(self) -> bool:
        return all(meld.concealed and self.rules.concealed_kong_ok for meld in self.melds)

    @property
    def seat_flowers(self) -> int:
        return sum(
            WINDS[(int(tile[0]) - 1) % len(WINDS)] == self.seat_wind for tile in self.flowers
        )


@dataclass(frozen=True)
class Score:
    groups: tuple[Group, ...]
    """These are the concealed tiles, in the grouping that was scored."""
    patterns: dict[str, int]

    @property
    def fan(self) -> int:
        return sum(self.patterns.values())


def score(hand: Sequence[Tile], by: By, setting: Setting) -> Score | None:
    """Return the best score of the concealed tiles with the winning one, or None if incomplete."""
    scores = (_scored(groups, by, setting) for groups in _groupings(hand, setting))
    return max(scores, key=lambda scored: scored.fan, default=None)


def _groupings(hand: Sequence[Tile], setting: Setting) -> Iterator[tuple[Group, ...]]:
    for sets, pair in sets_and_pair(hand):
        yield (*sets, pair)
    if setting.melds:
        return
    kinds = in_order(set(hand))
    if all(hand.count(tile) == 2 for tile in kinds):
        yield tuple((tile, tile) for tile in kinds)
    if setting.rules.thirteen_orphans and set(kinds) == ORPHANS:
        yield (in_order(hand),)


def _scored(concealed: tuple[Group, ...], by: By, setting: Setting) -> Score:
    groups = [meld.tiles for meld in setting.melds] + list(concealed)
    tiles = {tile for group in groups for tile in group}
    suits = {tile[1] for tile in tiles}
    orphans = len(groups) == 1
    pairs = [group[0] for group in groups if len(group) == 2]
    sets = [group for group in groups if len(group) in (3, 4)]
    pungs = {group[0] for group in sets if not is_run(group)}
    dragons, winds = len(pungs.intersection(DRAGONS)), len(pungs.intersection(WINDS))
    concealed_hand = not by.is_drawn and setting.is_concealed
    if setting.rules.strict_terminals:
        terminals = tiles <= ORPHANS
    else:
        terminals = all(ORPHANS.intersection(group) for group in groups)

    times = {
        "base": True,
        "self_draw": by.is_drawn,
        "no_flowers": not setting.flowers,
        "concealed_hand": concealed_hand,
        "all_chows": concealed_hand and len(sets) == 4 and not pungs and pairs[0] not in ORPHANS,
        "all_simples": tiles.isdisjoint(ORPHANS),
        "kong_replacement": by is By.KONG_REPLACEMENT,
        "seat_flower": setting.seat_flowers,
        "seat_wind": setting.seat_wind in pungs,
        "round_wind": setting.round_wind in pungs,
        "mixed_terminals": terminals and not orphans,
        "seven_pairs": len(pairs) == 7,
        "all_pungs": len(pungs) == 4,
        "half_flush": len(suits) == 2 and "z" in suits,
        "small_three_dragons": dragons == 2 and pairs[0] in DRAGONS,
        "small_four_winds": winds == 3 and pairs[0] in WINDS,
        "full_flush": len(suits) == 1 and "z" not in suits,
        "all_honours": suits == {"z"},
        "big_three_dragons": dragons == 3,
        "big_four_winds": winds == 4,
        "thirteen_orphans": orphans,
    }
    return Score(concealed, {key: PATTERNS[key].fan * n for key, n in times.items() if n})
