"""When a player wants the coach to speak, in rooms that allow it."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class CoachTiming(models.TextChoices):
    BEFORE = "before", _("Before my move")
    AFTER = "after", _("Only after it")
    NEVER = "never", _("Off")
