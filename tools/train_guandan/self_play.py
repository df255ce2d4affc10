"""Hands in which the policy plays every seat, and the gradients that they give.

The policy learns by actor-critic, with generalised advantage estimation, and the value network is
its critic. The inference network learns by maximum likelihood: its gradient is the difference
between the real hands and hands that it deals itself.
"""

import math
from collections.abc import MutableSequence
from typing import Annotated

import numba
import numpy as np
from numpy.typing import NDArray

from games.guandan.bots.master.counts import SLOT_COUNT, copies
from games.guandan.bots.master.dealing import MAX_HELD, OTHER_COUNT, Dealer, draw_ranks, weigh_deals
from games.guandan.bots.master.inference import HOLDING_COUNT, score_holdings
from games.guandan.bots.master.moves import PASS
from games.guandan.bots.master.network import Question
from games.guandan.bots.master.options import Options, list_options, option
from games.guandan.bots.master.policy import best_option
from games.guandan.bots.master.position import (
    SEAT_COUNT,
    Position,
    advance,
    are_partners,
    seat_after,
)
from games.guandan.bots.master.splitting import Tables, remove
from games.guandan.bots.master.value import WORTH_OF_RISE, estimate
from games.guandan.bots.master.weights import Networks
from games.search.jit import jitable
from games.search.records import Record
from tools.train_guandan.deals import give_hand
from tools.train_guandan.gradients import Gradient, back_propagate

MAX_DECISIONS = SEAT_COUNT * SEAT_COUNT * MAX_HELD
_DRAWS = 6


class Decision(Record):
    choice: Question
    """Once the move is drawn, the scores are the options' probabilities."""
    chosen: int
    forecast: Question
    value: float
    """This is the critic's estimate for seat 0's side."""
    side: float
    """This is 1 for a decision of seat 0's side, and -1 for the other's."""


class Trainer(Record):
    networks: Networks
    policy: Gradient
    value: Gradient
    inference: Gradient
    entropy_bonus: float
    trace_decay: float
    inference_share: float
    """The inference network learns from this share of the decisions."""
    start: Position
    position: Position
    options: Options
    dealer: Dealer
    question: Question
    holdings: Annotated[NDArray[np.float64], OTHER_COUNT, SLOT_COUNT, HOLDING_COUNT]
    decisions: Annotated[MutableSequence[Decision], MAX_DECISIONS]
    decision_count: int
    entropy: float
    squared_error: float


@numba.njit(error_model="numpy")
def practise(trainer: Trainer, tables: Tables, deals: NDArray[np.int64], seed: int) -> None:
    """Play each deal, which has the packed cards of every seat and suit, and add its gradients."""
    np.random.seed(seed)
    for number in range(len(deals)):
        trainer.position = trainer.start
        for seat in range(SEAT_COUNT):
            give_hand(tables, trainer.position, seat, deals[number, seat])
        _learn_from_hand(trainer, _play(trainer, tables))


@jitable
def _play(trainer: Trainer, tables: Tables) -> int:
    """Play the hand out, and return the number of decisions that were recorded."""
    position, options, networks, count = trainer.position, trainer.options, trainer.networks, 0
    while not position.rise:
        list_options(tables, position, options)
        chosen = 0
        if options.length > 1:
            decision = trainer.decisions[count]
            best = best_option(tables, networks.policy, position, options, decision.choice)
            decision.chosen = chosen = _draw(decision.choice, decision.choice.scores[best])
            decision.side = 1.0 if are_partners(position.turn, 0) else -1.0
            decision.value = decision.side * estimate(networks.value, position, decision.forecast)
            count += 1
            if np.random.random() < trainer.inference_share:
                _learn_to_infer(trainer)
        move = option(options, chosen)
        if move.pattern != PASS:
            remove(tables, position.hands[position.turn], move)
        advance(position, move)
    return count


@jitable
def _draw(choice: Question, top_score: float) -> int:
    """Turn the scores into probabilities by softmax, and draw an option."""
    scores, weight = choice.scores, 0.0
    for index in range(choice.length):
        scores[index] = math.exp(scores[index] - top_score) + 1e-9
        weight += scores[index]
    chosen, left = 0, np.random.random()
    for index in range(choice.length):
        scores[index] /= weight
        chosen = index if left >= 0 else chosen
        left -= scores[index]
    return chosen


@jitable
def _learn_from_hand(trainer: Trainer, count: int) -> None:
    position, networks, decay = trainer.position, trainer.networks, trainer.trace_decay
    worth = WORTH_OF_RISE[position.rise] * (1 if are_partners(position.first_out, 0) else -1)
    target = worth
    for number in range(count - 1, -1, -1):
        decision = trainer.decisions[number]
        advantage = decision.side * (target - decision.value)
        trainer.value.pulls[0] = advantage
        back_propagate(networks.value, decision.forecast, trainer.value)
        _set_policy_pulls(trainer, decision, advantage)
        back_propagate(networks.policy, decision.choice, trainer.policy)
        target = decay * target + (1 - decay) * decision.value
        trainer.squared_error += (worth - decision.value) ** 2
    trainer.decision_count += count


@jitable
def _set_policy_pulls(trainer: Trainer, decision: Decision, advantage: float) -> None:
    chances, pulls, entropy = decision.choice.scores, trainer.policy.pulls, 0.0
    for index in range(decision.choice.length):
        pulls[index] = math.log(chances[index])
        entropy -= chances[index] * pulls[index]
    for index in range(decision.choice.length):
        towards_variety = -trainer.entropy_bonus * chances[index] * (pulls[index] + entropy)
        pulls[index] = advantage * ((index == decision.chosen) - chances[index]) + towards_variety
    trainer.entropy += entropy


@jitable
def _learn_to_infer(trainer: Trainer) -> None:
    position, dealer, network = trainer.position, trainer.dealer, trainer.networks.inference
    dealer.hidden[0] = position.unplayed - position.hands[position.turn].cards
    weigh_deals(dealer, network, position, trainer.question)
    for _ in range(_DRAWS):
        draw_ranks(dealer)
        for other in range(OTHER_COUNT):
            real = position.hands[seat_after(position.turn, other + 1)].cards
            for slot in range(SLOT_COUNT):
                counts = trainer.holdings[other, slot]
                counts[min(HOLDING_COUNT - 1, copies(real, slot))] += 1
                counts[min(HOLDING_COUNT - 1, copies(dealer.drawn[other], slot))] -= 1
    for other in range(OTHER_COUNT):
        for slot in range(SLOT_COUNT):
            seat = seat_after(position.turn, other + 1)
            score_holdings(network, position, seat, slot, trainer.question)
            for holding in range(HOLDING_COUNT):
                trainer.inference.pulls[holding] = trainer.holdings[other, slot, holding]
                trainer.holdings[other, slot, holding] = 0
            back_propagate(network, trainer.question, trainer.inference)
