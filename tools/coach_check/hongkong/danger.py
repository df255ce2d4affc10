"""The checks of what is said about other seats, dangerous tiles and liability."""

from functools import partial

from games.hongkong import payments
from games.hongkong.coach.facts import Estimate, Fact, Known
from games.hongkong.liability import FedSet, Liability, fed_sets, for_discard, for_self_draw
from games.mahjong.seating import seat_of
from games.mahjong.shapes import Meld
from games.mahjong.tiles import COPIES, DRAGONS, KINDS, run_from
from tools.coach_check.checking import Checks
from tools.coach_check.hongkong.aims import allows
from tools.coach_check.hongkong.hands import after
from tools.coach_check.mahjong import seen_tiles
from tools.coach_check.scenes import Scene

DANGER_CLAIMS = (
    Estimate.DANGEROUS,
    Estimate.DISCARDED_BEFORE,
    Estimate.NO_PAIR_LEFT,
    Estimate.DEAL_IN_CHANCE,
)
MAX_SAFE_CHANCE = 0.02


def _melds(scene: Scene, fact: Fact) -> list[Meld]:
    return list(scene.state.melds[fact.seat])


def _concealed(scene: Scene, fact: Fact) -> bool:
    claimed = [
        seat_of(seat, meld.giver)
        for seat, melds in enumerate(scene.state.melds)
        for meld in melds
        if meld.giver
    ]
    made = len(scene.state.discards[fact.seat]) + sum(giver == fact.seat for giver in claimed)
    return not _melds(scene, fact) and fact.count == made


def _seems_to_want(scene: Scene, fact: Fact) -> bool:
    melds, aim = _melds(scene, fact), fact.aim
    if not aim or fact.quoted[0].seat != fact.seat:
        return False
    if "small_three_dragons" in aim.patterns:
        return sum(meld.tiles[0] in DRAGONS for meld in melds) == 2
    return all(allows(scene.view.rules, aim, meld.tiles[:3]) for meld in melds)


def _is_threat(scene: Scene, fact: Fact) -> bool:
    """The seat is an opponent, and the chips lie between the least and the most that it can win."""
    rules = scene.view.rules
    least, most = (payments.unit(rules, fan) for fan in (rules.min_fan, rules.limit_fan))
    return (
        scene.view.seat != fact.seat == fact.quoted[0].seat
        and 0 < fact.chance <= 1
        and 2 * least <= fact.chips <= 6 * most
    )


def _is_let_go(scene: Scene, fact: Fact) -> bool:
    is_added = fact.move == f"kong {fact.tile}"
    return 0 <= fact.chance <= 1 and (is_added or fact.tile in after(scene, fact.move).tiles)


def _is_fairly_safe(scene: Scene, fact: Fact) -> bool:
    if not (fact.tile and _is_let_go(scene, fact) and fact.chance < MAX_SAFE_CHANCE):
        return False
    if fact.claim is Estimate.DISCARDED_BEFORE:
        return fact.seat != scene.view.seat and fact.tile in scene.state.discards[fact.seat]
    return fact.tile[1] == "z" and seen_tiles(scene.view)[fact.tile] > COPIES - 2


def _feeds(rules: tuple[str, ...], scene: Scene, fact: Fact) -> bool:
    """Some set that the seat could still make of the tile must make the discarder liable."""
    view, tile, seen = scene.view, fact.tile, seen_tiles(scene.view)
    if not tile or fact.seat is None:
        return False
    groups = [(tile,) * size for size in (3, 4) if COPIES - seen[tile] >= size - 1]
    if fact.seat == (view.seat + 1) % 4:
        runs = (run for run in map(run_from, KINDS) if run and tile in run)
        groups += [run for run in runs if all(t == tile or seen[t] < COPIES for t in run)]
    sets = fed_sets(fact.seat, _melds(scene, fact))
    liable = {
        for_self_draw(
            view.rules, (*sets, FedSet(group, view.seat)), view.seat if len(group) == 4 else None
        )
        for group in groups
    }
    return any(Liability(view.seat, rule) in liable for rule in rules)


def _pays_alone(rule: str, scene: Scene, fact: Fact) -> bool:
    state, seat = scene.state, scene.view.seat
    if not fact.tile or fact.seat is None:
        return False
    shown = [meld.tiles for melds in state.melds for meld in melds] + state.discards
    is_fresh = not any(fact.tile in tiles for tiles in shown)
    sets = fed_sets(fact.seat, _melds(scene, fact))
    liable = for_discard(state.rules, seat, sets, [fact.tile], len(state.wall), is_fresh)
    return liable == Liability(seat, rule)


def _invites(rule: str, scene: Scene, fact: Fact) -> bool:
    firsts = [meld.tiles[0] for meld in _melds(scene, fact)]
    holds = {
        "dragons": sum(tile in DRAGONS for tile in firsts) == 2 and len(firsts) < 4,
        "twelve_tiles": len(firsts) == 3,
        "twelve_flush": len(firsts) == 3 and len({tile[1] for tile in firsts}) == 1,
    }
    return rule in scene.view.rules.liability and holds[rule]


CHECKS: Checks = {
    Known.CONCEALED: _concealed,
    Known.ONE_SET: lambda scene, fact: len(_melds(scene, fact)) == 1,
    Known.SETS: lambda scene, fact: 1 < len(_melds(scene, fact)) == fact.count,
    Known.FEEDS_FOURTH: partial(_feeds, ("twelve_tiles", "twelve_flush")),
    Known.FEEDS_DRAGONS: partial(_feeds, ("dragons",)),
    Known.FEEDS_KONG: partial(_feeds, ("kong",)),
    Known.FEEDS_FLUSH: partial(_pays_alone, "nine_tiles"),
    Known.FRESH_TILE: partial(_pays_alone, "fresh_tile"),
    Known.TWO_DRAGONS: partial(_invites, "dragons"),
    Known.THREE_SETS: partial(_invites, "twelve_tiles"),
    Known.THREE_OF_A_SUIT: partial(_invites, "twelve_flush"),
    Estimate.WATCH: _is_threat,
    Estimate.SEEMS_TO_WANT: _seems_to_want,
    Estimate.DANGEROUS: lambda scene, fact: _is_let_go(scene, fact) and _is_threat(scene, fact),
    Estimate.DISCARDED_BEFORE: _is_fairly_safe,
    Estimate.NO_PAIR_LEFT: _is_fairly_safe,
    Estimate.DEAL_IN_CHANCE: _is_let_go,
}
