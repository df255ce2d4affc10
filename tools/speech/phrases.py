"""Everything that the games can say aloud, found by asking them."""

from collections.abc import Iterator
from itertools import cycle, islice, product
from random import Random

from django.utils import translation

from games.core.game import AnyGame
from games.core.moves import Event, Face
from lobby.rendering import sounds, templates

MOST_ALIKE = 4


def mandarin_phrases(game: AnyGame) -> set[str]:
    """Return the words of each kind of event, with every group of pieces that it might name."""
    state, _ = game.start(game.deal(game.rules(), game.traits.seats, None, Random(0)))
    view = game.view(state, None)
    pieces = sum(len(pile.pieces) for pile in game.piles(state))
    groups = list(_groups(game, largest=pieces // min(game.traits.sizes)))
    events = [Event(kind, 0, group) for kind, group in product(game.phrases, groups)]
    # An event may also say which copy of a piece it means.
    copies = product(game.phrases, filter(game.can_hold, game.faces), range(1, MOST_ALIKE + 1))
    events += [Event(kind, 0, (face,), number) for kind, face, number in copies]
    texts = {text for event in events if (text := sounds.spoken_text(game, view, event))}
    with translation.override(sounds.DIALECTS["mandarin"]):
        return {templates.translate(text) for text in texts}


def _groups(game: AnyGame, largest: int) -> Iterator[tuple[Face, ...]]:
    """Yield each piece alone and with its copies, and a mixed group of each size."""
    faces = [face for face in game.faces if game.can_hold(face)]
    for copies in range(1, MOST_ALIKE + 1):
        yield from ((face,) * copies for face in faces)
    for size in range(2, largest + 1):
        yield tuple(islice(cycle(faces), size))
