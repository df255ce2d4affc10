"""A random state that agrees with all that one seat, or the public, has seen."""

from random import Random

from games.shengji.sampling import sampled_fields
from games.tractor.rules import SEATING
from games.tractor.standing import Standing
from games.tractor.state import State
from games.tractor.view import TractorView


def sample_state(view: TractorView, rng: Random) -> State:
    return State(standing=Standing(view.levels, view.dealer), **sampled_fields(view, SEATING, rng))
