"""Remembering how to take back the last settled hand, for `voids.py`.

What a void adds to a score travels with that score: in `Seat.refund` while it is a seat's, and in
`Room.undo` while its player is away. Transfers and changes of seat then need no special care.
"""

from games.core.results import Result
from lobby.models import FIRST_LEVEL, Hand, Seat
from lobby.table.table import Table


def record(table: Table, hand: Hand, result: Result) -> None:
    """Note how things stand just before this result is applied."""
    room = table.room
    room.undo = {
        "number": hand.number,
        "players": [owner["player"] for owner in hand.owners if owner["player"]],
        "standing": room.standing,
        "hands_left": room.hands_left,
        "refunds": {},
    }
    changes = {share.seat: share.change for share in result.shares}
    for seat in table.seats:
        seat.refund, seat.level_refund = -changes.get(seat.number, 0), 0
        seat.wants_void = False


def amend(table: Table, **facts: object) -> None:
    if table.room.undo:
        table.room.undo = table.room.undo | facts


def reset_scores(table: Table) -> None:
    """Give everyone the opening score of a new match, in a way that a void can take back."""
    room, opening = table.room, table.game.traits.opening_score
    for seat in table.seats:
        seat.refund += seat.score - opening
        seat.level_refund += seat.own_level - FIRST_LEVEL
        seat.score, seat.own_level = opening, FIRST_LEVEL
    for player, (score, level) in room.tallies.items():
        _hold(table, player, score - opening, level - FIRST_LEVEL)
    room.tallies = {}


def save_refund(table: Table, seat: Seat) -> None:
    """Keep the refund of a player whose score leaves the seat with them."""
    _hold(table, str(seat.player_id), seat.refund, seat.level_refund)
    seat.refund = seat.level_refund = 0


def restore_refund(table: Table, seat: Seat) -> None:
    refunds = dict(_refunds(table))
    seat.refund, seat.level_refund = refunds.pop(str(seat.player_id), (0, 0))
    amend(table, refunds=refunds)


def refund_scores(table: Table) -> None:
    for seat in table.seats:
        seat.score += seat.refund
        seat.own_level += seat.level_refund
        seat.refund = seat.level_refund = 0
    tallies = dict(table.room.tallies)
    for player, (points, levels) in _refunds(table).items():
        score, level = tallies.get(player, (table.game.traits.opening_score, FIRST_LEVEL))
        tallies[player] = [score + points, level + levels]
    table.room.tallies = tallies


def _refunds(table: Table) -> dict[str, list[int]]:
    return table.room.undo["refunds"] if table.room.undo else {}


def _hold(table: Table, player: str, points: int, levels: int) -> None:
    held = _refunds(table).get(player, (0, 0))
    amend(table, refunds=_refunds(table) | {player: [held[0] + points, held[1] + levels]})
