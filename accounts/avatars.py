"""The avatars that a player may choose. Each is drawn in static/avatars/."""

from django.db import models
from django.utils.translation import pgettext_lazy


class Avatar(models.TextChoices):
    RAT = "rat", pgettext_lazy("zodiac", "Rat")
    OX = "ox", pgettext_lazy("zodiac", "Ox")
    TIGER = "tiger", pgettext_lazy("zodiac", "Tiger")
    RABBIT = "rabbit", pgettext_lazy("zodiac", "Rabbit")
    DRAGON = "dragon", pgettext_lazy("zodiac", "Dragon")
    SNAKE = "snake", pgettext_lazy("zodiac", "Snake")
    HORSE = "horse", pgettext_lazy("zodiac", "Horse")
    GOAT = "goat", pgettext_lazy("zodiac", "Goat")
    MONKEY = "monkey", pgettext_lazy("zodiac", "Monkey")
    ROOSTER = "rooster", pgettext_lazy("zodiac", "Rooster")
    DOG = "dog", pgettext_lazy("zodiac", "Dog")
    PIG = "pig", pgettext_lazy("zodiac", "Pig")


_KEYS = tuple(Avatar.values)


def default_avatar(player_id: int) -> str:
    """Return the avatar of a player who has chosen none."""
    return _KEYS[player_id % len(_KEYS)]
