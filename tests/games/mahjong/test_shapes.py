from random import Random

from games.mahjong.shapes import may_split
from games.mahjong.tiles import KINDS, run_from


def test_the_quick_test_lets_every_complete_hand_through_whichever_tiles_are_wild():
    rng = Random(8)
    for _ in range(3000):
        tiles = [rng.choice(KINDS)] * 2
        for tile in rng.choices(KINDS, k=rng.randint(0, 4)):
            tiles += (rng.random() < 0.6 and run_from(tile)) or [tile] * 3
        rng.shuffle(tiles)
        wilds = rng.randint(0, min(4, len(tiles)))
        assert may_split(tiles[wilds:], wilds), (tiles, wilds)
    assert not may_split(["1m", "1m", "1m", "2p", "3s"])
