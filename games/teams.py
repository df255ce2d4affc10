"""Four seats in turn order. Seats 0 and 2 are team 0."""

from games.core.moves import Seat

SEATS = range(4)
TEAMS = range(2)


def team(seat: Seat) -> int:
    return seat % 2


def partner(seat: Seat) -> Seat:
    return (seat + 2) % 4


def after(seat: Seat) -> tuple[Seat, Seat, Seat]:
    """The others in turn order: on the right, opposite, on the left."""
    return (seat + 1) % 4, (seat + 2) % 4, (seat + 3) % 4
