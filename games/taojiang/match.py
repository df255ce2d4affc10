"""The match: who deals next, and who has won once its hands are played."""

from collections.abc import Sequence

from games.core.inputs import Json
from games.core.moves import Seat
from games.mahjong.seating import SEATING, SEATS
from games.taojiang.rules import MATCH_HANDS

Sheet = Sequence[Sequence[int]]
"""This has a row for each hand, with each seat's change."""


def opening() -> Json:
    return {"dealer": SEATS[0], "sheet": []}


def next_dealer(dealer: Seat, caller: Seat | None) -> Seat:
    """Return whoever called a win, rightly or not, and after a drawn hand the next seat."""
    return SEATING.next_seat(dealer) if caller is None else caller


def totals(sheet: Sheet) -> list[int]:
    return [sum(row[seat] for row in sheet) for seat in SEATS]


def champions(sheet: Sheet) -> tuple[Seat, ...] | None:
    """Return the seats with the highest total, or None while the match goes on."""
    if len(sheet) < MATCH_HANDS:
        return None
    sums = totals(sheet)
    return tuple(seat for seat in SEATS if sums[seat] == max(sums))
