"""The checks of a hand's distance from ready, its waits and its live tiles."""

from functools import partial

from games.hongkong.coach.facts import Aim, Estimate, Fact, Known
from games.hongkong.scoring import By
from tools.coach_check.checking import Checks
from tools.coach_check.hongkong.aims import distance
from tools.coach_check.hongkong.hands import Hand, left_by
from tools.coach_check.mahjong import OUT_OF_REACH, live_count
from tools.coach_check.scenes import Scene


def _introduces(verbs: tuple[str, ...], scene: Scene, fact: Fact) -> bool:
    [shape] = fact.quoted
    hand = left_by(scene, fact)
    return (
        (fact.move or "").partition(" ")[0] in verbs
        and (shape.move, shape.tile) == (fact.move, fact.tile)
        and len(hand.tiles) + 3 * len(hand.setting.melds) == 13
    )


def _is_ready(claim: Known, scene: Scene, fact: Fact) -> bool:
    hand = left_by(scene, fact)
    waits = hand.winning_waits
    drawn = {tile for tile in waits if not hand.win(tile, By.DISCARD)}
    holds = {
        Known.READY: not drawn,
        Known.LEAVES_READY: not drawn,
        Known.READY_TO_DRAW: drawn == waits,
        Known.PARTLY_READY: set() < drawn == set(fact.tiles) < waits,
    }
    return bool(waits) and holds[claim] and hand.are_live(fact.live, waits)


def _too_small(scene: Scene, fact: Fact) -> bool:
    hand = left_by(scene, fact)
    return hand.shanten == 0 and not hand.large_waits


def _dead_wait(scene: Scene, fact: Fact) -> bool:
    hand = left_by(scene, fact)
    return bool(hand.large_waits) and not hand.winning_waits


def is_away(hand: Hand, fact: Fact) -> bool:
    return fact.aim is not None and 0 < fact.away == distance(hand, fact.aim).lacking - 1


def _is_helped(scene: Scene, fact: Fact) -> bool:
    hand = left_by(scene, fact)
    if not (fact.aim and is_away(hand, fact)):
        return False
    return hand.are_live(fact.live, set(distance(hand, fact.aim).helpful))


def _is_nearest(scene: Scene, fact: Fact) -> bool:
    """A distance that is given alone must be the hand's true one."""
    hand = left_by(scene, fact)
    return fact.away == hand.shanten and is_away(hand, fact)


def _is_farther(scene: Scene, fact: Fact) -> bool:
    hand = left_by(scene, fact)
    return 0 < hand.shanten == fact.near < fact.away and is_away(hand, fact)


def _must_change(scene: Scene, fact: Fact) -> bool:
    return fact.quoted[0].claim in (Known.TOO_SMALL, Known.DEAD_WAIT) and _is_helped(scene, fact)


def _leaves_away(scene: Scene, fact: Fact) -> bool:
    hand = left_by(scene, fact)
    others = [key for key in ("seven_pairs", "thirteen_orphans") if getattr(scene.view.rules, key)]
    aims = [Aim(), *(Aim((key,)) for key in others)]
    found = [distance(hand, aim, live_only=False) for aim in aims]
    helpful = {tile for each in found if each.lacking == hand.shanten + 1 for tile in each.helpful}
    return 0 < fact.away == hand.shanten and fact.count == live_count(helpful, hand.seen)


def _second_aim(scene: Scene, fact: Fact) -> bool:
    if not fact.aim or fact.aim == fact.quoted[0].aim:
        return False
    return distance(left_by(scene, fact), fact.aim).lacking < OUT_OF_REACH


CHECKS: Checks = {
    Known.HAND: partial(_introduces, ("",)),
    Known.AFTER_DISCARD: partial(_introduces, ("discard",)),
    Known.AFTER_CLAIM: partial(_introduces, ("chow", "pung")),
    Known.AFTER_KONG: partial(_introduces, ("kong",)),
    Known.AFTER_PASS: partial(_introduces, ("pass",)),
    **{
        claim: partial(_is_ready, claim)
        for claim in (Known.READY, Known.LEAVES_READY, Known.READY_TO_DRAW, Known.PARTLY_READY)
    },
    Known.TOO_SMALL: _too_small,
    Known.DEAD_WAIT: _dead_wait,
    Known.MUST_CHANGE: _must_change,
    Known.AWAY: lambda scene, fact: 0 < fact.near == left_by(scene, fact).shanten,
    Known.AIM: _is_nearest,
    Known.FARTHER_AIM: _is_farther,
    Known.AWAY_FOR: lambda scene, fact: _is_nearest(scene, fact) and _is_helped(scene, fact),
    Known.FARTHER_FOR: lambda scene, fact: _is_farther(scene, fact) and _is_helped(scene, fact),
    Known.LEAVES_AWAY: _leaves_away,
    Estimate.SECOND_AIM: _second_aim,
}
