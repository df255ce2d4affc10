"""Deciding what happens at a table without a tap, and when: time-outs, bots' turns, the engine's
timers, the end of a grace period, the next deal and the end of a timed match. `live.scheduler` does
the waiting.

Each scheduled action has a deadline, which `Room.due` stores under a key that names what triggered
it. The deadline is deleted when the trigger goes away.
"""

import logging
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from django.conf import settings

from games.core.moves import TABLE, Action, Allowance, Prompt, Waiting
from games.core.text import Refused, Stale
from lobby.models import Move, Seat
from lobby.table import dealing, moves, presence, seats, short_match
from lobby.table.table import Table

logger = logging.getLogger(__name__)

TIMEOUTS_BEFORE_AUTOPILOT = 2
RELOAD_SECONDS = 3
"""A prompt that only offline players could answer times out after this long, instead of at once,
because they may only be reloading the page."""
OUTAGE_SECONDS = 3
"""A deadline that fires this late means that the server was away, and not the player."""


class Kind(StrEnum):
    TIMER = "timer"
    """This is a pause that the engine asked for, such as the one between two dealt cards."""
    WINDOW = "window"
    """This is an engine's timer during which people may act, which `CARDHALL_PACE` leaves alone."""
    BOT = "bot"
    TIMEOUT = "timeout"
    GRACE = "grace"
    DEAL = "deal"
    MATCH_CLOCK = "match_clock"
    """This is a timed match running out. Its deadline is the room's, which no outage resets."""


@dataclass(frozen=True)
class ScheduledAction:
    kind: Kind
    seat: int | None
    key: str
    """This names the trigger. The action keeps its deadline for as long as the trigger lasts."""
    at: float
    delay: float = field(default=math.inf, compare=False)
    """This is the whole wait in seconds. `at` is further off only if the clock was set back."""

    @property
    def limits_a_person(self) -> bool:
        """Return whether the time that is running out is a person's."""
        return self.kind not in (Kind.TIMER, Kind.BOT, Kind.MATCH_CLOCK)


class _Trigger(NamedTuple):
    kind: Kind
    seat: int | None
    key: str
    delay: float


def scheduled_actions(table: Table) -> tuple[ScheduledAction, ...]:
    """Return every action that is waiting. A new action's deadline is counted from now."""
    now, stored = time.time(), table.room.due
    triggered = (
        ScheduledAction(kind, seat, key, stored.get(key, now + delay), delay)
        for kind, seat, key, delay in _triggers(table)
    )
    return (*triggered, *_match_clock(table))


def store_deadlines(table: Table) -> None:
    """Store each action's deadline, which is never more than its whole wait from now."""
    planned, now = scheduled_actions(table), time.time()
    table.room.due = {each.key: min(each.at, now + each.delay) for each in planned}


def reset_deadlines(table: Table) -> None:
    """Give everyone their whole time again, as is fair after an outage."""
    table.room.due = {}


def run(
    table: Table,
    scheduled: ScheduledAction,
    bot_action: Action | None = None,
    volunteer: int | None = None,
) -> None:
    """Run an action that has fallen due, unless another process has or its trigger is gone.

    `volunteer` is the seat of a bot that answers an optional prompt before an engine's timer.
    """
    if table.room.due.get(scheduled.key) != scheduled.at:
        raise Stale
    if scheduled.limits_a_person and time.time() - scheduled.at > OUTAGE_SECONDS:
        reset_deadlines(table)
        return
    if scheduled.limits_a_person and presence.has_lost_a_process(table):
        presence.reconcile(table)
        return
    waiting = table.waiting()
    if volunteer is not None:
        _play_bot(table, table.seats[volunteer], waiting.prompts[volunteer], bot_action)
    elif scheduled.kind in (Kind.TIMER, Kind.WINDOW):
        assert waiting.timer
        moves.move(table, TABLE, waiting.timer.action, Move.By.TABLE)
    elif scheduled.kind is Kind.DEAL:
        dealing.deal(table)
    elif scheduled.kind is Kind.MATCH_CLOCK:
        short_match.run_out(table)
    else:
        assert scheduled.seat is not None
        seat = table.seats[scheduled.seat]
        if scheduled.kind is Kind.GRACE:
            seats.mark_away(table, seat)
        elif scheduled.kind is Kind.BOT:
            _play_bot(table, seat, waiting.prompts[seat.number], bot_action)
        else:
            _time_out(table, seat, waiting.prompts[seat.number])
    table.room.due = {key: at for key, at in table.room.due.items() if key != scheduled.key}


def _match_clock(table: Table) -> Iterator[ScheduledAction]:
    room = table.room
    if room.match_deadline and not (room.clock_stopped_at or room.closed_at):
        yield ScheduledAction(Kind.MATCH_CLOCK, None, "match clock", room.match_deadline)


def _triggers(table: Table) -> Iterator[_Trigger]:
    if table.room.closed_at or not table.policy.is_running(table):
        return
    yield from _grace_periods(table)
    if table.room.paused:
        return
    if (delay := table.policy.next_deal_delay(table, _turn_seconds(table))) is not None:
        yield _Trigger(Kind.DEAL, None, f"deal {table.hand_number}", delay)
    waiting = table.waiting()
    yield from _engine_timer(table, waiting)
    yield from _bot_turns(table, waiting)
    yield from _timeouts(table, waiting)


def _grace_periods(table: Table) -> Iterator[_Trigger]:
    # In a game with bots, a grace period runs while the table is paused, so that a host who has
    # dropped is replaced and someone can resume. In a game without bots it stops, because its end
    # would cost the player their seat and so end the hand.
    if table.has_bots or not table.room.paused:
        for seat in table.people:
            if not seat.online and not seat.away:
                key = presence.grace_key(seat)
                yield _Trigger(Kind.GRACE, seat.number, key, table.policy.grace(table))


def _engine_timer(table: Table, waiting: Waiting) -> Iterator[_Trigger]:
    if timer := waiting.timer:
        kind, pace = (Kind.WINDOW, 1) if timer.is_window else (Kind.TIMER, settings.PACE)
        key = f"{kind} {table.prompt_id(waiting)} {timer.action}"
        if table.policy.is_practice and _has_optional_prompt(waiting):
            # The bots are asked before the timer fires, so they must be asked after each move.
            key += f" {table.move_count}"
        yield _Trigger(kind, None, key, timer.delay * pace)


def _has_optional_prompt(waiting: Waiting) -> bool:
    return any(not prompt.default for prompt in waiting.prompts.values())


def _bot_turns(table: Table, waiting: Waiting) -> Iterator[_Trigger]:
    for number, prompt in waiting.prompts.items():
        seat = table.seats[number]
        if not table.has_bots or prompt.is_idle or (seat.player_id and not seat.autopilot):
            continue
        key = f"bot {number} {table.prompt_id(waiting)}"
        if not prompt.default and table.policy.is_practice and waiting.timer:
            continue
        if not prompt.default:
            # A bot that need not answer thinks again after every move.
            yield _Trigger(Kind.BOT, number, f"{key} {table.move_count}", 0)
        elif prompt.allowance is Allowance.CLAIM:
            # Bots answer claims with no delay, because a delay would reveal that they could claim.
            yield _Trigger(Kind.BOT, number, key, 0)
        else:
            yield _Trigger(
                Kind.BOT, number, key, table.policy.bot_pause(table, seat) * settings.PACE
            )


def _timeouts(table: Table, waiting: Waiting) -> Iterator[_Trigger]:
    required = {table.seats[n]: prompt for n, prompt in waiting.prompts.items() if prompt.default}
    for seat, prompt in required.items():
        is_turn = prompt.allowance is Allowance.TURN
        seconds = _turn_seconds(table) if is_turn else _claim_seconds(table)
        if prompt.skips_offline and not any(other.online for other in required):
            seconds = RELOAD_SECONDS
        if seat.player_id and seconds:
            key = f"timeout {seat.number} {table.prompt_id(waiting)} {seat.player_id} {seconds}"
            yield _Trigger(Kind.TIMEOUT, seat.number, key, seconds)


def _turn_seconds(table: Table) -> int | None:
    if table.room.turn_seconds is not None:
        return table.room.turn_seconds
    return table.game.traits.turn_seconds if len(table.people) > 1 else None


def _claim_seconds(table: Table) -> int | None:
    return table.room.claim_seconds if len(table.people) > 1 else None


def _play_bot(table: Table, seat: Seat, prompt: Prompt, action: Action | None) -> None:
    if action:
        try:
            moves.move(table, seat.number, action, Move.By.BOT)
            return
        except Refused as refusal:
            # Only the reason's name is logged, because its text or the action may reveal a piece.
            logger.error("Room %s refused a bot's move: %s", table.room.pk, refusal.reason.name)
    if not prompt.default:
        raise Stale
    moves.move(table, seat.number, prompt.default, Move.By.BOT)


def _time_out(table: Table, seat: Seat, prompt: Prompt) -> None:
    assert prompt.default
    # A missed claim is not counted, because the autopilot mark would reveal that there was one.
    if prompt.allowance is Allowance.TURN:
        seats.mark_autoplay_start(table, seat)
        seat.timeouts += 1
        if seat.timeouts >= TIMEOUTS_BEFORE_AUTOPILOT and table.has_bots:
            seats.start_autopilot(table, seat, Seat.Autopilot.SLOW)
    view = table.view_of(seat)
    if view and table.game.gives_up_win(view, prompt.default):
        seat.missed_win = True
    moves.move(table, seat.number, prompt.default, Move.By.TIMEOUT)
