"""The sound effect and the spoken words of each event at a table."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils import translation

from games.core.game import AnyGame
from games.core.moves import Event
from games.core.text import Text
from games.core.views import View
from lobby.rendering import templates

VOICES = {"mandarin": "zh-hans", "cantonese": "zh-hant"}
"""Each voice reads the words of this catalogue, whatever the language of the page."""


@dataclass(frozen=True)
class Cue:
    sound: str
    spoken: tuple[tuple[str, str], ...] = ()
    """This pairs each voice with its words."""
    call: Event | None = None
    """This is set for an event that a screen reader should announce."""


def spoken_text(game: AnyGame, view: View | None, event: Event) -> Text | None:
    """Return what is said aloud of an event, which is also its caption."""
    phrase = game.phrases[event.kind]
    if "%(pieces)s" in phrase.spoken:
        return Text(phrase.spoken, pieces=game.name_aloud(view, event.pieces))
    return Text(message) if (message := phrase.spoken or phrase.call) else None


def cue(game: AnyGame, view: View | None, event: Event) -> Cue:
    phrase, said = game.phrases[event.kind], spoken_text(game, view, event)
    return Cue(phrase.sound, _in_each_voice(said) if said else (), event if phrase.call else None)


@lru_cache(maxsize=1024)
def _in_each_voice(text: Text) -> tuple[tuple[str, str], ...]:
    spoken = []
    for voice, language in VOICES.items():
        with translation.override(language):
            spoken.append((voice, templates.translate(text)))
    return tuple(spoken)
