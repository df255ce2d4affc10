"""The hand that a move leaves, measured by the checker's own distances and by the scoring rules."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from games.mahjong.shapes import Meld
from games.mahjong.tiles import COPIES, SUITED, Tile
from games.taojiang import scoring
from games.taojiang.coach.facts import Choice
from games.taojiang.scoring import By, Setting
from tools.coach_check import mahjong
from tools.coach_check.scenes import Scene

EYE_NUMBERS = "258"
PATTERNS = ("plain", "all_pungs", "full_flush", "seven_pairs", "all_eyes")
SEATS = 4


@dataclass(frozen=True)
class Hand:
    tiles: tuple[Tile, ...]
    setting: Setting

    def lacking(self, patterns: Collection[str] = PATTERNS) -> int:
        return min(_distance(self, pattern) for pattern in patterns)

    def changed(self, *, add: Sequence[Tile] = (), remove: Sequence[Tile] = ()) -> "Hand":
        tiles = [*self.tiles, *add]
        for tile in remove:
            tiles.remove(tile)
        return replace(self, tiles=tuple(sorted(tiles)))

    def fan(self, tile: Tile, by: By) -> int:
        score = scoring.score(self.tiles, tile, by, self.setting)
        return score.fan if score else 0


def hand_after(scene: Scene, move: Choice | None = None) -> Hand:
    """Return the seat's hand, taken from the state, after the move and its discard."""
    state, seat = scene.state, scene.view.seat
    hand = Hand(tuple(sorted(state.hands[seat])), state.setting(seat))
    if not move:
        return hand
    verb, _, argument = move.action.partition(" ")
    melds = hand.setting.melds
    if verb in ("chow", "pung"):
        pieces = next(o.pieces for o in scene.view.prompt.options if o.action == move.action)
        hand, melds = hand.changed(add=[state.window.tile], remove=pieces), (*melds, Meld(pieces))
    elif verb == "kong":
        tile = argument or state.window.tile
        hand = hand.changed(remove=[tile] * hand.tiles.count(tile))
        melds = (*(meld for meld in melds if set(meld.tiles) != {tile}), Meld((tile,) * COPIES))
    setting = replace(hand.setting, melds=melds, declared=hand.setting.declared or verb == "ready")
    return replace(hand, setting=setting).changed(remove=[move.discard] if move.discard else [])


def live_copies(scene: Scene) -> Counter[Tile]:
    """Count the tiles that the seat cannot see where they lie, and an earth tile soon to come."""
    state, wall = scene.state, scene.state.wall
    live = Counter(wall.face_down)
    for seat in set(range(SEATS)) - {scene.view.seat}:
        live.update(state.hands[seat] + state.face_down[seat])
    live[wall.earth] += wall.earth_place in wall.places[:SEATS]
    return +live


def helpful(scene: Scene, hand: Hand, patterns: Collection[str] = PATTERNS) -> dict[Tile, int]:
    """Return the live copies of each tile that brings the nearest of those patterns nearer."""
    live, now = live_copies(scene), hand.lacking(patterns)
    nearest = [pattern for pattern in patterns if hand.lacking([pattern]) == now]
    helping = {tile for pattern in nearest for tile in _helping(hand, pattern)}
    return {tile: live[tile] for tile in helping if live[tile]}


def waits(scene: Scene, hand: Hand, by: By = By.KONG) -> dict[Tile, int]:
    """Return the live copies of each tile that the rules let the hand win on in that way.

    The default is a kong's tile, since that is the only self-draw that must complete the hand.
    """
    return {tile: copies for tile, copies in live_copies(scene).items() if hand.fan(tile, by)}


@lru_cache(maxsize=1_000)
def _helping(hand: Hand, pattern: str) -> list[Tile]:
    lacking = partial(_lacking, setting=hand.setting, pattern=pattern)
    return mahjong.helpful_tiles(hand.tiles, lacking, SUITED)


@lru_cache(maxsize=1_000)
def _distance(hand: Hand, pattern: str) -> int:
    return _lacking(hand.tiles, hand.setting, pattern)


def _lacking(tiles: Sequence[Tile], setting: Setting, pattern: str) -> int:
    melds, king = setting.melds, setting.king
    shown = [tile for meld in melds for tile in meld.tiles]
    sets = partial(mahjong.sets_lacking, tiles, len(melds), wild=king, copies=2 * COPIES)
    big_pair = EYE_NUMBERS if setting.rules.big_hand_pair == "eyes" else "123456789"
    if pattern == "plain":
        return sets(suits="mps", pair_numbers=EYE_NUMBERS)
    if pattern == "all_pungs" and all(len(set(meld.tiles)) == 1 for meld in melds):
        return sets(suits="mps", runs=False, pair_numbers=big_pair)
    if pattern == "full_flush" and len({tile[1] for tile in shown}) <= 1:
        suits = shown[0][1] if shown else "mps"
        return min(sets(suits=suit, pair_numbers=big_pair) for suit in suits)
    if pattern == "seven_pairs" and not melds:
        return mahjong.seven_pairs_lacking(tiles, wild=king, four_is_two_pairs=True)
    if pattern == "all_eyes" and all(tile[0] in EYE_NUMBERS for tile in shown):
        return 14 - 3 * len(melds) - sum(tile[0] in EYE_NUMBERS or tile == king for tile in tiles)
    return mahjong.OUT_OF_REACH
