"""The house rules that a player has saved, and the preset that they last played each game by."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player

RULE_SET_NAME_LENGTH = 20
MOST_RULE_SETS = 30
"""A player may save this many sets, over all games."""


class RuleSet(models.Model):
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="rule_sets", verbose_name=_("Player")
    )
    game = models.CharField(_("game"), max_length=32)
    name = models.CharField(_("Name"), max_length=RULE_SET_NAME_LENGTH)
    rules = models.JSONField(_("House rules"))
    is_default = models.BooleanField(_("Used for Play now"), default=False)
    saved_at = models.DateTimeField(_("saved"), default=timezone.now)

    class Meta:
        verbose_name = _("saved set of rules")
        verbose_name_plural = _("saved sets of rules")
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "name"], name="rule_set_name"),
            models.UniqueConstraint(
                fields=["player", "game"],
                condition=models.Q(is_default=True),
                name="one_default_rule_set",
            ),
        ]

    def __str__(self) -> str:
        return self.name


class LastPreset(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="last_presets")
    game = models.CharField(max_length=32)
    preset = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_last_preset")]

    def __str__(self) -> str:
        return f"{self.game} {self.preset}"
