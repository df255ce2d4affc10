"""The bots' names and faces. A bot's follow from its seat, so a replay shows the same ones."""

from typing import NamedTuple

from django.utils.translation import gettext

from games.core.text import gettext_noop


class Persona(NamedTuple):
    avatar: str
    name: str
    """The name itself says that this is a bot, so that a bot is marked wherever it is named."""


PERSONAS = (
    Persona("lion", gettext_noop("Bot Lion")),
    Persona("fox", gettext_noop("Bot Fox")),
    Persona("cat", gettext_noop("Bot Cat")),
    Persona("bear", gettext_noop("Bot Bear")),
    Persona("frog", gettext_noop("Bot Frog")),
    Persona("wolf", gettext_noop("Bot Wolf")),
    Persona("deer", gettext_noop("Bot Deer")),
    Persona("duck", gettext_noop("Bot Duck")),
)
AVATARS = frozenset(persona.avatar for persona in PERSONAS)


def name(seat: int) -> str:
    return gettext(PERSONAS[seat % len(PERSONAS)].name)


def avatar(seat: int) -> str:
    return PERSONAS[seat % len(PERSONAS)].avatar
