"""A random state that agrees with all that one seat, or the public, has seen."""

from random import Random

from games.friends.standing import Standing
from games.friends.state import State
from games.friends.view import FriendsView
from games.shengji.sampling import sampled_fields


def sample_state(view: FriendsView, rng: Random) -> State:
    # The dealer may call any card, held or not, so the calls say nothing of the hidden cards.
    fields = sampled_fields(view, view.rules.seating, rng)
    return State(standing=Standing(view.levels, view.dealer), calls=view.calls, **fields)
