"""A score pad, which keeps the score of a table with real tiles or cards."""

import secrets
from functools import partial
from typing import Self

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import NICKNAME_LENGTH, Player
from lobby import signals
from lobby.models.events import Event, Member

PAD_KEY_LENGTH = 24


def new_pad_key() -> str:
    return secrets.token_hex(PAD_KEY_LENGTH // 2)


class PadQuerySet(models.QuerySet["Pad"]):
    def open(self) -> Self:
        return self.filter(closed_at=None)

    def mark_changed(self) -> None:
        """Raise each pad's version, and have its pages updated once this transaction commits."""
        ids = list(self.values_list("pk", flat=True))
        changed = Pad.objects.filter(pk__in=ids)
        changed.update(version=models.F("version") + 1, active_at=timezone.now())
        for pad_id in ids:
            transaction.on_commit(partial(signals.pad_changed.send_robust, Pad, pad_id=pad_id))


class Pad(models.Model):
    """Its rows are written only under `pads.transactions`, or under the lock of its evening."""

    key = models.CharField(
        max_length=PAD_KEY_LENGTH,
        unique=True,
        default=new_pad_key,
        help_text="Whoever has it may write.",
    )
    game = models.CharField(_("Game"), max_length=32)
    rules = models.JSONField()
    standing = models.JSONField(help_text="The next hand starts from this.")
    match = models.PositiveIntegerField(default=1, help_text="The number of the present match.")
    step = models.PositiveBigIntegerField(
        default=0, help_text="A form names it, so that one which is out of date is refused."
    )
    version = models.PositiveBigIntegerField(default=0)
    owner = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="pads", verbose_name=_("player")
    )
    address = models.CharField(
        max_length=32, blank=True, db_index=True, help_text="A keyed hash of where it was made."
    )
    event = models.ForeignKey(
        Event, models.CASCADE, null=True, related_name="pads", verbose_name=_("event")
    )
    table_number = models.PositiveSmallIntegerField(null=True, help_text="At its evening.")
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    active_at = models.DateTimeField(_("last used"), default=timezone.now)
    closed_at = models.DateTimeField(_("closed"), null=True)

    objects = PadQuerySet.as_manager()

    class Meta:
        verbose_name = _("score pad")
        verbose_name_plural = _("score pads")

    def __str__(self) -> str:
        return f"pad {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("pad", args=[self.key])


class PadSeat(models.Model):
    """A place at a pad's table. It has a typed name, or at an evening a member."""

    pad = models.ForeignKey(Pad, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NICKNAME_LENGTH, blank=True)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="pad_seats")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["pad", "number"], name="one_pad_seat_each")]

    def __str__(self) -> str:
        return f"pad seat {self.pk}"


class PadHand(models.Model):
    """A hand on a pad. Undo deletes it."""

    pad = models.ForeignKey(Pad, models.CASCADE, related_name="hands")
    match = models.PositiveIntegerField()
    step = models.PositiveBigIntegerField(default=0, help_text="The pad's step before it.")
    answers = models.JSONField(help_text="What was entered.")
    tiles = models.TextField(blank=True, help_text="The query of the scorer's address for it.")
    before = models.JSONField(help_text="The standing that undo restores.")
    changes = models.JSONField(help_text="Each seat's chips or levels.")
    levels = models.JSONField(help_text="Each team's level afterwards, in a game that has levels.")
    notes = models.JSONField()
    champions = models.JSONField(help_text="The seats that won the match, if this hand ended it.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"pad hand {self.pk}"


class PadScore(models.Model):
    """A member's part of a pad's hand. It counts at the evening, and is not in the ledger."""

    hand = models.ForeignKey(PadHand, models.CASCADE, related_name="scores")
    member = models.ForeignKey(Member, models.CASCADE, related_name="pad_scores")
    seat = models.PositiveSmallIntegerField()
    amount = models.BigIntegerField()
    outcome = models.CharField(max_length=32)

    def __str__(self) -> str:
        return f"pad score {self.pk}"
