"""An event, which is an evening or a tournament, and the people and scores of an evening."""

from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import ANONYMOUS, NICKNAME_LENGTH, Entry, Player
from lobby.models.rooms import ROOM_NAME_LENGTH, Room, new_room_code


class EventQuerySet(models.QuerySet["Event"]):
    def open(self) -> Self:
        return self.filter(closed_at=None)


class Event(models.Model):
    """Several rooms behind one link. Its rows are written only under `events.transactions`."""

    class Kind(models.TextChoices):
        EVENING = "evening", _("Evening")
        TOURNAMENT = "tournament", _("Tournament")

    code = models.CharField(_("Code"), max_length=6, unique=True, default=new_room_code)
    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    name = models.CharField(_("Name"), max_length=ROOM_NAME_LENGTH, blank=True)
    host = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="hosted_events", verbose_name=_("Host")
    )
    new_guests = models.PositiveIntegerField(
        default=0, help_text="How many guests were created through its links."
    )
    version = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    active_at = models.DateTimeField(_("last used"), default=timezone.now)
    closed_at = models.DateTimeField(_("closed"), null=True)

    objects = EventQuerySet.as_manager()

    class Meta:
        verbose_name = _("event")
        verbose_name_plural = _("evenings and tournaments")

    def __str__(self) -> str:
        return f"{self.code} {self.name}".strip()

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.code])

    @property
    def title(self) -> str:
        """Return the name, or for an event that was given none, its kind."""
        return self.name or self.get_kind_display()


class Evening(models.Model):
    """The settings of an event that is an evening."""

    class Rotation(models.TextChoices):
        IN_TURN = "in_turn", _("In turn")
        LOSERS = "losers", _("Losers up")
        NONE = "none", _("No rotation")

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True)
    rotation = models.CharField(max_length=8, choices=Rotation, default=Rotation.IN_TURN)
    rotate_every = models.PositiveSmallIntegerField(default=2, help_text="A number of hands.")
    rates = models.JSONField(default=dict, help_text="By game, the points for a chip or a level.")
    is_closing = models.BooleanField(default=False, help_text="No further hand is dealt.")
    previous = models.OneToOneField(
        "self", models.SET_NULL, null=True, related_name="next", help_text="In its season."
    )
    number = models.PositiveIntegerField(default=1, help_text="Its place in its season.")

    def __str__(self) -> str:
        return f"evening {self.pk}"


class MemberQuerySet(models.QuerySet["Member"]):
    def without_phone(self) -> Self:
        return self.filter(player_key__lt=0)

    def may_sit_at_a_pad(self) -> Self:
        """Return whoever is here, and whoever has no phone with which to say that they are."""
        is_here = models.Q(status=Member.Status.HERE, player__isnull=False)
        return self.filter(is_here | models.Q(player_key__lt=0))


class Member(models.Model):
    """A person at an evening. The row outlives its player, so that the scores still sum to zero."""

    class Status(models.TextChoices):
        INVITED = "invited"
        HERE = "here"
        GONE = "gone"
        REMOVED = "removed"

    event = models.ForeignKey(Event, models.CASCADE, related_name="members")
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="memberships", verbose_name=_("player")
    )
    player_key = models.BigIntegerField(
        help_text="The player's id, as a hand's owners hold it. Without a phone, it is negative."
    )
    name = models.CharField(
        max_length=NICKNAME_LENGTH,
        blank=True,
        db_default="",
        default="",
        help_text="Of someone without a phone, who plays at a score pad's table.",
    )
    status = models.CharField(max_length=8, choices=Status, default=Status.HERE)
    queued_at = models.DateTimeField(null=True, help_text="Set while they wait for a seat.")
    wants_room = models.ForeignKey(
        Room, models.SET_NULL, null=True, related_name="+", help_text="Empty is any table."
    )
    seated_at = models.DateTimeField(null=True, help_text="When they last sat down.")
    partner = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Two members who name each other are a couple.",
    )
    replaced_by = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="The same person, who lost their cookie and was handed their seat back.",
    )
    carried = models.BigIntegerField(default=0, help_text="From the season's earlier evenings.")
    joined_at = models.DateTimeField(_("joined"), default=timezone.now)

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["event", "player_key"], name="one_member_each")
        ]

    def __str__(self) -> str:
        return f"member {self.pk}"

    @property
    def nickname(self) -> str:
        return self.player.nickname if self.player else self.name or ANONYMOUS


class Score(models.Model):
    """A ledger row that counts at an evening. With no member, it is a bot's."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True)
    event = models.ForeignKey(Event, models.CASCADE, related_name="scores")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="scores")

    def __str__(self) -> str:
        return f"score {self.pk}"
