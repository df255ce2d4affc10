"""Building a `Table` from a room's rows, by replaying the moves of its latest hand."""

from lobby.models import Hand
from lobby.table.store import reads
from lobby.table.table import CHAT_LINES, Table


def load(room_id: int, version: int, earlier: Table | None = None) -> Table:
    """Load a room whose lock is held. `version` is the room's version from before the lock.

    `earlier` is the same room at an older version. Its engine state is reused and mutated, so
    that only newer moves are replayed. Do not use `earlier` afterwards.
    """
    room = reads.room(room_id)
    room.version = version
    table = Table(room, *reads.people(room), reads.chat(room, CHAT_LINES))
    if room.hand:
        _replay(table, room.hand, earlier)
    return table


def follow(table: Table) -> bool:
    """Apply the next version, which must be of moves alone. Return False if it is not the last."""
    room = table.room
    missed, due = reads.moves_up_to(room, room.version + 1, after=table.move_count)
    if missed:
        _apply(table, missed)
        room.version, room.due = room.version + 1, due
    return bool(missed)


def _replay(table: Table, hand: Hand, earlier: Table | None) -> None:
    missed = _moves_missed_by(earlier, hand) if earlier else None
    if earlier and missed is not None:
        table.state, table.log, table.move_count = earlier.state, earlier.log, earlier.move_count
        table.decisions, table.last_move_id = earlier.decisions, earlier.last_move_id
    else:
        table.state, table.log = table.game.start(hand.deal)
        missed = reads.moves(hand)
    _apply(table, missed)


def _apply(table: Table, missed: list[reads.StoredMove]) -> None:
    # Keeping a decision costs a view, so only each seat's latest decision is kept.
    latest = {actor: pk for pk, actor, _, _ in missed}
    for pk, actor, action, by in missed:
        table.apply(actor, action, by if latest[actor] == pk else "")
        table.last_move_id = pk


def _moves_missed_by(earlier: Table, hand: Hand) -> list[reads.StoredMove] | None:
    """Return the moves since that table's last, or None if it holds another hand or history."""
    if not (earlier.move_count and earlier.room.hand and earlier.room.hand.deal == hand.deal):
        return None
    stored = reads.moves(hand, first=earlier.move_count)
    return stored[1:] if stored and stored[0][0] == earlier.last_move_id else None
