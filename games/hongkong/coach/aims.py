"""The named hand for a bot's target or plan, and the shape that it stands for."""

from dataclasses import replace
from functools import lru_cache

from games.hongkong.bots.expert.targets import PUNG, WANTED, Target, plain_target
from games.hongkong.bots.plans import Plan
from games.hongkong.coach.facts import Aim
from games.hongkong.setting import Setting
from games.mahjong.tiles import COPIES, DRAGONS, KINDS, ORPHANS, SUITS, WINDS

_FAMILIES = {"small_three_dragons": DRAGONS, "small_four_winds": WINDS}


def of_target(target: Target, setting: Setting) -> Aim:
    # A wind's pung is named by its tile, like any other pung that the hand needs.
    patterns = [key for key in target.patterns if key not in ("seat_wind", "round_wind")]
    implying = {"concealed_pungs"} if setting.rules.is_old_style else {"all_chows"}
    if target.concealed and target.has_sets and implying.isdisjoint(patterns):
        patterns.append("concealed_hand")
    pungs = tuple(KINDS[index] for index, alike in target.named_honours.items() if alike == PUNG)
    return Aim(tuple(patterns), target.suits if len(target.suits) == 1 else "", pungs)


def of_plan(plan: Plan) -> Aim:
    suits = {tile[1] for tile in plan.tiles}
    patterns: list[str] = [] if plan.shape == "sets" else [plan.shape]
    if plan.shape == "thirteen_orphans":
        return Aim(tuple(patterns))
    if plan.tiles <= ORPHANS:
        kind = "all_honours" if suits == {"z"} else "mixed_terminals"
        return Aim((kind, *(patterns or ["all_pungs"])), "", plan.pungs)
    if plan.tiles.isdisjoint(ORPHANS):
        return Aim(("all_simples", *patterns))
    if len(suited := suits - {"z"}) > 1:
        return Aim(tuple(patterns), "", plan.pungs)
    return Aim(
        ("half_flush" if "z" in suits else "full_flush", *patterns), suited.pop(), plan.pungs
    )


def is_allowed(aim: Aim, setting: Setting) -> bool:
    """Return whether a hand with these declared sets can still be of that kind."""
    concealed = {"concealed_hand", "concealed_pungs" if setting.rules.is_old_style else "all_chows"}
    if not (setting.is_concealed or concealed.isdisjoint(aim.patterns)):
        return False
    return all(shape_of(aim, setting).allows(meld.tiles) for meld in setting.melds)


@lru_cache(maxsize=1024)
def shape_of(aim: Aim, setting: Setting) -> Target:
    """Return every hand that fits the name. The expert's own target may be a narrower one."""
    patterns, declared = aim.patterns, {meld.tiles[0] for meld in setting.melds}
    has_simple_pair = "all_chows" in patterns and not setting.rules.is_old_style
    target = plain_target(
        patterns,
        "" if "all_honours" in patterns else aim.suit or SUITS,
        False,
        honours=not has_simple_pair and {"all_simples", "full_flush"}.isdisjoint(patterns),
        outer_pair=not has_simple_pair,
    )
    family = [tile for key in patterns for tile in _FAMILIES.get(key, ())]
    for tiles, alike in ((family, WANTED), (aim.pungs, PUNG)):
        if needed := [tile for tile in tiles if tile not in declared]:
            target = target.with_honours(needed, alike)
    exact = ((suit, each._replace(equal_runs=COPIES)) for suit, each in target.groups_by_suit)
    return replace(target, groups_by_suit=tuple(exact))
