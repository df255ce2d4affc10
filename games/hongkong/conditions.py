"""Which patterns one reading of a hand meets, and how many times, under each rule book."""

from collections.abc import Callable, Mapping

from games.hongkong.rules import HOUSE, OLD_STYLE
from games.hongkong.setting import By, Setting
from games.mahjong.shapes import Group, is_run
from games.mahjong.tiles import DRAGONS, ORPHANS, WINDS, Tile, without

_NINE_GATES = "1112345678999"


class Reading:
    """A complete hand in one grouping, with its declared sets, and the way in which it was won."""

    def __init__(
        self, concealed: tuple[Group, ...], by: By, setting: Setting, winning_tile: Tile | None
    ) -> None:
        self.by, self.setting, self.winning_tile = by, setting, winning_tile
        self.groups = groups = [meld.tiles for meld in setting.melds] + list(concealed)
        self.tiles = {tile for group in groups for tile in group}
        self.suits = {tile[1] for tile in self.tiles}
        self.pairs = [group[0] for group in groups if len(group) == 2]
        self.sets = [group for group in groups if len(group) in (3, 4)]
        self.pungs = {group[0] for group in self.sets if not is_run(group)}
        self.is_all_chows = len(self.sets) == 4 and not self.pungs


def flush_patterns(suits: set[str]) -> dict[str, int]:
    return {
        "half_flush": len(suits) == 2 and "z" in suits,
        "full_flush": len(suits) == 1 and "z" not in suits,
        "all_honours": suits == {"z"},
    }


def honour_patterns(pungs: set[Tile], setting: Setting) -> dict[str, int]:
    return {
        "dragon_pung": len(pungs.intersection(DRAGONS)),
        "seat_wind": setting.seat_wind in pungs,
        "round_wind": setting.round_wind in pungs,
        "big_three_dragons": pungs.issuperset(DRAGONS),
        "big_four_winds": pungs.issuperset(WINDS),
    }


def old_style_flower_patterns(setting: Setting) -> dict[str, int]:
    # A whole series holds exactly one of the seat's flowers, which then scores nothing more.
    return {
        "no_flowers": not setting.flowers,
        "seat_flower": setting.seat_flowers - setting.flower_sets,
        "flower_set": setting.flower_sets,
    }


def _in_both_books(hand: Reading) -> dict[str, int]:
    pungs, pairs, orphans = hand.pungs, hand.pairs, len(hand.groups) == 1
    if hand.setting.rules.strict_terminals:
        terminals = hand.tiles <= ORPHANS
    else:
        terminals = all(ORPHANS.intersection(group) for group in hand.groups)
    return {
        **flush_patterns(hand.suits),
        **honour_patterns(pungs, hand.setting),
        "self_draw": hand.by.is_drawn,
        "kong_replacement": hand.by.is_replacement,
        "mixed_terminals": terminals and not orphans,
        "seven_pairs": len(pairs) == 7,
        "all_pungs": len(pungs) == 4,
        "small_three_dragons": len(pungs.intersection(DRAGONS)) == 2 and pairs[0] in DRAGONS,
        "small_four_winds": len(pungs.intersection(WINDS)) == 3 and pairs[0] in WINDS,
        "thirteen_orphans": orphans,
    }


def _house(hand: Reading) -> dict[str, int]:
    concealed_hand = not hand.by.is_drawn and hand.setting.is_concealed
    return _in_both_books(hand) | {
        "base": True,
        "no_flowers": not hand.setting.flowers,
        "seat_flower": hand.setting.seat_flowers,
        "concealed_hand": concealed_hand,
        "all_chows": concealed_hand and hand.is_all_chows and hand.pairs[0] not in ORPHANS,
        "all_simples": hand.tiles.isdisjoint(ORPHANS),
    }


def _old_style(hand: Reading) -> dict[str, int]:
    by, setting = hand.by, hand.setting
    is_first = setting.first_turn and not setting.melds
    is_dealer = setting.seat_wind == WINDS[0]
    last_counts = by.is_drawn or (by is By.DISCARD and setting.rules.last_discard)
    # A pung that another player's tile completes is not concealed.
    no_pung_claimed = by.is_drawn or hand.winning_tile in hand.pairs
    return {
        **_in_both_books(hand),
        **old_style_flower_patterns(setting),
        "concealed_hand": setting.is_concealed,
        "all_chows": hand.is_all_chows,
        "robbed_kong": by is By.ROBBED_KONG,
        "last_tile": setting.last_tile and last_counts,
        "heaven": is_first and is_dealer and by is By.SELF_DRAW,
        "earth": is_first and not is_dealer and by is By.DISCARD,
        "four_kongs": sum(meld.is_kong for meld in setting.melds) == 4,
        "all_terminals": hand.tiles <= ORPHANS and "z" not in hand.suits,
        "nine_gates": _is_nine_gates(hand),
        "concealed_pungs": len(hand.pungs) == 4 and setting.is_concealed and no_pung_claimed,
        "kong_on_kong": by is By.KONG_ON_KONG,
    }


def _is_nine_gates(hand: Reading) -> bool:
    if hand.setting.melds or len(hand.suits) != 1:
        return False
    tiles = sorted(tile for group in hand.groups for tile in group)
    extras = hand.tiles if hand.by.is_drawn else hand.tiles & {hand.winning_tile}
    return any("".join(t[0] for t in without(tiles, [extra])) == _NINE_GATES for extra in extras)


CONDITIONS: Mapping[str, Callable[[Reading], dict[str, int]]] = {
    HOUSE: _house,
    OLD_STYLE: _old_style,
}
"""Each function may name patterns that are not in the fan table in force. Those score nothing."""
