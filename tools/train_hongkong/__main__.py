"""The command line of the training."""

import argparse
from collections import deque

import numpy as np

from games.hongkong.bots.master.networks import SIZES, trained, weights_path
from games.hongkong.bots.master.payoffs import chip_scale
from games.hongkong.bots.master.styles import CAREFUL, FAST
from games.hongkong.bots.master.table import SEATS
from games.hongkong.rules import Rules
from games.learning import weights
from games.learning.network import Examples, Network, Networks, untrained_networks
from tools.train_hongkong.hands import SelfPlay, random_rules, random_styles
from tools.train_hongkong.losses import OpponentNetwork, ValueNetwork

HANDS = 100
STEPS = {"value": 300, "opponent": 300}
KINDS: dict[str, type[Network]] = {"value": ValueNetwork, "opponent": OpponentNetwork}
MAX_KEPT_ROUNDS = 30
"""Early targets soon go stale, so the rounds that are kept grow to this many."""
REPORT_ROUNDS = 10


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_hongkong")
    parser.add_argument("book", choices=list(Rules.presets))
    parser.add_argument("rounds", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rate", type=float, default=0.004, help="the first learning rate")
    parser.add_argument("--start", choices=list(Rules.presets), help="begin with its weights")
    parser.add_argument("--trial", type=int, default=0, help="hands against three fast players")
    given = parser.parse_args()
    rng = np.random.default_rng(given.seed)
    start = trained(given.start) if given.start else _untrained(given.seed)
    networks = train(given.book, start, given.rounds, given.rate, rng)
    if given.trial:
        print(trial(given.book, networks, given.trial, rng))


def _untrained(seed: int) -> Networks:
    networks = untrained_networks(SIZES, seed)
    # Outputs that start out alike would stay alike.
    last = networks["value"].layers[-1]
    last[:-1] = np.random.default_rng(seed).normal(0, 0.05, last[:-1].shape)
    return networks


def train(
    book: str, start: Networks, rounds: int, rate: float, rng: np.random.Generator
) -> Networks:
    networks = {name: KINDS[name](network.layers) for name, network in start.items()}
    kept: deque[dict[str, Examples]] = deque()
    for number in range(rounds):
        kept.append(_play_round(book, networks, rng))
        if len(kept) > min(MAX_KEPT_ROUNDS, 2 + number // 4):
            kept.popleft()
        if number % REPORT_ROUNDS == 0:
            print(number, _value_error(networks["value"], kept[-1]["value"]), flush=True)
        for name, steps in STEPS.items():
            examples = Examples.joined([each[name] for each in kept])
            networks[name] = networks[name].fitted(
                examples, steps, rate * (1 - number / rounds), rng
            )
        about = {"trained_by": "python -m tools.train_hongkong"}
        weights_path(book).write_text(weights.dumps(networks, about))
    return networks


def _play_round(book: str, networks: Networks, rng: np.random.Generator) -> dict[str, Examples]:
    table, found = SelfPlay(networks, rng), []
    for _ in range(HANDS):
        table.play(random_rules(book, rng), random_styles(rng), is_training=True)
        found.append(table.last_examples())
    return {name: Examples.joined([each[name] for each in found]) for name in networks}


def _value_error(network: Network, unseen: Examples) -> str:
    outputs, targets = network(unseen.inputs), unseen.targets[:, 0]
    error = np.median(np.abs(outputs.sum(axis=1) - targets) / np.abs(outputs).sum(axis=1))
    return f"{len(targets)} values, median {np.median(targets):.3f}, median error {error:.1%}"


def trial(book: str, networks: Networks, hands: int, rng: np.random.Generator) -> str:
    """Measure one careful player, with no search, against three fast ones."""
    table, rules, results = SelfPlay(networks, rng), Rules.from_json({"preset": book}), []
    for number in range(hands):
        seat = number % SEATS
        styles = [CAREFUL if each == seat else FAST for each in range(SEATS)]
        game = table.play(rules, styles, is_training=False)
        results.append((game.changes[seat] * chip_scale(rules), game.winner == seat))
    chips, won = np.array(results).T
    error = 1.96 * chips.std() / np.sqrt(hands)
    return f"{chips.mean():+.2f} ± {error:.2f} chips a hand, and {won.mean():.1%} of hands won"


if __name__ == "__main__":
    main()
