"""The checks of the beginner's and the intermediate's own reasons."""

from functools import partial

from games.hongkong.coach.facts import Fact, Known
from games.mahjong.tiles import Tile
from tools.coach_check.checking import Checks
from tools.coach_check.hongkong.aims import allows, distance
from tools.coach_check.hongkong.hands import Hand, after
from tools.coach_check.mahjong import live_count
from tools.coach_check.scenes import Scene


def _is_move(verb: str, scene: Scene, fact: Fact) -> bool:
    return fact.move in scene.view.prompt.actions and (fact.move or "").partition(" ")[0] == verb


def _unwanted(scene: Scene, fact: Fact) -> bool:
    hand, tile, aim = after(scene, None), fact.tile, fact.aim
    if not (tile and aim):
        return False
    if "all_chows" in aim.patterns and hand.tiles.count(tile) > 2:
        return True
    return not any(allows(scene.view.rules, aim, (tile,) * size) for size in (2, 3))


def _loneliest(scene: Scene, fact: Fact) -> bool:
    hand, aim = scene.view.hand, fact.aim
    if not (fact.tile and aim) or bool(aim.pungs) != (fact.claim is Known.LONELIEST_PLAIN):
        return False
    has_runs = {"all_pungs", "seven_pairs", "thirteen_orphans"}.isdisjoint(aim.patterns)

    def company(tile: Tile) -> int:
        gaps = [abs(int(other[0]) - int(tile[0])) for other in hand if other[1] == tile[1]]
        return sum(3 - gap for gap in gaps if gap == 0 or (gap < 3 and has_runs and tile[1] != "z"))

    return all(company(fact.tile) <= company(tile) for tile in hand if tile not in aim.pungs)


def _lacking(hand: Hand, fact: Fact) -> int:
    assert fact.aim
    return distance(hand, fact.aim, live_only=False).lacking


def _nearer(scene: Scene, fact: Fact) -> bool:
    return max(1, _lacking(after(scene, fact.move), fact)) < _lacking(after(scene, None), fact)


def _revives(scene: Scene, fact: Fact) -> bool:
    assert fact.aim
    hand = after(scene, None)
    helpful = distance(hand, fact.aim, live_only=False).helpful
    return fact.move != "pass" and not live_count(helpful, hand.seen)


def _free_kong(scene: Scene, fact: Fact) -> bool:
    before = max(1, _lacking(after(scene, None), fact))
    return _is_move("kong", scene, fact) and _lacking(after(scene, fact.move), fact) <= before


CHECKS: Checks = {
    Known.PUNG: partial(_is_move, "pung"),
    Known.CHOW: partial(_is_move, "chow"),
    Known.UNCHANGED: partial(_is_move, "pass"),
    Known.UNWANTED: _unwanted,
    Known.LONELIEST: _loneliest,
    Known.LONELIEST_PLAIN: _loneliest,
    Known.NEARER: _nearer,
    Known.REVIVES: _revives,
    Known.FREE_KONG: _free_kong,
}
