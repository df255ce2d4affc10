"""The four seats of every mahjong, their turn order and their winds."""

from enum import StrEnum

from games.core.moves import Seat
from games.core.seating import Seating
from games.mahjong.tiles import WINDS, Tile

SEATING = Seating(4)
SEATS = SEATING.seats
OPPONENTS = SEATING.size - 1


class Neighbour(StrEnum):
    """Where another player sits, as a seat sees them. The members are in turn order."""

    RIGHT = "right"
    ACROSS = "across"
    LEFT = "left"


def neighbour(seat: Seat, other: Seat) -> Neighbour:
    return list(Neighbour)[SEATING.after(seat).index(other)]


def seat_of(seat: Seat, other: Neighbour) -> Seat:
    """Return the seat in which that neighbour sits."""
    return SEATING.after(seat)[list(Neighbour).index(other)]


def seats_after(seat: Seat) -> list[Seat]:
    """Return the other seats in turn order, as a list."""
    return list(SEATING.after(seat))


def seat_at(start: Seat, turns: int) -> Seat:
    """Return the seat that plays that many turns after `start`, or before it if negative."""
    return (start + turns) % SEATING.size


def seat_wind(dealer: Seat, seat: Seat) -> Tile:
    return WINDS[SEATING.distance(dealer, seat)]
