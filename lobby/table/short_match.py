"""A match that is limited to some hands or minutes: its count, its clock, and its end.

While the clock runs, time is up at `Room.match_deadline`. While it stands, because of a pause or
because time is up, `Room.clock_stopped_at` takes the place of the present moment.
"""

import time
from dataclasses import dataclass

from games.core.text import Refused, Stale, Text, gettext_noop
from lobby.refusals import Why
from lobby.table import leaders, matches, undo
from lobby.table.table import Table

HANDS = range(1, 100)
MINUTES = range(1, 601)


@dataclass(frozen=True)
class Limit:
    """A room's limit, and what is left of it, as a page shows it."""

    hands: int | None
    minutes: int | None
    hands_left: int | None
    """This counts the hand in play."""
    deadline: float | None
    """This is set while the clock runs."""
    stopped_at: str
    """This is what the clock shows while it stands with time left, such as `12:05`."""
    is_last_hand: bool
    """This is True when no hand will follow the one in play, or the one that is dealt next."""
    is_reached: bool
    """This is True between hands when no more will be dealt, but the match has not been ended."""


def limit_of(table: Table) -> Limit | None:
    room = table.room
    if not room.has_limit:
        return None
    is_stopped = room.clock_stopped_at is not None
    left = seconds_left(table) if is_stopped else None
    return Limit(
        hands=room.match_hands,
        minutes=room.match_minutes,
        hands_left=room.hands_left,
        deadline=None if is_stopped else room.match_deadline,
        stopped_at="{}:{:02}".format(*divmod(round(left), 60)) if left else "",
        is_last_hand=room.hands_left == 1 or left == 0,
        is_reached=_is_between_hands(table) and 0 in (room.hands_left, left),
    )


def set_hands(table: Table, hands: int | None) -> None:
    """Limit the match to this many hands from now on, counting the one in play."""
    _require_within(hands, HANDS, gettext_noop("Hands in a match"))
    table.room.match_hands = hands
    if _is_under_way(table):
        table.room.hands_left = hands
    undo.amend(table, hands_left=hands)


def set_minutes(table: Table, minutes: int | None) -> None:
    """Limit the match to this many minutes from now on, or from its first deal."""
    _require_within(minutes, MINUTES, gettext_noop("Minutes in a match"))
    table.room.match_minutes = minutes
    seconds = minutes and minutes * 60
    set_clock(table, seconds if _is_under_way(table) else None)
    if "seconds_left" in (table.room.undo or {}):
        undo.amend(table, seconds_left=seconds)


def add_time(table: Table, seconds: float) -> None:
    """Lengthen a timed match, from now if its time is up. Any other match is left as it is."""
    minutes, left = table.room.match_minutes, seconds_left(table)
    if minutes and not table.match_is_over:
        set_clock(table, (minutes * 60 if left is None else left) + seconds)


def seconds_left(table: Table) -> float | None:
    room = table.room
    if room.match_deadline is None:
        return None
    return max(0, room.match_deadline - (room.clock_stopped_at or time.time()))


def set_clock(table: Table, seconds: float | None) -> None:
    room, now = table.room, time.time()
    room.match_deadline = None if seconds is None else now + seconds
    room.clock_stopped_at = None
    update_clock(table, now)


def update_clock(table: Table, now: float | None = None) -> None:
    """Stop or restart the clock, if the last change calls for that."""
    room, now = table.room, now or time.time()
    if room.match_deadline is None:
        return
    may_run = _is_under_way(table) and not room.paused
    if room.clock_stopped_at is None:
        if not may_run or now >= room.match_deadline:
            room.clock_stopped_at = min(now, room.match_deadline)
    elif may_run and room.clock_stopped_at < room.match_deadline:
        room.match_deadline += now - room.clock_stopped_at
        room.clock_stopped_at = None


def run_out(table: Table) -> None:
    """Stop the clock at zero."""
    table.room.clock_stopped_at = table.room.match_deadline


def begin(table: Table) -> None:
    """Give a match, whose first hand has just been dealt, its whole limit."""
    room = table.room
    room.hands_left = room.match_hands
    # A deadline from before the first deal holds time that was added in the waiting room.
    if room.match_minutes and room.match_deadline is None:
        set_clock(table, room.match_minutes * 60)


def count_hand(table: Table) -> None:
    if table.room.hands_left:
        table.room.hands_left -= 1


def put_clock_away(table: Table) -> None:
    """Clear the clock of a match that has ended. A void that reopens the match sets it again."""
    if "seconds_left" not in (table.room.undo or {}):
        undo.amend(table, seconds_left=seconds_left(table))
    set_clock(table, None)


def is_due_to_end(table: Table) -> bool:
    return _is_between_hands(table) and 0 in (table.room.hands_left, seconds_left(table))


def end_if_due(table: Table) -> None:
    """End a match at its limit, unless the people must first type the last hand's scores."""
    if table.policy.keeps_score and not table.room.paused and is_due_to_end(table):
        end(table)


def end_as_host(table: Table, player_id: int, after: int) -> None:
    table.require_host(player_id)
    if after != table.hand_number or not is_due_to_end(table):
        raise Stale
    end(table)


def end(table: Table) -> None:
    """End the match after the latest hand, and give it to whoever leads."""
    matches.end(table, leaders.crown(table))
    table.room.standing = None
    put_clock_away(table)
    # They were ready for another hand of this match, and have not yet seen who won it.
    for seat in table.seats:
        seat.ready = False


def _is_under_way(table: Table) -> bool:
    return table.room.hand is not None and not table.match_is_over


def _is_between_hands(table: Table) -> bool:
    return _is_under_way(table) and not table.in_play


def _require_within(value: int | None, allowed: range, name: str) -> None:
    if value is not None and value not in allowed:
        raise Refused(Why.OUT_OF_RANGE, name=Text(name), least=allowed[0], most=allowed[-1])
