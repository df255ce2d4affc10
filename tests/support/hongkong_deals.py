"""Hong Kong walls stacked for a test."""

from games.hongkong.rules import TILE_SET
from games.mahjong.tiles import BONUS, parse, without

# These hands are far from ready, and can claim none of the middle characters.
IDLE = {
    0: "147p147s1234567z9m",
    1: "258p258s1234567z",
    2: "369p369s1234567z",
    3: "147p258s1234567z",
}


def stacked(hands, draws="", replacements=""):
    """Return a wall that deals these hands with seat 0 as dealer, and then gives these draws."""
    dealt = [parse({**IDLE, **hands}[seat]) for seat in range(4)]
    assert [len(hand) for hand in dealt] == [14, 13, 13, 13]
    front = [tile for lap in range(3) for hand in dealt for tile in hand[4 * lap : 4 * lap + 4]]
    front += [hand[12] for hand in dealt] + [dealt[0][13], *parse(draws)]
    back = parse(replacements)[::-1]
    rest = without(TILE_SET, front + back)
    middle = len(rest) // 2
    plain, bonus = [t for t in rest if t not in BONUS], [t for t in rest if t in BONUS]
    return " ".join(front + plain[:middle] + bonus + plain[middle:] + back)


def discarding_5m(**hands):
    """Return a wall that gives the dealer a lone 5m. Name other hands `seat1` to `seat3`."""
    others = {int(name[-1]): hand for name, hand in hands.items()}
    return stacked({0: "147p147s1234567z5m", **others})


CHOWS_5M = "3467m258p258s123z"
PUNGS_5M = "55m369p369s12345z"
WINS_ON_5M = "4688m123789p456s"  # This hand scores four fan, which is 32 chips.
CLAIMS_5M_EVERY_WAY = "3455567m123p999s"
