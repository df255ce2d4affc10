"""What a win brings a seat or costs it, by the table's own payment functions."""

from functools import lru_cache
from typing import NamedTuple

from games.core.moves import Seat
from games.hongkong import payments
from games.hongkong.liability import FedSet
from games.hongkong.payments import Ending
from games.hongkong.rules import Rules
from games.hongkong.scoring import By
from games.mahjong.seating import SEATING
from games.mahjong.tiles import Tile

HOUSE_AVOIDED_LOSS = 2.0
AVOIDED_LOSS_UNITS = 2.0
"""Under Old Style, a seat that does not win loses about this many units of a small hand."""
SMALL_HAND_FAN = 2
"""Even with no minimum, a small hand has about this many fan."""


class Losses(NamedTuple):
    """The chips that a seat loses to one opposing hand, by the way in which that hand wins."""

    discard: float
    fresh_discard: float
    """No copy of the discard had been shown."""
    robbed_kong: float
    liability: float
    """A self-draw costs this much more to the seat that is liable for it."""


@lru_cache(maxsize=4096)
def winnings(rules: Rules, dealer: Seat, seat: Seat, fan: int, by: By) -> int:
    # The winner gets the same whoever gave the tile.
    giver = None if by.is_drawn else SEATING.next_seat(seat)
    return payments.for_ending(rules, dealer, Ending({seat: fan}, by, giver))[0].total


@lru_cache(maxsize=4096)
def losses(
    rules: Rules,
    dealer: Seat,
    seat: Seat,
    winner: Seat,
    fan: int,
    sets: tuple[FedSet, ...] = (),
    hand: tuple[Tile, ...] = (),
    wall: int = Ending.wall,
) -> Losses:
    def lost(ending: Ending) -> int:
        return -payments.changes(payments.for_ending(rules, dealer, ending))[seat]

    fans = {winner: fan}
    return Losses(
        lost(Ending(fans, By.DISCARD, seat, sets, hand, wall=wall)),
        lost(Ending(fans, By.DISCARD, seat, sets, hand, wall=wall, fresh=True)),
        lost(Ending(fans, By.ROBBED_KONG, seat)),
        winnings(rules, dealer, winner, fan, By.SELF_DRAW) - lost(Ending(fans)),
    )


def avoided_loss(rules: Rules) -> float:
    """Return the chips that a seat saves, on average, when a hand ends before another can win."""
    if not rules.is_old_style:
        return HOUSE_AVOIDED_LOSS
    return AVOIDED_LOSS_UNITS * payments.unit(rules, max(rules.min_fan, SMALL_HAND_FAN))


def chip_scale(rules: Rules) -> float:
    """Return how many chips weigh as much under these rules as one chip does under `house`."""
    return payments.unit(rules, max(rules.min_fan, SMALL_HAND_FAN)) / 2 if rules.is_old_style else 1
