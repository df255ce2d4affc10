"""Training in rounds: play some hands against itself, then fit the networks to what they showed.

All chance comes from the seed and the numbers of the round and the hand. So a run gives the same
weights however it is shared among processes, stopped, resumed or extended.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Self

import numpy as np

from games import registry
from games.ai import arena
from games.core.inputs import Json
from games.learning.course import Course
from games.learning.network import BATCH, Examples, Networks

Mapper = Callable[[Callable[[int], Any], range], Iterable[Any]]
"""As `map`, perhaps in other processes or with a progress bar."""
Practice = dict[str, Examples]

REMEMBERED = 48
"""The most rounds whose examples are kept."""
PASSES = 24
"""About how often each example is fitted before it is forgotten."""
FIRST_RATE = 0.01
TRIALS = (0, 8, 32, 128, 512)
"""The rounds after which the bot plays the baseline, besides the last."""


@dataclass(frozen=True)
class Plan:
    """All that a run's outcome depends on, besides how many rounds it lasts."""

    seed: int
    hands: int
    """Of self-play in a round."""
    trial: int
    """Hands against the baseline, for the curve."""


@dataclass(frozen=True, eq=False)
class Run:
    plan: Plan
    networks: Networks
    memory: dict[str, tuple[Examples, ...]]
    """For each network, by round."""
    curve: tuple[Json, ...] = ()
    """A point for each round. It measures the networks with which that round began."""

    @classmethod
    def begin(cls, course: Course, plan: Plan) -> Self:
        return cls(plan, course.untrained(plan.seed), dict.fromkeys(course.sizes, ()))

    @property
    def rounds(self) -> int:
        return len(self.curve)


def next_round(course: Course, run: Run, mapper: Mapper = map) -> Run:
    plan, number = run.plan, run.rounds + 1
    practise = partial(_practise, course, run.networks, f"practice/{plan.seed}/{number}")
    played = list(mapper(practise, range(plan.hands)))
    fresh = {name: Examples.joined([hand[name] for hand in played]) for name in course.sizes}
    errors = {name: round(network.error(fresh[name]), 5) for name, network in run.networks.items()}
    point = {"hands": run.rounds * plan.hands, "errors": errors}
    if run.rounds in TRIALS:
        point |= _trial(course, run, mapper)
    rng, networks, memory = np.random.default_rng([plan.seed, number]), {}, {}
    for name, network in run.networks.items():
        # The judgements of weaker networks would hold it back, so only the latest third count.
        kept = number if name in course.factual else math.ceil(number / 3)
        memory[name] = (*run.memory[name], fresh[name])[-min(kept, REMEMBERED) :]
        steps, rate = math.ceil(PASSES * len(fresh[name].inputs) / BATCH), FIRST_RATE / number**0.5
        networks[name] = network.fitted(Examples.joined(memory[name]), steps, rate, rng)
    return Run(plan, networks, memory, (*run.curve, point))


def last_point(course: Course, run: Run, mapper: Mapper = map) -> Json:
    """Of the curve: it measures the networks that the run has now."""
    return {"hands": run.rounds * run.plan.hands} | _trial(course, run, mapper)


def hands_left(run: Run, rounds: int) -> int:
    trials = 1 + sum(run.rounds <= done < rounds for done in TRIALS)
    return (rounds - run.rounds) * run.plan.hands + trials * run.plan.trial


def _trial(course: Course, run: Run, mapper: Mapper) -> Json:
    """Against the baseline, on the same deals each time. Nothing is learnt from them."""
    if not run.plan.trial:
        return {}
    play = partial(_try, course, run.networks, f"trial/{run.plan.seed}")
    figures = arena.summary(mapper(play, range(run.plan.trial)))
    return {"trial": {key: figures[key] for key in ("win_rate", "score_per_hand", "score_ci95")}}


def _practise(course: Course, networks: Networks, seed: str, hand: int) -> Practice:
    return course.practise(networks, Random(f"{seed}/{hand}"))


def _try(course: Course, networks: Networks, seed: str, hand: int) -> arena.Played:
    game = registry.GAMES[course.game_id]
    bot = partial(course.act, networks)
    return arena.play_one(game, game.rules(), bot, game.baseline, hand, seed)
