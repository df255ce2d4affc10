"""What people say to each other: typed lines, quick phrases, emotes and nudges."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.core.text import Refused, gettext_noop
from lobby.models import Line, Seat
from lobby.refusals import Why
from lobby.table import dealing, parsing
from lobby.table.table import CHAT_LINES, Table

MIN_LINE_INTERVAL = timedelta(seconds=1)
BURST = 5
MIN_NUDGE_INTERVAL = timedelta(seconds=15)

PHRASES = {
    "hello": gettext_noop("Hello, everyone!"),
    "luck": gettext_noop("Good luck!"),
    "praise": gettext_noop("Well played!"),
    "thanks": gettext_noop("Thank you!"),
    "thinking": gettext_noop("Let me think."),
    "oops": gettext_noop("Oops, wrong one!"),
    "close": gettext_noop("So close!"),
    "away": gettext_noop("Back in a moment."),
    "again": gettext_noop("One more hand!"),
    "voice": gettext_noop("I am on voice. Tap the microphone to join."),
    "last": gettext_noop("This is my last hand."),
}
"""A phrase is stored by its key, so that each player reads it in their own language."""
EMOTES = {
    "smile": gettext_noop("A smile"),
    "laugh": gettext_noop("Laughter"),
    "wow": gettext_noop("Surprise"),
    "cry": gettext_noop("Tears"),
    "thumb": gettext_noop("Thumbs up"),
    "heart": gettext_noop("A heart"),
    "flower": gettext_noop("A flower"),
    "tea": gettext_noop("A cup of tea"),
}
"""Each emote is drawn in static/emotes.svg."""


def say(table: Table, player_id: int, text: str) -> None:
    add(table, player_id, Line.Kind.TEXT, parsing.chat_line(text))


def say_phrase(table: Table, player_id: int, key: str) -> None:
    if key not in PHRASES:
        raise Refused(Why.MALFORMED)
    add(table, player_id, Line.Kind.PHRASE, key)


def emote(table: Table, player_id: int, number: int, key: str) -> None:
    if key not in EMOTES:
        raise Refused(Why.MALFORMED)
    add(table, player_id, Line.Kind.EMOTE, key, table.seat_at(number))


def nudge(table: Table, player_id: int, number: int) -> None:
    mine, seat = table.seat_of(player_id), table.seat_at(number)
    if seat is mine:
        raise Refused(Why.NOT_YOURSELF)
    if seat not in dealing.blocking_seats(table, table.waiting()) or table.room.paused:
        raise Refused(Why.NOT_AWAITED)
    now = timezone.now()
    recent = (line for line in table.chat if now - MIN_NUDGE_INTERVAL < line.said_at <= now)
    if any(line.kind == Line.Kind.NUDGE and line.to_seat == number for line in recent):
        raise Refused(Why.JUST_NUDGED)
    add(table, player_id, Line.Kind.NUDGE, "", seat)


def add(table: Table, player_id: int, kind: Line.Kind, text: str, to: Seat | None = None) -> None:
    table.require_not_removed(player_id)
    now = timezone.now()
    if _is_flooding(table, player_id, now):
        raise Refused(Why.FLOOD)
    line = Line.objects.create(
        room=table.room,
        player_id=player_id,
        name=table.visitor(player_id).player.nickname,
        kind=kind,
        text=text,
        to_seat=to.number if to else None,
        to_name=to.nickname if to else "",
        said_at=now,
    )
    table.chat = (*table.chat, line)[-CHAT_LINES:]


def _is_flooding(table: Table, player_id: int, now: datetime) -> bool:
    """Apply a token bucket to the stored lines, so that every tab and process shares the limit."""
    mine = [line.said_at for line in reversed(table.chat) if line.player_id == player_id]
    # A line from the future means that the clock was set back.
    ages = [now - said_at for said_at in mine if said_at <= now]
    return any(
        count + 1 > BURST + age / MIN_LINE_INTERVAL for count, age in enumerate(ages, start=1)
    )
