"""Stacked Taojiang deals. The earth tile is 8s, so the king is 9s."""

from games.mahjong.tiles import parse, without
from games.taojiang.rules import TILE_SET

# These hands are far from ready, and have no use for the middle characters.
IDLE = {
    0: "1129m2579p12457s9m",
    1: "1289m3569p12467s",
    2: "1289m3578p13467s",
    3: "2788m4679p12357s",
}
OPENING = [(None, "dice 0"), (None, "earth 0")]
READY_BESIDE_FOUR = "5555m123p23p456s88p"
"""The kong in this dealer's hand leaves it waiting for 1p and 4p."""


def deal(hands, draws="", kong="", **standing):
    """Return a deal with these hands and draws, whose first kong turns up the tiles `kong`."""
    dealt = [parse({**IDLE, **hands}[seat]) for seat in range(4)]
    assert [len(hand) for hand in dealt] == [14, 13, 13, 13]
    front = [tile for lap in range(3) for hand in dealt for tile in hand[4 * lap : 4 * lap + 4]]
    front += [hand[12] for hand in dealt] + [dealt[0][13], *parse(draws)]
    placed = {**dict(enumerate(front)), 84: "8s", **dict(enumerate(parse(kong), start=104))}
    # The kings go last, so that none is drawn by chance.
    rest = iter(sorted(without(TILE_SET, placed.values()), key="9s".__eq__))
    wall = [placed.get(index) or next(rest) for index in range(len(TILE_SET))]
    return {"wall": " ".join(wall), "dice": [[6, 6], *[[1, 1]] * 16], "dealer": 0, **standing}
