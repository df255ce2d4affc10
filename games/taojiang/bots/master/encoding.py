"""Turning the engine's tiles, melds and views into the master's own types."""

from collections.abc import Iterable, Sequence

import numpy as np

from games.mahjong.seating import OPPONENTS, SEATING
from games.mahjong.shapes import is_run, melded
from games.mahjong.tiles import COPIES, INDEX, Tile
from games.taojiang import scoring
from games.taojiang.bots.master.bitboards import KINDS, Counts
from games.taojiang.bots.master.clues import Clues, Opponent
from games.taojiang.bots.master.hands import DECLARED, FREE, LOCKED, Hand, Melds, Setting
from games.taojiang.view import TaojiangView


def bitboard(tiles: Iterable[Tile]) -> int:
    return sum(1 << INDEX[tile] for tile in set(tiles))


def setting_of(setting: scoring.Setting) -> Setting:
    rules = setting.rules
    return Setting(
        INDEX[setting.king],
        INDEX[setting.earth],
        rules.big_hand_pair == "eyes",
        rules.hard_kings == "any",
        1 / OPPONENTS if rules.discard_pays == "share" else 1.0,
    )


def hand_of(tiles: Sequence[Tile], setting: scoring.Setting, *, is_locked: bool = False) -> Hand:
    king, melds = setting.king, setting.melds
    real = [tile for tile in tiles if tile != king]
    counts = (bitboard(t for t in real if real.count(t) > fewer) for fewer in range(COPIES))
    runs = bitboard(melded(meld for meld in melds if is_run(meld.tiles)))
    pungs = bitboard(melded(meld for meld in melds if not is_run(meld.tiles)))
    lock = _lock(is_locked, setting.declared)
    return Hand(Counts(*counts), tiles.count(king), Melds(4 - len(melds), runs, pungs), lock)


def clues_of(view: TaojiangView) -> Clues:
    assert view.seat is not None
    opponents = [
        Opponent(
            [INDEX[tile] for tile in side.discards],
            [[INDEX[tile] for tile in meld.tiles[:3]] for meld in side.melds],
            _lock(side.seat in view.locked, side.seat in view.declared),
        )
        for side in (view.sides[seat] for seat in SEATING.after(view.seat))
    ]
    unseen = np.maximum(view.live()[:KINDS], 0)
    return Clues(opponents, unseen, view.wall, setting_of(view.setting))


def _lock(is_locked: bool, has_declared: bool) -> int:
    return DECLARED if has_declared else LOCKED if is_locked else FREE
