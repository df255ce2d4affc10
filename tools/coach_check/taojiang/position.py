"""The checks of what the coach says about the kings, the other seats and the shape of a hand."""

from games.taojiang import scoring
from games.taojiang.coach.facts import Fact, Known
from games.taojiang.scoring import By
from games.taojiang.state import Phase
from tools.coach_check.scenes import Scene
from tools.coach_check.taojiang.hands import EYE_NUMBERS, PATTERNS, hand_after, helpful, waits

_HEAVEN_FAN = {3: 2, 4: 4}


def _kings(scene: Scene, fact: Fact) -> int | None:
    """Return how many kings the seat holds, or None if the fact names the wrong tile."""
    held = hand_after(scene).tiles.count(fact.king)
    return held if fact.king == scene.state.king else None


def _heaven(scene: Scene, fact: Fact) -> bool:
    return _kings(scene, fact) == fact.count and _HEAVEN_FAN.get(fact.count) == fact.fan


def _soft_king(scene: Scene, fact: Fact, *, declared: bool, hard_kings: str = "") -> bool:
    state = scene.state
    is_that_case = (scene.view.seat in state.declared) == declared
    return (
        _kings(scene, fact) in (1, 2)
        and is_that_case
        and hard_kings in ("", state.rules.hard_kings)
    )


def is_other_seat(scene: Scene, fact: Fact) -> bool:
    is_named = not fact.quoted or fact.quoted.seat == fact.seat
    return fact.seat in range(4) and fact.seat != scene.view.seat and is_named


def _is_locked(scene: Scene, fact: Fact, *, declared: bool) -> bool:
    state = scene.state
    hand = state.hands[fact.seat]
    is_ready = scoring.waits(hand[: len(hand) - (len(hand) % 3 == 2)], state.setting(fact.seat))
    return (
        bool(is_ready) and fact.seat in state.locked and (fact.seat in state.declared) == declared
    )


def _melds(
    scene: Scene, fact: Fact, *, suit: str = "", numbers: str = "", alike: bool = False
) -> bool:
    melds = scene.state.melds[fact.seat]
    tiles = [tile for meld in melds for tile in meld.tiles]
    return (
        len(melds) == fact.count
        and not scene.state.face_down[fact.seat]
        and (not suit or all(tile[1] == suit for tile in tiles))
        and (not numbers or all(tile[0] in numbers for tile in tiles))
        and (not alike or all(len(set(meld.tiles)) == 1 for meld in melds))
    )


def _short(scene: Scene, fact: Fact) -> bool:
    hand = hand_after(scene, fact.move)
    nearest = {pattern for pattern in PATTERNS if hand.lacking([pattern]) == hand.lacking()}
    return (
        1 < fact.count == hand.lacking()
        and set(fact.patterns) == nearest
        and dict(fact.live) == helpful(scene, hand)
    )


def _ready(scene: Scene, fact: Fact) -> bool:
    hand = hand_after(scene, fact.move)
    return (
        hand.lacking() == 1
        and dict(fact.live) == waits(scene, hand)
        and fact.count == sum(waits(scene, hand, By.DISCARD).values())
    )


CHECKS = {
    Known.OVER: lambda scene, fact: scene.state.phase in (Phase.BIRD, Phase.OVER),
    Known.DICE: lambda scene, fact: scene.state.phase is Phase.DICE,
    Known.NO_KING: lambda scene, fact: _kings(scene, fact) == 0,
    Known.HEAVEN: _heaven,
    Known.DECLARED_KING: lambda scene, fact: _soft_king(scene, fact, declared=True),
    Known.KING_MAY_BE_HARD: lambda s, fact: _soft_king(s, fact, declared=False, hard_kings="any"),
    Known.KING_IS_SOFT: lambda s, fact: _soft_king(s, fact, declared=False, hard_kings="three"),
    Known.HAND_IS: lambda scene, fact: len(scene.view.hand) % 3 == 1 and not fact.quoted.move,
    Known.WATCH: lambda scene, fact: is_other_seat(scene, fact) and fact.seat in scene.state.locked,
    Known.SEAT_DECLARED: lambda scene, fact: _is_locked(scene, fact, declared=True),
    Known.SEAT_KONGED: lambda scene, fact: _is_locked(scene, fact, declared=False),
    Known.SEAT_ONE_SUIT: lambda scene, fact: _melds(scene, fact, suit=fact.suit),
    Known.SEAT_EYES: lambda scene, fact: _melds(scene, fact, numbers=EYE_NUMBERS),
    Known.SEAT_PUNGS: lambda scene, fact: _melds(scene, fact, alike=True),
    Known.SEAT_MELDS: _melds,
    Known.SHORT: _short,
    Known.READY: lambda scene, fact: _ready(scene, fact) and fact.count > 0,
    Known.READY_TO_DRAW: lambda scene, fact: _ready(scene, fact) and fact.live and not fact.count,
    Known.READY_ON_NOTHING: lambda scene, fact: _ready(scene, fact) and not fact.live,
}
