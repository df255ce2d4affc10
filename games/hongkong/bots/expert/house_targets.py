"""The kinds of hand that the expert may aim for under `house`."""

from functools import lru_cache

from games.hongkong.bots.expert.targets import (
    BARRED,
    NO_PUNG,
    PUNG,
    SELF_DRAW_SHARE,
    WANTED,
    Finish,
    ScoredTarget,
    Target,
    has_runs,
    plain_target,
)
from games.hongkong.scoring import By, Setting, count_patterns
from games.mahjong.tiles import DRAGONS, INDEX, SUITS, WINDS, Counts, Tile

# These combinations of patterns are common enough to aim for. They are listed by suits used.
_MIXED = [
    (),
    ("all_simples",),
    ("all_chows",),
    ("all_chows", "all_simples"),
    ("mixed_terminals",),
    ("all_pungs",),
    ("all_pungs", "all_simples"),
    ("all_pungs", "mixed_terminals"),
    ("seven_pairs",),
    ("seven_pairs", "all_simples"),
    ("seven_pairs", "mixed_terminals"),
    ("thirteen_orphans",),
]
_ONE_SUIT = [
    ("half_flush",),
    ("half_flush", "mixed_terminals"),
    ("half_flush", "all_pungs"),
    ("half_flush", "seven_pairs"),
    ("full_flush",),
    ("full_flush", "all_pungs"),
    ("full_flush", "seven_pairs"),
]
_HONOURS = ("all_honours", "all_pungs", "mixed_terminals")
_NO_HONOURS = {"all_simples", "all_chows", "full_flush"}
_WHOLE_FAMILY = (("small_three_dragons", DRAGONS), ("small_four_winds", WINDS))


def targets(setting: Setting, held: Counts) -> list[ScoredTarget]:
    """Return the targets that the melds allow and that can reach the minimum."""
    honours = frozenset(tile for tile in WINDS + DRAGONS if held[INDEX[tile]])
    return _targets(setting, honours)


@lru_cache(maxsize=256)
def _targets(setting: Setting, honours: frozenset[Tile]) -> list[ScoredTarget]:
    found = []
    for plain in _plain_targets(setting.rules.strict_terminals, setting.rules.thirteen_orphans):
        if not all(plain.allows(meld.tiles) for meld in setting.melds):
            continue
        if plain.concealed and not setting.is_concealed:
            continue
        for target in _with_scoring_honours(plain, setting, honours):
            if finishes := _finishes(target, setting):
                found.append((target, finishes))
    return found


def _finishes(target: Target, setting: Setting) -> tuple[Finish, ...]:
    sure = {"base": 1, "no_flowers": not setting.flowers, "seat_flower": setting.seat_flowers}
    sure |= dict.fromkeys(target.patterns, 1)
    # Concealed hand and all chows both need a discard.
    drawn = count_patterns(setting.rules, sure | {"self_draw": 1, "all_chows": 0})
    taken = count_patterns(setting.rules, sure | {"concealed_hand": target.concealed})
    both = (
        Finish(SELF_DRAW_SHARE, By.SELF_DRAW, drawn),
        Finish(1 - SELF_DRAW_SHARE, By.DISCARD, taken),
    )
    return tuple(finish for finish in both if finish.fan >= setting.rules.min_fan)


def _with_scoring_honours(
    target: Target, setting: Setting, honours: frozenset[Tile]
) -> list[Target]:
    """Split a target by its scoring wind pungs, and add any with all the dragons or winds."""
    if not (target.has_sets and _NO_HONOURS.isdisjoint(target.patterns)):
        return [target]
    declared = {meld.tiles[0] for meld in setting.melds}
    scoring = {"seat_wind": setting.seat_wind, "round_wind": setting.round_wind}
    split = [target]
    for wind in dict.fromkeys(scoring.values()):
        earned = [key for key, tile in scoring.items() if tile == wind]
        if wind in declared:
            split = [each.with_honours([wind], BARRED, *earned) for each in split]
        elif wind in honours:
            split = [
                *(each.with_honours([wind], NO_PUNG) for each in split),
                *(each.with_honours([wind], PUNG, *earned) for each in split),
            ]
    for pattern, family in _WHOLE_FAMILY:
        if not target.patterns and (honours | declared).issuperset(family):
            lacking = [tile for tile in family if tile not in declared]
            earned = [key for key, tile in scoring.items() if tile in declared]
            split.append(target.with_honours(lacking, WANTED, pattern, *earned))
    return split


@lru_cache(maxsize=4)
def _plain_targets(strict_terminals: bool, thirteen_orphans: bool) -> list[Target]:
    kinds = [
        *((patterns, SUITS) for patterns in _MIXED),
        *((patterns, suit) for patterns in _ONE_SUIT for suit in SUITS),
        (_HONOURS, ""),
    ]
    return [
        plain_target(
            patterns,
            suits,
            concealed,
            honours=_NO_HONOURS.isdisjoint(patterns),
            outer_pair="all_chows" not in patterns,
        )
        for patterns, suits in kinds
        if thirteen_orphans or "thirteen_orphans" not in patterns
        if not (strict_terminals and patterns[-1:] == ("mixed_terminals",) and has_runs(patterns))
        for concealed in _concealments(patterns)
    ]


def _concealments(patterns: tuple[str, ...]) -> tuple[bool, ...]:
    if "all_pungs" in patterns:
        return (False,)
    return (False, True) if has_runs(patterns) and "all_chows" not in patterns else (True,)
