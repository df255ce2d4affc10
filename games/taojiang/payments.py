"""Who pays whom, once the bird (扎鸟) has been turned up."""

from games.core.moves import Seat
from games.mahjong.seating import OPPONENTS, SEATING, SEATS, seat_at, seats_after
from games.mahjong.tiles import Tile
from games.taojiang.rules import Rules
from games.taojiang.scoring import By


def hits(winner: Seat, bird: Tile | None) -> list[Seat]:
    """Return the seats whose shares the bird doubles.

    If it lands on the winner, all are doubled.
    """
    if bird is None:
        return []
    seat = seat_at(winner, int(bird[0]) - 1)
    return seats_after(winner) if seat == winner else [seat]


def shares(fan: int, winner: Seat, bird: Tile | None) -> dict[Seat, int]:
    return {seat: fan * (2 if seat in hits(winner, bird) else 1) for seat in SEATING.after(winner)}


def for_win(
    rules: Rules, by: By, fan: int, winner: Seat, payer: Seat | None, bird: Tile | None
) -> list[int]:
    owed = shares(fan, winner, bird)
    if payer is not None:
        is_own_share = by is By.DISCARD and rules.discard_pays == "share"
        owed = {payer: owed[payer] if is_own_share else sum(owed.values())}
    return [sum(owed.values()) if seat == winner else -owed.get(seat, 0) for seat in SEATS]


def for_false_win(worth: int, offender: Seat) -> list[int]:
    return [-OPPONENTS * worth if seat == offender else worth for seat in SEATS]
