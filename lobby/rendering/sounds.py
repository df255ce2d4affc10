"""The sound effect and the spoken words of each event at a table."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils import translation

from games.core.game import AnyGame
from games.core.moves import Event, Seat
from games.core.text import Text
from games.core.views import View
from lobby.rendering import templates

DIALECTS = {"mandarin": "zh-hans", "cantonese": "zh-hant"}
"""Each dialect reads the words of this catalogue, whatever the language of the page."""


@dataclass(frozen=True)
class Cue:
    sound: str
    spoken: tuple[tuple[str, str], ...] = ()
    """This pairs each dialect with its words."""
    call: Event | None = None
    """This is set for an event that a screen reader should announce."""
    speaker: Seat | None = None
    """This seat says the words, which decides their voice."""


def spoken_text(game: AnyGame, view: View | None, event: Event) -> Text | None:
    """Return what is said aloud of an event, which is also its caption."""
    phrase = game.phrase(view, event)
    if "%(pieces)s" in phrase.spoken:
        return Text(phrase.spoken, pieces=game.name_aloud(view, event.pieces))
    return Text(message) if (message := phrase.spoken or phrase.call) else None


def cue(game: AnyGame, view: View | None, event: Event) -> Cue:
    phrase, said = game.phrases[event.kind], spoken_text(game, view, event)
    if not said:
        return Cue(phrase.sound)
    return Cue(phrase.sound, _in_each_dialect(said), event if phrase.call else None, event.seat)


@lru_cache(maxsize=1024)
def _in_each_dialect(text: Text) -> tuple[tuple[str, str], ...]:
    spoken = []
    for dialect, language in DIALECTS.items():
        with translation.override(language):
            spoken.append((dialect, templates.translate(text)))
    return tuple(spoken)
