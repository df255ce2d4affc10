"""The two fan tables: each pattern's name and worth, and the patterns that it excludes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from games.core.text import gettext_noop as _

if TYPE_CHECKING:
    from games.hongkong.rules import Rules


@dataclass(frozen=True)
class Pattern:
    fan: int
    name: str
    excludes: tuple[str, ...] = ()
    is_limit: bool = False
    """A limit hand is worth the limit, and scores nothing else."""


PATTERNS = {
    "base": Pattern(1, _("Base")),
    "self_draw": Pattern(1, _("Self-draw")),
    "no_flowers": Pattern(1, _("No flowers")),
    "concealed_hand": Pattern(1, _("Concealed hand")),
    "all_chows": Pattern(1, _("All chows")),
    "all_simples": Pattern(1, _("All simples")),
    "kong_replacement": Pattern(1, _("Kong replacement")),
    "seat_flower": Pattern(1, _("Seat flower")),
    "seat_wind": Pattern(1, _("Seat wind pung")),
    "round_wind": Pattern(1, _("Round wind pung")),
    "mixed_terminals": Pattern(3, _("Mixed terminals")),
    "seven_pairs": Pattern(3, _("Seven pairs")),
    "all_pungs": Pattern(3, _("All pungs")),
    "half_flush": Pattern(3, _("Half flush")),
    "small_three_dragons": Pattern(5, _("Small three dragons")),
    "small_four_winds": Pattern(6, _("Small four winds")),
    "full_flush": Pattern(7, _("Full flush")),
    "all_honours": Pattern(7, _("All honours")),
    "big_three_dragons": Pattern(8, _("Big three dragons")),
    "big_four_winds": Pattern(13, _("Big four winds")),
    "thirteen_orphans": Pattern(13, _("Thirteen orphans")),
}
"""This is the table of `house`."""

_ORDINARY = {
    "self_draw": Pattern(1, _("Self-draw")),
    "concealed_hand": Pattern(1, _("Concealed hand")),
    "all_chows": Pattern(1, _("All chows")),
    "dragon_pung": Pattern(1, _("Dragon pung")),
    "seat_wind": Pattern(1, _("Seat wind pung")),
    "round_wind": Pattern(1, _("Round wind pung")),
    "mixed_terminals": Pattern(1, _("Mixed terminals")),
    "robbed_kong": Pattern(1, _("Robbed kong")),
    "kong_replacement": Pattern(1, _("Kong replacement")),
    "last_tile": Pattern(1, _("Last tile of the wall")),
    "no_flowers": Pattern(1, _("No flowers")),
    "seat_flower": Pattern(1, _("Seat flower")),
    "flower_set": Pattern(2, _("Set of flowers")),
    "all_pungs": Pattern(3, _("All pungs")),
    "half_flush": Pattern(3, _("Half flush")),
    "seven_pairs": Pattern(4, _("Seven pairs"), ("concealed_hand",)),
    "small_three_dragons": Pattern(5, _("Small three dragons"), ("dragon_pung",)),
    "full_flush": Pattern(7, _("Full flush")),
    "big_three_dragons": Pattern(8, _("Big three dragons"), ("dragon_pung",)),
    "seven_flowers": Pattern(3, _("Seven flowers")),
}
_LIMIT_HANDS = {
    "heaven": Pattern(0, _("Heavenly hand")),
    "earth": Pattern(0, _("Earthly hand")),
    "thirteen_orphans": Pattern(0, _("Thirteen orphans")),
    "four_kongs": Pattern(0, _("Four kongs")),
    "big_four_winds": Pattern(0, _("Big four winds")),
    "all_honours": Pattern(10, _("All honours"), ("all_pungs", "mixed_terminals")),
    "all_terminals": Pattern(10, _("All terminals"), ("all_pungs", "mixed_terminals")),
    "nine_gates": Pattern(10, _("Nine gates"), ("full_flush", "concealed_hand")),
    "concealed_pungs": Pattern(8, _("Concealed pungs"), ("all_pungs", "concealed_hand")),
    "kong_on_kong": Pattern(8, _("Kong on kong"), ("kong_replacement",)),
    "small_four_winds": Pattern(6, _("Small four winds"), ("half_flush",)),
    "eight_flowers": Pattern(8, _("Eight flowers")),
}
"""These are in order of precedence. Each has its graded fan, or 0 if it is never graded."""

FLOWER_PATTERNS = ("no_flowers", "seat_flower", "flower_set")
FLOWER_WINS = {7: "seven_flowers", 8: "eight_flowers"}
"""This maps a number of bonus tiles to the pattern that wins with them alone."""

NAMES = {key: pattern.name for key, pattern in (PATTERNS | _ORDINARY | _LIMIT_HANDS).items()}
"""This names every pattern of either table, for a stored result."""


@lru_cache(maxsize=256)
def fan_table(rules: "Rules") -> Mapping[str, Pattern]:
    """Return the patterns that can score under these rules, each with its worth there."""
    if not rules.is_old_style:
        return PATTERNS
    is_graded = rules.limit_hands == "graded"
    table = _ORDINARY | {
        key: hand if is_graded and hand.fan else replace(hand, fan=rules.limit_fan, is_limit=True)
        for key, hand in _LIMIT_HANDS.items()
    }
    in_play = {
        "concealed_hand": not rules.flowers or rules.concealed_with_flowers,
        "seven_pairs": rules.seven_pairs,
        "thirteen_orphans": rules.thirteen_orphans,
        **dict.fromkeys(FLOWER_PATTERNS, rules.flowers),
        **dict.fromkeys(FLOWER_WINS.values(), rules.flowers and rules.flower_wins),
    }
    return {key: pattern for key, pattern in table.items() if in_play.get(key, True)}
