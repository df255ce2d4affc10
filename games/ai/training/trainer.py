"""Training in rounds, each of which plays some hands by self-play and then fits the networks.

All randomness comes from the seed and the numbers of the round and the hand. So a run gives the
same weights however it is shared among processes, stopped, resumed or extended.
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
from games.learning.network import BATCH_SIZE, Examples, Networks

Mapper = Callable[[Callable[[int], Any], range], Iterable[Any]]
"""A mapper works like `map`, perhaps in other processes or with a progress bar."""
HandExamples = dict[str, Examples]

MAX_KEPT_ROUNDS = 48
"""The examples of at most this many rounds are kept."""
EPOCHS = 24
"""Each example is fitted about this many times before it is dropped."""
INITIAL_LEARNING_RATE = 0.01
TRIAL_ROUNDS = (0, 8, 32, 128, 512)
"""The bot plays the baseline after these rounds, and after the last."""


@dataclass(frozen=True)
class Plan:
    """Everything that a run's outcome depends on, besides its number of rounds."""

    seed: int
    hands: int
    """A round has this many hands of self-play."""
    trial: int
    """A trial against the baseline, for the learning curve, has this many hands."""


@dataclass(frozen=True, eq=False)
class Run:
    plan: Plan
    networks: Networks
    memory: dict[str, tuple[Examples, ...]]
    """This holds each network's examples, by round."""
    curve: tuple[Json, ...] = ()
    """The curve has a point for each round, which measures the networks at its start."""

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
    if run.rounds in TRIAL_ROUNDS:
        point |= _trial(course, run, mapper)
    rng, networks, memory = np.random.default_rng([plan.seed, number]), {}, {}
    for name, network in run.networks.items():
        # The judgements of older networks are worse, so only the latest third of the rounds is
        # kept.
        kept = number if name in course.factual else math.ceil(number / 3)
        memory[name] = (*run.memory[name], fresh[name])[-min(kept, MAX_KEPT_ROUNDS) :]
        steps = math.ceil(EPOCHS * len(fresh[name].inputs) / BATCH_SIZE)
        rate = INITIAL_LEARNING_RATE / number**0.5
        networks[name] = network.fitted(Examples.joined(memory[name]), steps, rate, rng)
    return Run(plan, networks, memory, (*run.curve, point))


def last_point(course: Course, run: Run, mapper: Mapper = map) -> Json:
    """Return the curve's last point, which measures the networks that the run has now."""
    return {"hands": run.rounds * run.plan.hands} | _trial(course, run, mapper)


def hands_left(run: Run, rounds: int) -> int:
    trials = 1 + sum(run.rounds <= done < rounds for done in TRIAL_ROUNDS)
    return (rounds - run.rounds) * run.plan.hands + trials * run.plan.trial


def _trial(course: Course, run: Run, mapper: Mapper) -> Json:
    """Play the baseline, on the same deals each time. Nothing is learnt from these hands."""
    if not run.plan.trial:
        return {}
    play = partial(_play_trial_hand, course, run.networks, f"trial/{run.plan.seed}")
    figures = arena.summary(mapper(play, range(run.plan.trial)))
    return {"trial": {key: figures[key] for key in ("win_rate", "score_per_hand", "score_ci95")}}


def _practise(course: Course, networks: Networks, seed: str, hand: int) -> HandExamples:
    return course.practise(networks, Random(f"{seed}/{hand}"))


def _play_trial_hand(course: Course, networks: Networks, seed: str, hand: int) -> arena.Played:
    game = registry.GAMES[course.game_id]
    bot = partial(course.act, networks)
    return arena.play_one(game, game.rules(), bot, game.baseline, hand, seed)
