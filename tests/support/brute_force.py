"""Legal selections found by trying every one against a game's engine."""

from itertools import combinations

from games.core.text import Refused
from tests.support.playouts import copied


def unordered(actions):
    """Return the actions in a form that compares equal whatever the order of their pieces."""
    return sorted(sorted(action.split()) for action in actions)


def accepted_selections(game, state, seat, verb):
    """Yield each action of that verb, with one or more of the seat's pieces, that is accepted."""
    hand = sorted(game.view(state, seat).hand)
    for size in range(1, len(hand) + 1):
        for chosen in set(combinations(hand, size)):
            action = " ".join((verb, *chosen))
            try:
                game.apply(copied(state), seat, action)
            except Refused:
                continue
            yield action
