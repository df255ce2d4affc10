"""The messages that a page may send. A message never says who sent it, or for which seat."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Any

from games.core.inputs import BadInput, parse_object
from games.core.text import Refused
from lobby.refusals import Why
from lobby.table import (
    arrangement,
    coach_timing,
    dealing,
    free_table,
    host,
    moves,
    rated_hands,
    resizing,
    seat_queue,
    seats,
    short_match,
    voids,
)
from lobby.table.social import chat, moderation, spectators, transfers

MAX_BYTES = 32 * 1024
MAX_FIELD = 1000

_NUMBER, _SWITCH = "([0-9]{1,18})", "(on|off)"
_SETTING, _NAME = "(on|off|auto)", "([a-z]{1,16})"
_WORDS = {"on": True, "off": False, "auto": None}
_COMMANDS: dict[str, Callable[..., None]] = {
    f"sit {_NUMBER}": seats.sit,
    f"size {_NUMBER}": resizing.choose,
    "dequeue": seat_queue.leave,
    f"seat_queue {_NUMBER}": seat_queue.end_match,
    f"autopilot {_SWITCH}": seats.set_autopilot,
    f"hand_over {_NUMBER} {_NUMBER} {_SWITCH}": seats.answer_seat_request,
    f"start {_NUMBER}": dealing.start,
    f"ready {_NUMBER}": dealing.mark_ready,
    f"unready {_NUMBER}": dealing.mark_unready,
    f"swap {_NUMBER} {_NUMBER}": seats.swap,
    f"offer_swap {_NUMBER}": seats.offer_swap,
    f"decline_swap {_NUMBER}": seats.decline_swap,
    f"redeal {_NUMBER} {_SWITCH}": dealing.vote_redeal,
    f"void {_NUMBER} {_SWITCH}": voids.vote,
    f"end_match {_NUMBER}": short_match.end_as_host,
    r"skip ([0-9]{1,9}\.[0-9]{1,9})": moves.skip,
    "read": dealing.mark_read,
    f"pause {_SWITCH}": host.pause,
    f"listed {_SWITCH}": host.set_listed,
    "turn_time (auto|[0-9]{1,3})": host.set_turn_time,
    f"claim_time {_NUMBER}": host.set_claim_time,
    f"match_hands {_NUMBER}": host.set_match_hands,
    f"match_minutes {_NUMBER}": host.set_match_minutes,
    f"coach {_SETTING}": host.set_coach,
    f"coach_timing {_NAME}": coach_timing.choose,
    f"rated {_SWITCH}": rated_hands.ask_for_rated_hands,
    f"open_partner {_SETTING}": host.set_open_partner,
    f"hints {_SWITCH}": host.set_hints,
    f"level {_NUMBER} {_NAME}": host.set_difficulty,
    f"demo_time {_NUMBER}": host.set_demo_time,
    f"arrange {_NAME}": arrangement.choose_arrangement,
    f"phrase {_NAME}": chat.say_phrase,
    f"emote {_NUMBER} {_NAME}": chat.emote,
    f"nudge {_NUMBER}": chat.nudge,
    f"mute {_NUMBER} {_SWITCH}": moderation.mute,
    f"remove {_NUMBER} {_SWITCH}": moderation.remove,
    f"follow {_NUMBER}": spectators.watch_seat,
    "unfollow": spectators.watch_seat,
    f"show {_NUMBER} {_SWITCH}": spectators.consent,
}
_SHEETS = {
    "tally": free_table.set_tally,
    "rules": free_table.set_rules,
    "transfer": transfers.give,
    "call": host.pin_call,
}


@dataclass(frozen=True)
class Change:
    """A change to the room, which runs as `apply(table, player_id, *args)` in a transaction."""

    apply: Callable[..., None]
    args: tuple[Any, ...]


@dataclass(frozen=True)
class Selection:
    """A selection of pieces, which the page wants named."""

    faces: tuple[str, ...]


@dataclass(frozen=True)
class Sync:
    """A request for every fragment again."""


@dataclass(frozen=True)
class Signal:
    """A WebRTC signal. The hall relays its data without reading it."""

    kind: str
    to: int | None = None
    data: str = ""


Message = Change | Selection | Sync | Signal


def parse(text: str | None) -> Message:
    if text is None:
        raise Refused(Why.MALFORMED)
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise Refused(Why.TOO_LONG)
    try:
        fields = parse_object(text)
    except BadInput as error:
        raise Refused(Why.MALFORMED) from error
    fields.pop("HEADERS", None)  # htmx adds them.
    # These two messages may be longer than others, and chat has its own rules for what it holds.
    match fields:
        case {"say": str(line), **others} if not others:
            return Change(chat.say, (line,))
        case {"voice": str(address), "data": str(data), **others} if not others:
            return _signal(address, data)
    if any(not isinstance(value, str) or len(value) > MAX_FIELD for value in fields.values()):
        raise Refused(Why.MALFORMED)
    if "sheet" in fields:
        # What people type may hold full-width digits and spaces.
        fields = {name: unicodedata.normalize("NFKC", value) for name, value in fields.items()}
    for value in fields.values():
        if len(value) > MAX_FIELD or not value.isprintable():
            raise Refused(Why.MALFORMED)
    match fields:
        case {"prompt": prompt, "action": action, **others} if not others:
            return Change(moves.act, (prompt, " ".join(action.split())))
        case {"order": faces, **others} if not others:
            return Change(arrangement.set_order, (faces.split(),))
        case {"selection": faces, **others} if not others:
            return Selection(tuple(faces.split()))
        case {"sheet": sheet, **typed} if sheet in _SHEETS:
            return Change(_SHEETS[sheet], (typed,))
        case {"do": command, **others} if not others:
            return Sync() if command == "sync" else _command(command)
    raise Refused(Why.MALFORMED)


def looks_like_signal(text: str | None) -> bool:
    """Return, without parsing it, whether a message is either a voice signal or malformed."""
    return text is not None and text.startswith('{"voice":')


def _command(text: str) -> Change:
    text = unicodedata.normalize("NFKC", text)
    for pattern, apply in _COMMANDS.items():
        if match := re.fullmatch(pattern, text):
            args = (
                int(word) if word.isdigit() else _WORDS.get(word, word) for word in match.groups()
            )
            return Change(apply, tuple(args))
    raise Refused(Why.MALFORMED)


def _signal(address: str, data: str) -> Signal:
    if address in ("join", "leave"):
        return Signal(address)
    match = re.fullmatch(f"(hello|offer|answer|candidate) {_NUMBER}", address)
    if not (match and data.isprintable()):
        raise Refused(Why.MALFORMED)
    return Signal(match[1], int(match[2]), data)


class Throttle:
    """A token bucket."""

    def __init__(self, per_second: float, burst: int) -> None:
        self.per_second, self.burst = per_second, burst
        self.tokens, self.filled_at = float(burst), monotonic()

    def allows(self) -> bool:
        now = monotonic()
        self.tokens = min(self.burst, self.tokens + (now - self.filled_at) * self.per_second)
        self.filled_at = now
        if self.tokens < 1:
            return False
        self.tokens -= 1
        return True
