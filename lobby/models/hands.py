"""The record of play: matches, hands, moves and the coach's reviews."""

import secrets
from typing import Any, Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from lobby.models.rooms import Room


def new_hand_key() -> str:
    return secrets.token_hex(8)


class Match(models.Model):
    """A run of hands in one room, each of which starts from the standing that the last one left.

    In a game that has no natural end, a match lasts until its room closes.
    """

    room = models.ForeignKey(
        Room, models.SET_NULL, null=True, related_name="matches", verbose_name=_("room")
    )
    number = models.PositiveIntegerField(_("match number"))
    game = models.CharField(_("game"), max_length=32)
    champions = models.JSONField(
        _("winning seats"), null=True, help_text=_("Empty unless it was played to its end.")
    )
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    ended_at = models.DateTimeField(_("ended"), null=True)

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_of_each_match"),
            models.UniqueConstraint(
                fields=["room"], condition=models.Q(ended_at=None), name="one_match_in_progress"
            ),
        ]

    def __str__(self) -> str:
        return _("match %(number)s") % {"number": self.number}


class HandQuerySet(models.QuerySet["Hand"]):
    def finished(self) -> Self:
        return self.filter(ended_at__isnull=False)

    def counted(self) -> Self:
        """Return the hands that were settled, and have not been voided."""
        return self.filter(result__has_key="shares", voided_at=None)


class Hand(models.Model):
    """A deal, its moves and its result, from which all else about it is rebuilt."""

    class Unrated(models.TextChoices):
        COACH = "coach", _("the coach advised before a move")
        OPEN_PARTNER = "partner", _("partners saw each other's cards")
        AUTOPILOT = "autopilot", _("a bot played for someone")
        SEATS_CHANGED = "seats", _("a player or a bot was changed")
        ABANDONED = "abandoned", _("it was given up")
        VOID = "void", _("it was voided")

    key = models.CharField(_("hand's key"), max_length=16, unique=True, default=new_hand_key)
    room = models.ForeignKey(
        Room, models.SET_NULL, null=True, related_name="hands", verbose_name=_("room")
    )
    match = models.ForeignKey(
        Match, models.SET_NULL, null=True, related_name="hands", verbose_name=_("match")
    )
    number = models.PositiveIntegerField(_("hand number"))
    game = models.CharField(_("game"), max_length=32)
    revision = models.PositiveSmallIntegerField(_("revision of the rules"))
    deal = models.JSONField(_("deal"))
    salt = models.CharField(
        _("salt"), max_length=32, blank=True, help_text=_("Secret until the hand ends.")
    )
    seal = models.CharField(
        _("Seal of the deal"),
        max_length=64,
        blank=True,
        help_text=_("The hash of the salt and deal."),
    )
    owners = models.JSONField(help_text="Whose ledger each seat plays for: who sat at the deal.")
    shown_to = models.JSONField(help_text="By player, the seat whose pieces they have seen.")
    watched_by = models.JSONField(
        default=dict, help_text="By player, the seats whose pieces they have seen as a watcher."
    )
    seats = models.JSONField(
        _("seats"), default=list, help_text=_("Names and scores as the hand ended.")
    )
    result = models.JSONField(_("result"), null=True)
    champions = models.JSONField(
        _("winning seats"), null=True, help_text=_("Set if a short match's limit ended it here.")
    )
    voided_at = models.DateTimeField(_("voided"), null=True)
    is_practice = models.BooleanField(
        db_default=False, default=False, help_text="Played again, and kept off the ledger."
    )
    is_rated = models.BooleanField(db_default=False, default=False)
    unrated_because = models.CharField(max_length=16, choices=Unrated, db_default="", default="")
    lineup = models.JSONField(null=True, help_text="All that its rating depends on.")
    rated_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    ended_at = models.DateTimeField(_("ended"), null=True)

    objects = HandQuerySet.as_manager()

    class Meta:
        verbose_name = _("hand")
        verbose_name_plural = _("hands")
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_of_each_hand")]
        indexes = [models.Index(fields=["game", "rated_at"])]

    def __str__(self) -> str:
        return _("hand %(number)s") % {"number": self.pk}

    def get_absolute_url(self) -> str:
        return reverse("replay", args=[self.key])

    @property
    def rules(self) -> dict[str, Any]:
        """Return the switches that it was dealt under. A room's own may have changed since."""
        rules: dict[str, Any] = self.deal.get("rules", self.room.rules if self.room else {})
        return rules

    @property
    def ends_match(self) -> bool:
        """Return whether its match ended with it, by its result or at a short match's limit."""
        by_result = self.result and self.result.get("match_over") and not self.voided_at
        return bool(by_result) or self.champions is not None


class Move(models.Model):
    class By(models.TextChoices):
        PERSON = "person", _("Person")
        BOT = "bot", _("Bot")
        TIMEOUT = "timeout", _("Time ran out")
        TABLE = "table", _("The table")

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="moves", verbose_name=_("hand"))
    number = models.PositiveIntegerField(_("move number"))
    actor = models.PositiveSmallIntegerField(
        _("seat"), null=True, help_text=_("A seat, or empty for the table.")
    )
    by = models.CharField(_("made by"), max_length=8, choices=By)
    action = models.TextField(_("move"))
    events = models.JSONField(_("events"))
    saw_partner = models.BooleanField(
        _("Partner's cards face up"), db_default=False, help_text=_("Its player saw that hand too.")
    )
    was_advised = models.BooleanField(
        _("Advised by the coach"), null=True, help_text=_("Unknown in moves of earlier releases.")
    )
    made_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("move")
        verbose_name_plural = _("moves")
        ordering = ["hand_id", "number"]
        constraints = [models.UniqueConstraint(fields=["hand", "number"], name="one_of_each_move")]

    def __str__(self) -> str:
        return _("move %(number)s") % {"number": self.number}


class Review(models.Model):
    """The coach's verdicts on one seat's decisions in a finished hand, made a few at a time."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="reviews")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="reviews", help_text="Who decided."
    )
    moves = models.JSONField(help_text="The numbers of the moves to judge.")
    done = models.PositiveIntegerField(default=0, help_text="How many of them have been.")
    findings = models.JSONField(default=list, help_text="One for each that was a real choice.")
    decisions = models.PositiveIntegerField(null=True, help_text="Set once it is finished.")
    agreed = models.PositiveIntegerField(default=0)
    losses = models.JSONField(
        null=True, help_text="By theme, the summed loss and the count of unadvised decisions."
    )
    is_collected = models.BooleanField(
        db_default=False, default=False, help_text="Its mistakes have become exercises."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "seat"], name="one_review_a_seat")]

    def __str__(self) -> str:
        return f"review {self.pk}"

    @property
    def is_finished(self) -> bool:
        return self.decisions is not None

    @property
    def percent(self) -> int:
        return round(100 * self.agreed / self.decisions) if self.decisions else 0
