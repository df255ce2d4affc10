"""The beginner bot, which counts no live tiles and takes nearly every pung."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action, Option
from games.hongkong.bots.plans import Plan, plans
from games.hongkong.scoring import Setting
from games.hongkong.view import HongKongView
from games.mahjong.candidates import neighbour_score
from games.mahjong.claims import PASS
from games.mahjong.tiles import Tile, count

CHOW_PROBABILITY = 0.6
"""The beginner takes a helpful chow with this probability."""


class Beginner(Bot[HongKongView]):
    def choose(self, view: HongKongView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        if not view.prompt:
            return None
        if "win" in view.prompt.actions:
            return "win"
        rng = Random(f"{view.hand}/{view.wall}")
        if view.prompt.select:
            return f"discard {_discard(view, rng)}"
        for option in reversed(view.prompt.options):
            if option.verb == "pung" and _can_reach_minimum(view, option):
                return option.action
            if (
                option.verb == "chow"
                and _is_nearer(view, option)
                and rng.random() < CHOW_PROBABILITY
            ):
                return option.action
        return PASS


def nearest_plan(hand: Sequence[Tile], setting: Setting) -> Plan:
    held = count(hand)
    return min(plans(setting, held), key=lambda plan: plan.lacking(held))


def _discard(view: HongKongView, rng: Random) -> Tile:
    """Return a tile that the nearest plan cannot use, or else the most isolated tile."""
    plan = nearest_plan(view.hand, view.setting)
    if unusable := [tile for tile in view.hand if tile not in plan.tiles]:
        return rng.choice(unusable)
    if plan.shape == "all_chows" and (spare := [t for t in view.hand if view.hand.count(t) > 2]):
        return rng.choice(spare)

    def neighbours(tile: Tile) -> int:
        reach = 2 if plan.shape in ("sets", "all_chows") and tile[1] != "z" else 0
        return neighbour_score(view.hand, tile, reach)

    return min(view.hand, key=lambda tile: (tile in plan.pungs, neighbours(tile), rng.random()))


def _plan_after(view: HongKongView, option: Option) -> tuple[Plan, int]:
    """Return the nearest plan after a chow or pung, and how many tiles the hand then lacks."""
    rest, melds = view.after_claim(option)
    plan = nearest_plan(rest, replace(view.setting, melds=melds))
    return plan, max(1, plan.lacking(count(rest)))


def _can_reach_minimum(view: HongKongView, option: Option) -> bool:
    plan, _ = _plan_after(view, option)
    return plan.fan >= view.rules.min_fan


def _is_nearer(view: HongKongView, option: Option) -> bool:
    _, lacking = _plan_after(view, option)
    now = nearest_plan(view.hand, view.setting).lacking(count(view.hand))
    return lacking < now and _can_reach_minimum(view, option)
