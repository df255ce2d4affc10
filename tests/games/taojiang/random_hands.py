"""Random hands that are complete or nearly so."""

from collections import Counter
from itertools import chain

from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import SUITED, run_from, without
from games.taojiang.rules import EYES, king_of
from games.taojiang.scoring import Setting
from tests.games.taojiang.positions import GAME
from tests.support.playouts import random_rules


def near_win(rng, kings):
    """Return a complete hand with some tiles turned into kings, and one perhaps changed."""
    earth = rng.choice(SUITED)
    king, suit = king_of(earth), [tile for tile in SUITED if tile[1] == earth[1]]
    pool = rng.choice([SUITED, suit, suit, [*sorted(EYES), earth], [earth, *rng.sample(SUITED, 5)]])
    groups = [
        run_from(t) if rng.random() < 0.4 and run_from(t) else (t,) * 3 for t in rng.sample(pool, 4)
    ]
    # Four kings are slow by brute force, so those hands have more melds.
    shown = rng.choice([0, 0, 1, 2]) + kings // 4
    melds = [Meld(group) for group in groups[:shown] if king not in group]
    tiles = without(chain(*groups), melded(melds)) + [rng.choice(pool)] * 2
    if not melds and rng.random() < 0.3:
        tiles = 2 * rng.choices(pool, k=7)
    tiles.sort(key=lambda tile: (tile != king, rng.random()))
    tiles[:kings] = [king] * kings
    tiles[-1] = rng.choice([tiles[-1], tiles[-1], rng.choice(pool)])
    rng.shuffle(tiles)
    if max(Counter(tiles + melded(melds)).values()) > 4 or tiles.count(king) != kings:
        return near_win(rng, kings)
    return tiles, Setting(random_rules(GAME, rng), earth, tuple(melds), rng.random() < 0.15)
