"""What falls due at a table, and when. `live.timekeeper` does the waiting."""

import logging
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from django.conf import settings

from games.core.moves import TABLE, Action, Allowance, Prompt
from games.core.text import Refused, Stale
from lobby.models import Move, Seat
from lobby.table import dealing, moves, presence, seats
from lobby.table.table import FOLLOWED, Table

logger = logging.getLogger(__name__)

BOT_PAUSE = 0.5
"""Seconds before a bot takes its turn, so that people can follow."""
READING_TIME = 60
"""The least time that the others get with a result, once someone is ready."""
TIMEOUTS_TO_AUTOPILOT = 2
RELOAD_TIME = 3
"""Seconds before play goes on without those who are offline, where it may."""
OUTAGE = 3
"""Seconds of lateness which mean that the server, not the player, was gone."""


class Kind(StrEnum):
    TIMER = "timer"
    WINDOW = "window"
    BOT = "bot"
    TIMEOUT = "timeout"
    GRACE = "grace"
    DEAL = "deal"


@dataclass(frozen=True)
class Chore:
    kind: Kind
    seat: int | None
    key: str
    """Names the cause. For as long as that stands, the chore keeps its time."""
    at: float
    delay: float = field(default=math.inf, compare=False)
    """The whole wait in seconds. `at` is further off only if the system clock was set back."""

    @property
    def is_deadline(self) -> bool:
        """Whether it is a person's time that is running out."""
        return self.kind not in (Kind.TIMER, Kind.BOT)


def chores(table: Table) -> tuple[Chore, ...]:
    """All that is to fall due: at its stored time, or if it is new, counted from now."""
    now, stored = time.time(), table.room.due
    return tuple(
        Chore(kind, seat, key, stored.get(key, now + delay), delay)
        for kind, seat, key, delay in _causes(table)
    )


def schedule(table: Table) -> None:
    """Store each chore's time, which is never more than its whole wait from now."""
    planned, now = chores(table), time.time()
    table.room.due = {chore.key: min(chore.at, now + chore.delay) for chore in planned}


def start_afresh(table: Table) -> None:
    """After an outage, everyone gets their whole time again."""
    table.room.due = {}


def perform(table: Table, chore: Chore, action: Action | None = None) -> None:
    """Do a chore, unless another process has, or its cause is gone. `action` is a bot's."""
    if table.room.due.get(chore.key) != chore.at:
        raise Stale
    if chore.is_deadline and time.time() - chore.at > OUTAGE:
        start_afresh(table)
        return
    if chore.is_deadline and presence.has_lost_a_process(table):
        presence.review(table)
        return
    waiting = table.waiting()
    if chore.kind in (Kind.TIMER, Kind.WINDOW):
        assert waiting.timer
        moves.move(table, TABLE, waiting.timer.action, Move.By.TABLE)
    elif chore.kind is Kind.DEAL:
        dealing.deal(table)
    else:
        assert chore.seat is not None
        seat = table.seats[chore.seat]
        if chore.kind is Kind.GRACE:
            seats.mark_away(table, seat)
        elif chore.kind is Kind.BOT:
            _play_bot(table, seat, waiting.prompts[seat.number], action)
        else:
            _time_out(table, seat, waiting.prompts[seat.number])
    table.room.due = {key: at for key, at in table.room.due.items() if key != chore.key}


def _causes(table: Table) -> Iterator[tuple[Kind, int | None, str, float]]:
    if table.room.closed_at or not table.is_awake:
        return
    # With bots the grace runs even in a pause, so that hosting passes on from a host who dropped.
    # Without them it would cost the seat and end the hand.
    if table.has_bots or not table.room.paused:
        for seat in table.people:
            if not seat.online and not seat.away:
                yield Kind.GRACE, seat.number, presence.grace_key(seat), table.game.traits.grace
    if table.room.paused:
        return
    if dealing.someone_is_ready(table) and (turn := _turn_seconds(table)):
        yield Kind.DEAL, None, f"deal {table.hand_number}", max(turn, READING_TIME)
    # A demo deals by itself for as long as its match has a standing.
    if table.room.demo_seconds and table.room.standing and not table.in_play:
        reading = (2 * table.room.demo_seconds + 3) * settings.PACE
        yield Kind.DEAL, None, f"deal {table.hand_number}", reading

    waiting = table.waiting()
    prompt_id = table.prompt_id(waiting)
    if (timer := waiting.timer) and timer.is_window:
        yield Kind.WINDOW, None, f"window {prompt_id} {timer.action}", timer.delay
    elif timer:
        yield Kind.TIMER, None, f"timer {prompt_id} {timer.action}", timer.delay * settings.PACE
    awaited = [table.seats[number] for number, prompt in waiting.prompts.items() if prompt.default]
    for number, prompt in waiting.prompts.items():
        seat, is_turn = table.seats[number], prompt.allowance is Allowance.TURN
        if table.has_bots and (not seat.player_id or seat.autopilot) and not prompt.is_idle:
            # A bot that need not answer thinks again after every move. One that may claim does so
            # at once, inside the beat, where its pause cannot be seen.
            occasion = prompt_id if prompt.default else f"{prompt_id} {table.moves}"
            pause = _bot_pause(table, seat) * settings.PACE if is_turn and prompt.default else 0
            yield Kind.BOT, number, f"bot {number} {occasion}", pause
        seconds = _turn_seconds(table) if is_turn else _claim_seconds(table)
        if prompt.skips_offline and not any(other.online for other in awaited):
            seconds = RELOAD_TIME
        if seat.player_id and prompt.default and seconds:
            key = f"timeout {number} {prompt_id} {seat.player_id} {seconds}"
            yield Kind.TIMEOUT, number, key, seconds


def _bot_pause(table: Table, seat: Seat) -> float:
    usual, demo = table.game.traits.bot_pause or BOT_PAUSE, table.room.demo_seconds
    if not demo:
        return usual
    return demo if seat.number == FOLLOWED else min(usual, demo / 3)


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
            # The reason's name alone: its words, like the action, may tell a hidden piece.
            logger.error("Room %s refused a bot's move: %s", table.room.pk, refusal.reason.name)
    if not prompt.default:
        raise Stale
    moves.move(table, seat.number, prompt.default, Move.By.BOT)


def _time_out(table: Table, seat: Seat, prompt: Prompt) -> None:
    assert prompt.default
    # A missed claim is not counted: the autopilot mark would tell the others that there was one.
    if prompt.allowance is Allowance.TURN:
        seats.begin_cover(table, seat)
        seat.timeouts += 1
        if seat.timeouts >= TIMEOUTS_TO_AUTOPILOT and table.has_bots:
            seats.stand_in(table, seat, Seat.Autopilot.SLOW)
    view = table.view_of(seat)
    if view and table.game.gives_up_win(view, prompt.default):
        seat.missed_win = True
    moves.move(table, seat.number, prompt.default, Move.By.TIMEOUT)
