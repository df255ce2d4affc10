"""A room, with its seats, visitors and chat."""

import secrets
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import NICKNAME_LENGTH, Player
from lobby import bot_personas
from lobby.models.rule_sets import RULE_SET_NAME_LENGTH

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""These leave out the letters and digits that people mistake for one another."""
ROOM_NAME_LENGTH = 40
LINE_LENGTH = 200
CALL_LINK_LENGTH = 500
MOST_HOSTED = 10
FIRST_LEVEL = 1


def new_room_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(6))


class RoomQuerySet(models.QuerySet["Room"]):
    def open(self) -> Self:
        return self.filter(closed_at=None)

    def demos(self) -> Self:
        return self.filter(demo_seconds__isnull=False)

    def hosted_by(self, host_id: int | None) -> Self:
        """Return the open rooms that count towards the player's limit.

        A demo does not count, and an event's table counts towards the event's own limit.
        """
        return self.open().filter(host=host_id, demo_seconds=None, event=None)

    def at_limit(self, host_id: int | None) -> bool:
        """Return whether the player hosts as many open rooms as one may."""
        return self.hosted_by(host_id).count() >= MOST_HOSTED


class Room(models.Model):
    class ClosedBecause(models.TextChoices):
        EMPTY = "empty", _("The last player left")
        ADMIN = "admin", _("Closed in the admin")
        IDLE = "idle", _("Idle")
        REPLACED = "replaced", _("Replaced by a new room")
        EVENT = "event", _("Closed by its event")

    code = models.CharField(_("Room code"), max_length=6, unique=True, default=new_room_code)
    name = models.CharField(_("Room name"), max_length=ROOM_NAME_LENGTH, blank=True)
    game = models.CharField(_("game"), max_length=32)
    rules = models.JSONField(_("Rules"), default=dict)
    listed = models.BooleanField(_("Listed in the lobby"), default=True)
    host = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="hosted_rooms", verbose_name=_("Host")
    )
    turn_seconds = models.PositiveSmallIntegerField(
        _("Time for a turn"),
        null=True,
        help_text=_("0 is no limit. Empty is the game's own, and none for a lone person."),
    )
    claim_seconds = models.PositiveSmallIntegerField(
        _("Time for a claim"), default=30, help_text=_("0 is no limit.")
    )
    paused = models.BooleanField(_("Paused"), default=False)
    coach = models.BooleanField(
        _("Coach"), null=True, help_text=_("Empty is on for a lone person only.")
    )
    open_partner = models.BooleanField(
        _("Partner's cards face up"), null=True, help_text=_("Empty is on for a lone person only.")
    )
    rules_name = models.CharField(
        max_length=RULE_SET_NAME_LENGTH,
        db_default="",
        default="",
        help_text="The name of the saved set that the rules were taken from.",
    )
    chosen_size = models.PositiveSmallIntegerField(
        null=True, help_text="A table that grows and shrinks keeps at least this many seats."
    )
    hints = models.BooleanField(_("Hint button"), db_default=True, default=True)
    rated_from = models.PositiveIntegerField(
        null=True, help_text="From this hand on, the aids that would leave it unrated are held off."
    )
    demo_seconds = models.PositiveSmallIntegerField(
        null=True, help_text="Set in a demo: how long the coach's words stay up before a move."
    )
    watched = models.BooleanField(default=False, help_text="Someone is watching this demo.")
    event = models.ForeignKey(
        "Event", models.SET_NULL, null=True, related_name="rooms", verbose_name=_("event")
    )
    policy_name = models.CharField(
        max_length=16, db_default="", default="", help_text="Set in an event's room."
    )
    table_number = models.PositiveSmallIntegerField(_("table number"), null=True)
    rotated_after = models.PositiveIntegerField(
        db_default=0, default=0, help_text="The hand after which an evening last rotated its seats."
    )
    match_hands = models.PositiveSmallIntegerField(
        _("Hands in a match"), null=True, help_text=_("Empty is no limit.")
    )
    match_minutes = models.PositiveSmallIntegerField(
        _("Minutes in a match"), null=True, help_text=_("Empty is no limit.")
    )
    hands_left = models.PositiveSmallIntegerField(
        null=True, help_text="In a short match, counting the hand in play."
    )
    match_deadline = models.FloatField(null=True, help_text="When a timed match stops dealing.")
    clock_stopped_at = models.FloatField(null=True, help_text="Set while that clock stands.")
    undo = models.JSONField(null=True, help_text="What voiding the last settled hand restores.")
    hand = models.ForeignKey("Hand", models.SET_NULL, null=True, related_name="+")
    standing = models.JSONField(null=True, help_text="What the next deal starts from.")
    due = models.JSONField(default=dict, help_text="The deadline of each scheduled action.")
    news = models.JSONField(default=list, help_text="The latest comings, goings and edits.")
    tallies = models.JSONField(
        default=dict, help_text="By player, the own score and level of each who has left."
    )
    call_link = models.CharField(
        _("call link"),
        max_length=CALL_LINK_LENGTH,
        blank=True,
        help_text=_("A call elsewhere, pinned by the host."),
    )
    version = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    active_at = models.DateTimeField(_("last used"), default=timezone.now, db_index=True)
    closed_at = models.DateTimeField(_("closed"), null=True)
    closed_because = models.CharField(
        _("reason"), max_length=8, choices=ClosedBecause, db_default="", default=""
    )

    objects = RoomQuerySet.as_manager()

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")
        indexes = [models.Index("id", condition=models.Q(closed_at=None), name="open_rooms")]

    def __str__(self) -> str:
        return f"{self.code} {self.name}".strip()

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def has_limit(self) -> bool:
        """Return whether its matches are short, being limited to some hands or minutes."""
        return bool(self.match_hands or self.match_minutes)

    @property
    def is_between_matches(self) -> bool:
        """Return whether the next deal begins a match, as a room's first does."""
        return self.hand is None or self.hand.ends_match


class Seat(models.Model):
    """A place at a table. With no player it is a bot's, or empty in a game without bots."""

    class Autopilot(models.TextChoices):
        OFF = "", _("Off")
        ASKED = "asked", _("By request")
        AWAY = "away", _("Away")
        SLOW = "slow", _("Time ran out")

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField(_("seat"))
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="seats", verbose_name=_("player")
    )
    score = models.BigIntegerField(_("score"), default=0)
    own_level = models.PositiveIntegerField(
        default=FIRST_LEVEL, help_text="Kept by its player, at a table with no referee."
    )
    played_as = models.PositiveSmallIntegerField(
        null=True, help_text="The seat of the latest hand whose score this one now holds."
    )
    refund = models.BigIntegerField(
        db_default=0, default=0, help_text="What voiding the last settled hand adds to the score."
    )
    level_refund = models.PositiveIntegerField(
        db_default=0, default=0, help_text="What it adds to the own level."
    )
    pending = models.BigIntegerField(
        _("pending"), default=0, help_text=_("Won or lost in the hand in play.")
    )
    online = models.BooleanField(_("online"), default=False)
    away = models.BooleanField(
        _("Away"), default=False, help_text=_("Offline for longer than the grace.")
    )
    autopilot = models.CharField(_("Autopilot"), max_length=8, choices=Autopilot, blank=True)
    covered_from = models.PositiveIntegerField(
        default=0, help_text="The line of the hand's log from which the table played for it."
    )
    taken_at_move = models.PositiveIntegerField(
        db_default=0, default=0, help_text="How many moves the hand had when its player sat down."
    )
    timeouts = models.PositiveSmallIntegerField(default=0, help_text="Turns missed in a row.")
    missed_win = models.BooleanField(
        db_default=False, default=False, help_text="Time ran out on a win. Private."
    )
    was_advised = models.BooleanField(
        db_default=False, default=False, help_text="The coach has spoken since its last move."
    )
    ready = models.BooleanField(default=False, help_text="Has confirmed the result.")
    skipped = models.CharField(
        max_length=24, blank=True, help_text="The prompt id of the last ritual that it skipped."
    )
    wants_redeal = models.BooleanField(default=False)
    wants_void = models.BooleanField(db_default=False, default=False)
    wants_seat = models.PositiveSmallIntegerField(
        null=True, help_text="The number of a seat whose player it has asked to swap."
    )
    unread = models.PositiveIntegerField(
        null=True, help_text="The number of a hand whose result was never confirmed."
    )
    order = models.JSONField(default=list, help_text="The hand as it was dragged. Private.")
    arrangement = models.CharField(max_length=16, blank=True, help_text="Empty is the default.")
    level = models.CharField(
        max_length=16, blank=True, help_text="Its bot's. Empty is the default."
    )
    claimant = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="+", help_text="Asks the host for it."
    )

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_of_each_seat"),
            models.UniqueConstraint(fields=["room", "player"], name="one_seat_for_a_player"),
        ]

    def __str__(self) -> str:
        return _("seat %(number)s") % {"number": self.number}

    @property
    def nickname(self) -> str:
        """Return the player's nickname, or "" if no person sits here."""
        return self.player.nickname if self.player else ""

    @property
    def avatar(self) -> str:
        """Return the player's avatar, or the face of the bot that would sit here."""
        return self.player.avatar if self.player else bot_personas.avatar(self.number)

    @property
    def balance(self) -> int:
        return self.score + self.pending


class Visitor(models.Model):
    """Someone who has been in a room, with a seat or without, and their settings there."""

    class LostSeat(models.TextChoices):
        OFFLINE = "offline"
        HANDED_OVER = "handed_over"
        ROTATED = "rotated"
        ABSENT = "absent"

    room = models.ForeignKey(Room, models.CASCADE, related_name="visitors")
    player = models.ForeignKey(Player, models.CASCADE, related_name="visits")
    online = models.BooleanField(default=False)
    removed = models.BooleanField(default=False, help_text="Kept out by the host.")
    lost_seat = models.CharField(
        max_length=16,
        choices=LostSeat,
        db_default="",
        default="",
        help_text="Until they sit.",
    )
    queued_at = models.DateTimeField(null=True, help_text="Set while they wait for a seat.")
    follows = models.PositiveSmallIntegerField(null=True, help_text="The seat that they watch.")
    consents = models.JSONField(default=dict, help_text="By watcher, whether they may see my hand.")
    muted = models.JSONField(default=list, help_text="The players whom they do not hear.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_visit_each")]

    def __str__(self) -> str:
        return f"visitor {self.pk}"


class Line(models.Model):
    """A line of a room's chat, under the names that people had then."""

    class Kind(models.TextChoices):
        TEXT = "text"
        PHRASE = "phrase"
        EMOTE = "emote"
        NUDGE = "nudge"
        TRANSFER = "transfer"

    room = models.ForeignKey(Room, models.CASCADE, related_name="lines")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="lines")
    name = models.CharField(max_length=NICKNAME_LENGTH)
    kind = models.CharField(max_length=8, choices=Kind)
    text = models.CharField(
        max_length=LINE_LENGTH, blank=True, help_text="Or a phrase's or emote's key, or an amount."
    )
    to_seat = models.PositiveSmallIntegerField(null=True)
    to_name = models.CharField(max_length=NICKNAME_LENGTH, blank=True, help_text="Empty for a bot.")
    said_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"line {self.pk}"
