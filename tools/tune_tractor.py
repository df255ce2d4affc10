"""Fit the Tractor expert's weights, and write them to `games/tractor/bots/expert/weights.json`.

    python -m tools.tune_tractor DEALS

`intermediate` plays the deals, at every level. At each decision, each of the expert's candidates
is played out on the same layouts, and ridge regression finds the weights by which the differences
in their features best explain the differences in the final points. The old weights play no part.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track

from games.cards.deck import JOKERS, RANK, RANKS, Card
from games.core.moves import TABLE
from games.shengji.state import Phase, timer
from games.tractor.bots.expert import weights
from games.tractor.bots.expert.burying import BurialEvaluator
from games.tractor.bots.expert.layouts import Layout, layouts
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.bots.expert.rollouts import Rollout, total_after_burying, totals
from games.tractor.bots.expert.weights import Factor, Features, Weights
from games.tractor.game import Tractor
from games.tractor.rules import KITTY_SIZE, SEATING, Rules
from games.tractor.standing import Standing
from games.tractor.state import State
from games.tractor.view import TractorView

GAME = Tractor()
PLAYER = GAME.bot("intermediate")
FIRST_SEED = 10**6
RIDGE, SMOOTHING, PRIOR = 0.001, 0.002, 30
NON_NEGATIVE_FACTORS = {Factor.POINTS, Factor.PLAIN, Factor.TRUMPS, Factor.VOID, Factor.KITTY}
"""These factors' features never count against a play, so the coach's reasons stay true."""
SIGNED_FEATURES = {"ahead", "bare_points", "ruffable_points", "winning_points", "buried"}
"""These features may have a negative weight in any factor."""
BURIAL_LAYOUTS = 4
MAX_POINTS = 200

Array = NDArray[np.float64]


class Decision(NamedTuple):
    kind: str
    held: int
    features: list[Features]
    outcomes: list[float]
    """Each candidate's outcome is in points for the side that decides."""


def decisions(seed: int) -> Iterator[Decision]:
    rng = Random(seed)
    levels = (rng.choice(RANKS),) * len(SEATING.teams)
    standing = Standing(levels, rng.choice([None, 0])).to_json() | {"first": 0}
    state, _ = GAME.start(GAME.deal(Rules(), SEATING.seats, standing, rng))
    _deal(state)
    while state.phase is not Phase.OVER:
        if state.turn is None:
            _tick(state)
            continue
        view = GAME.view(state, state.turn)
        if view.phase is Phase.BURYING:
            yield _burial(view, rng)
        elif not view.forced_play:
            yield _play(view, Layout(list(state.hands.values()), state.kitty.cards))
        move = PLAYER.choose(view)
        assert move
        GAME.apply(state, view.me, move)


def _tick(state: State) -> None:
    due = timer(state)
    assert due
    GAME.apply(state, TABLE, due.action)


def _deal(state: State) -> None:
    while state.is_declaring:
        if len(state.stock.cards) % 12 == 0:
            for seat in SEATING.seats:
                if any(RANK[c] in (state.trump.level, *JOKERS) for c in state.hands[seat]):
                    move = PLAYER.choose(GAME.view(state, seat))
                    if move and move != state.pass_action:
                        GAME.apply(state, seat, move)
        _tick(state)


def _play(view: TractorView, actual: Layout) -> Decision:
    evaluator = PlayEvaluator(view)
    plays = evaluator.analysis.candidate_plays()
    rollouts = [Rollout(evaluator.count, play) for play in plays]
    played = [totals(rollouts, layout) for layout in (actual, *layouts(evaluator.count, 1))]
    outcomes = [_outcome(view, each) for each in zip(*played, strict=True)]
    return Decision(evaluator.kind, len(view.hand), list(map(evaluator.features, plays)), outcomes)


def _burial(view: TractorView, rng: Random) -> Decision:
    evaluator = BurialEvaluator(view)
    sound = evaluator.candidates()
    burials = rng.sample(sound, min(10, len(sound)))
    # People bury aces and trumps too, and the coach must know what that costs.
    burials += [_with_random_swaps(view, rng.choice(sound), rng) for _ in range(8)]
    guesses = [_random_layout(view, rng) for _ in range(BURIAL_LAYOUTS)]
    outcomes = [
        _outcome(view, (total_after_burying(view, burial, layout) for layout in guesses))
        for burial in burials
    ]
    return Decision(
        evaluator.kind, len(view.hand), list(map(evaluator.features, burials)), outcomes
    )


def _with_random_swaps(
    view: TractorView, burial: tuple[Card, ...], rng: Random
) -> tuple[Card, ...]:
    kept = rng.sample(burial, KITTY_SIZE - rng.randint(1, 3))
    others = [card for card in view.hand if card not in burial]
    return view.trump.in_order(kept + rng.sample(others, KITTY_SIZE - len(kept)))


def _random_layout(view: TractorView, rng: Random) -> Layout:
    unseen, others = rng.sample(view.unseen, len(view.unseen)), SEATING.after(view.me)
    hands = {seat: unseen[number :: len(others)] for number, seat in enumerate(others)}
    return Layout([hands.get(seat, []) for seat in SEATING.seats], [])


def _outcome(view: TractorView, attackers: Iterable[int]) -> float:
    total = fmean(min(each, MAX_POINTS) for each in attackers)
    return total if SEATING.team(view.me) == view.attackers else -total


def fit(made: list[Decision]) -> Weights:
    names = sorted({(f, name) for each in made for m in each.features for f in m for name in m[f]})
    rows, outcomes = [], []
    for each in made:
        amounts = np.array(
            [[m.get(f, {}).get(name, 0) for f, name in names] for m in each.features]
        )
        amounts, early = amounts - amounts.mean(axis=0), weights.fullness(each.held)
        rows.append(np.hstack([amounts * early, amounts * (1 - early)]))
        outcomes.append(np.array(each.outcomes) - fmean(each.outcomes))
    is_non_negative = np.array(
        [f in NON_NEGATIVE_FACTORS and name not in SIGNED_FEATURES for f, name in names] * 2
    )
    full, empty = np.split(_solve(np.vstack(rows), np.concatenate(outcomes), is_non_negative), 2)
    fitted: dict[str, dict[str, tuple[float, float]]] = defaultdict(dict)
    for (factor, name), first, last in zip(names, full, empty, strict=True):
        fitted[factor][name] = round(first, 3), round(last, 3)
    return fitted


def _solve(x: Array, y: Array, is_non_negative: NDArray[np.bool_]) -> Array:
    """Fit by ridge regression. A feature's two weights stay close, and marked ones stay >= 0."""
    gram, moments = x.T @ x, x.T @ y
    scale = np.diag(gram).reshape(2, -1).sum(axis=0)
    gram += np.kron(np.eye(2), np.diag(RIDGE * scale + PRIOR))
    gram += np.kron([[1, -1], [-1, 1]], np.diag(SMOOTHING * scale + PRIOR))
    free = np.ones(len(moments), dtype=bool)
    while True:
        found = np.zeros(len(moments))
        found[free] = np.linalg.solve(gram[free][:, free], moments[free])
        wrong = found * is_non_negative * np.sqrt(np.diag(gram))
        if wrong.min() >= 0:
            return found
        free[wrong.argmin()] = False


def write(made: Iterable[Decision]) -> None:
    by_kind = defaultdict(list)
    for decision in made:
        by_kind[decision.kind].append(decision)
    fitted = {kind: fit(by_kind[kind]) for kind in sorted(by_kind)}
    # Each feature's two weights go on one line, so that a diff of the file is easy to read.
    text = re.sub(r"\[\s+(\S+)\s+(\S+)\s+]", r"[\1 \2]", json.dumps(fitted, indent=2))
    weights.FILE.write_text(text + "\n")


def main(deals: int) -> None:
    seeds = track(range(FIRST_SEED, FIRST_SEED + deals), "Playing", console=Console(stderr=True))
    write(decision for seed in seeds for decision in decisions(seed))


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdecimal() or int(sys.argv[1]) < 100:
        sys.exit("usage: python -m tools.tune_tractor DEALS (at least 100)")
    main(int(sys.argv[1]))
