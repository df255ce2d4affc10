"""Who pays whom, and who deals next."""

from collections.abc import Sequence

from games.core.moves import Seat
from games.hongkong.rules import Rules
from games.mahjong.seating import SEATING, SEATS
from games.mahjong.tiles import WINDS, Tile


def unit(rules: Rules, fan: int) -> int:
    """Return what one loser pays for a win, before any doubling for the dealer."""
    return 1 << (min(fan, rules.limit_fan) - 1)


def for_win(
    rules: Rules, fan: int, dealer: Seat, winner: Seat, discarder: Seat | None
) -> list[int]:
    """Return each seat's change. A discarder pays all that a self-draw would have brought."""
    changes = [0] * SEATING.size
    for loser in SEATING.after(winner):
        owed = unit(rules, fan) * (2 if dealer in (loser, winner) else 1)
        changes[loser if discarder is None else discarder] -= owed
        changes[winner] += owed
    return changes


def for_kongs(rules: Rules, kongs: Sequence[Seat]) -> list[int]:
    """Return each seat's change, given the seat of each completed kong."""
    return [rules.kong_chips * (SEATING.size * kongs.count(seat) - len(kongs)) for seat in SEATS]


def next_deal(dealer: Seat, round_wind: Tile, winner: Seat | None) -> tuple[Seat, Tile]:
    """Return the next dealer and round wind."""
    if winner == dealer:
        return dealer, round_wind
    next_dealer = SEATING.next_seat(dealer)
    if next_dealer == SEATS[0]:
        round_wind = WINDS[(WINDS.index(round_wind) + 1) % len(WINDS)]
    return next_dealer, round_wind
