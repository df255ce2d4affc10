"""The kinds of hand that the expert may aim for under Old Style."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from games.hongkong.bots.expert.targets import (
    PUNG,
    SELF_DRAW_SHARE,
    WANTED,
    Finish,
    ScoredTarget,
    Target,
    has_runs,
    plain_target,
)
from games.hongkong.bots.planned_fan import (
    HeldHonours,
    planned_patterns,
    pung_choices,
    scoring_honours,
)
from games.hongkong.patterns import fan_table
from games.hongkong.rules import Rules
from games.hongkong.scoring import By, Setting, counted_fan
from games.mahjong.tiles import BONUS, DRAGONS, INDEX, SUITS, WINDS, Counts, Tile

FLOWER_CHANCE = 0.35
"""A hand that has no flowers loses that fan to another seat's flower with this probability."""

# These combinations of patterns are common enough to aim for. They are listed by suits used.
_MIXED = [
    (),
    ("all_chows",),
    ("mixed_terminals",),
    ("all_pungs",),
    ("all_pungs", "mixed_terminals"),
    ("all_pungs", "concealed_pungs"),
    ("seven_pairs",),
    ("thirteen_orphans",),
]
_ONE_SUIT = [
    ("half_flush",),
    ("half_flush", "all_chows"),
    ("half_flush", "all_pungs"),
    ("half_flush", "seven_pairs"),
    ("full_flush",),
    ("full_flush", "all_pungs"),
]
_HONOURS = ("all_honours", "all_pungs", "mixed_terminals")
_ALWAYS_CONCEALED = {"seven_pairs", "thirteen_orphans", "concealed_pungs"}
_NO_HONOUR_PUNGS = {"all_chows", "full_flush", "seven_pairs", "thirteen_orphans"}
_WHOLE_FAMILY = {"small_three_dragons": DRAGONS, "small_four_winds": WINDS}


def targets(setting: Setting, held: Counts) -> list[ScoredTarget]:
    """Return the targets that the melds allow and that can reach the minimum."""
    declared = {meld.tiles[0] for meld in setting.melds}
    families = tuple(
        pattern
        for pattern, family in _WHOLE_FAMILY.items()
        if all(held[INDEX[tile]] or tile in declared for tile in family)
    )
    return _targets(setting, scoring_honours(setting, held), families)


@lru_cache(maxsize=256)
def _targets(
    setting: Setting, honours: HeldHonours, families: tuple[str, ...]
) -> list[ScoredTarget]:
    found = []
    for plain in _plain_targets(setting.rules):
        if not all(plain.allows(meld.tiles) for meld in setting.melds):
            continue
        if plain.concealed and not setting.is_concealed:
            continue
        for target, pungs in _with_honours(plain, setting, honours, families):
            if finishes := _finishes(setting, target.patterns, target.concealed, pungs):
                found.append((target, finishes))
    return found


def _with_honours(
    target: Target, setting: Setting, honours: HeldHonours, families: tuple[str, ...]
) -> Iterator[tuple[Target, tuple[Tile, ...]]]:
    """Yield the target with each choice of scoring pungs, and with all the dragons or winds."""
    if not _NO_HONOUR_PUNGS.isdisjoint(target.patterns):
        yield target, ()
        return
    choices = list(pung_choices(honours))
    # A lone honour seldom becomes a pung, so only the commonest targets wait for one.
    if target.patterns in ((), ("half_flush",)):
        choices += [(*choices[-1], tile) for tile, copies in honours if copies == 1]
    for pungs in choices:
        yield target.with_honours(list(pungs), PUNG), pungs
    if not target.patterns:
        declared = {meld.tiles[0] for meld in setting.melds}
        for pattern in families:
            lacking = [tile for tile in _WHOLE_FAMILY[pattern] if tile not in declared]
            yield target.with_honours(lacking, WANTED, pattern), ()


@lru_cache(maxsize=4096)
def _finishes(
    setting: Setting, patterns: tuple[str, ...], concealed: bool, pungs: tuple[Tile, ...]
) -> tuple[Finish, ...]:
    rules, earned = setting.rules, (*patterns, *["concealed_hand"] * concealed)
    sources = [(SELF_DRAW_SHARE, By.SELF_DRAW, (*earned, "self_draw"))]
    # A discard seldom completes concealed pungs, because it may only make the pair.
    if "concealed_pungs" not in patterns:
        sources.append((1 - SELF_DRAW_SHARE, By.DISCARD, earned))
    finishes = (
        Finish(chance * share, by, planned_patterns(then, met, pungs))
        for chance, then in _flower_outcomes(setting)
        for share, by, met in sources
    )
    return tuple(each for each in finishes if counted_fan(rules, each.patterns) >= rules.min_fan)


def _flower_outcomes(setting: Setting) -> list[tuple[float, Setting]]:
    """Return the settings in which the hand may end, each with its probability."""
    if setting.flowers or not setting.rules.flowers:
        return [(1, setting)]
    another_seats = BONUS[WINDS.index(setting.seat_wind) - 1]
    return [
        (1 - FLOWER_CHANCE, setting),
        (FLOWER_CHANCE, replace(setting, flowers=(another_seats,))),
    ]


@lru_cache(maxsize=16)
def _plain_targets(rules: Rules) -> list[Target]:
    table = fan_table(rules)
    kinds = [
        *((patterns, SUITS) for patterns in _MIXED),
        *((patterns, suit) for patterns in _ONE_SUIT for suit in SUITS),
        (_HONOURS, ""),
    ]
    return [
        plain_target(patterns, suits, concealed, honours="full_flush" not in patterns)
        for patterns, suits in kinds
        if all(pattern in table for pattern in patterns)
        if not (rules.strict_terminals and patterns == ("mixed_terminals",))
        for concealed in _concealments(patterns, "concealed_hand" in table)
    ]


def _concealments(patterns: tuple[str, ...], concealment_scores: bool) -> tuple[bool, ...]:
    if not _ALWAYS_CONCEALED.isdisjoint(patterns):
        return (True,)
    return (False, True) if concealment_scores and has_runs(patterns) else (False,)
