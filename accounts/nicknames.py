"""The nicknames that are suggested to a newcomer, so that they can play without typing."""

import random

from django.utils.translation import gettext, pgettext_lazy

from accounts.avatars import Avatar

ADJECTIVES = (
    pgettext_lazy("nickname", "Lucky"),
    pgettext_lazy("nickname", "Happy"),
    pgettext_lazy("nickname", "Golden"),
    pgettext_lazy("nickname", "Merry"),
    pgettext_lazy("nickname", "Calm"),
    pgettext_lazy("nickname", "Clever"),
    pgettext_lazy("nickname", "Bold"),
    pgettext_lazy("nickname", "Sunny"),
)


def suggest_nickname(avatar: Avatar) -> str:
    """Return a nickname that suits the avatar, in the current language."""
    words = {"adjective": random.choice(ADJECTIVES), "animal": avatar.label}
    # Translators: This is a nickname, such as Lucky Rabbit.
    return gettext("%(adjective)s %(animal)s") % words
