"""The training examples that the expert makes by self-play.

The `table` network learns to predict what the other seats hold and discard. The `hand` network
learns to estimate what the one-round lookahead finds. The lookahead ends in that same estimate, so
each round of training sees further ahead.
"""

from random import Random

import numpy as np

from games.core.game import AnyGame
from games.core.moves import Action, Seat
from games.core.selfplay import next_move
from games.core.views import View
from games.learning.course import Course
from games.learning.network import Examples, Networks, untrained_networks
from games.mahjong.seating import SEATS
from games.mahjong.tiles import INDEX
from games.taojiang.bots.expert.distances import Distances
from games.taojiang.bots.expert.evaluation import EvaluatedOption, Evaluation
from games.taojiang.bots.expert.hand_value import HAND_FEATURES, OUTPUT_SCALE, hand_features
from games.taojiang.bots.expert.hands import KINDS, ONE_HOT, Array, HandBatch
from games.taojiang.bots.expert.networks import SHIPPED, SIZES
from games.taojiang.bots.expert.opponents import OPPONENT_FEATURES, OpponentModel, Prediction
from games.taojiang.prompts import WIN
from games.taojiang.rules import Rules
from games.taojiang.state import State
from games.taojiang.view import TaojiangView

OTHER_SWITCHES = {"discard_pays": "share", "big_hand_pair": "eyes", "hard_kings": "any"}
SWITCH_PROBABILITY = 0.15
"""Each of those switches is set in this share of hands."""
LOCK_PROBABILITY = 0.2
"""This share of ready hands is also recorded as locked, because play seldom locks a hand."""
SHORTLIST = 4
"""The shortlist is shorter than in play, because more hands teach more than more discards."""
ROWS_KEPT = 10
"""A turn gives 81 rows that are much alike, so only this many are kept."""


class TaojiangCourse(Course):
    sizes, shipped = SIZES, SHIPPED
    factual = frozenset({"table"})

    def __init__(self, game: AnyGame) -> None:
        # The game is passed in because its module imports the bots and the coach.
        self.game, self.game_id = game, game.id

    def practise(self, networks: Networks, rng: Random) -> dict[str, Examples]:
        switches = {
            name: to for name, to in OTHER_SWITCHES.items() if rng.random() < SWITCH_PROBABILITY
        }
        state, _ = self.game.start(self.game.deal(Rules.from_json(switches), SEATS, None, rng))
        recorder = _Recorder(state, networks, rng)
        while not state.win and not self.game.result(state):
            for event in self.game.apply(state, *next_move(self.game, state, recorder.choose)):
                if event.kind == "discard" and event.seat is not None:
                    recorder.record_discard(event.seat, INDEX[event.pieces[0]])
        return {"hand": Examples.joined(recorder.hands), "table": recorder.opponent_examples()}

    def act(self, networks: Networks, view: View) -> Action | None:
        return _best_action(networks, view)


def untrained(view: View) -> Action | None:
    """Return the move of the expert before any training, for `arena` to measure."""
    return _best_action(_UNTRAINED, view)


def _best_action(networks: Networks, view: View) -> Action:
    assert isinstance(view, TaojiangView)
    return Evaluation(view, networks).ranked()[0].action


_UNTRAINED = untrained_networks(SIZES, seed=0)


class _Recorder:
    """A recorder of examples. It plays each seat from its view, and reads the state for labels."""

    def __init__(self, state: State, networks: Networks, rng: Random) -> None:
        self.state, self.networks, self.rng = state, networks, rng
        self.hands = [Examples(_no_rows(HAND_FEATURES), _no_rows(len(OUTPUT_SCALE)))]
        self.turns: list[tuple[Array, Array]] = []
        self.awaiting_discard: dict[Seat, list[Array]] = {seat: [] for seat in SEATS}

    def choose(self, seat: Seat, view: View) -> Action:
        assert isinstance(view, TaojiangView) and view.prompt
        if view.win_fan:
            return WIN
        evaluation = Evaluation(view, self.networks)
        # A random discard is recorded too, or the network's estimates of poor hands would be wild.
        ranked = evaluation.ranked(self.rng.choice(view.prompt.actions), SHORTLIST)
        if left := [option for option in ranked if option.discard]:
            self._record_hands(evaluation, left)
        if view.prompt.select:
            self._record_opponents(evaluation.opponents)
        return ranked[0].action

    def record_discard(self, seat: Seat, tile: int) -> None:
        while self.awaiting_discard[seat]:
            self.awaiting_discard[seat].pop()[tile, Prediction.DISCARDS] = 1

    def opponent_examples(self) -> Examples:
        parts = [Examples(_no_rows(OPPONENT_FEATURES), _no_rows(len(Prediction)))]
        for inputs, labels in self.turns:
            kept = self.rng.sample(range(len(inputs)), ROWS_KEPT)
            parts.append(Examples(inputs[kept], labels.reshape(-1, len(Prediction))[kept]))
        return Examples.joined(parts)

    def _record_hands(self, evaluation: Evaluation, options: list[EvaluatedOption]) -> None:
        hands, found = [each.hand for each in options], [each.expectation for each in options]
        if self.rng.random() < LOCK_PROBABILITY and Distances(hands[0]).lacking == 1:
            hands.append(hands[0].locked(declaring=self.rng.random() < 0.5))
            found.append(evaluation.lookahead.expectation(hands[-1])[:, 0])
        targets = np.clip(np.array(found) / OUTPUT_SCALE.T, 0, 1).astype(np.float32)
        inputs = hand_features(HandBatch.joined(hands), evaluation.opponents, is_later=False)
        self.hands.append(Examples(inputs, targets))

    def _record_opponents(self, opponents: OpponentModel) -> None:
        state, unseen, others = self.state, opponents.unseen, opponents.seats
        hands = HandBatch.joined(
            [
                HandBatch.of(state.hands[o], state.setting(o), unseen, 0, o in state.locked)
                for o in others
            ]
        )
        distances = Distances(hands)
        labels = np.zeros((len(others), KINDS, len(Prediction)), np.float32)
        is_next_seat = ONE_HOT[0, : len(others)] > 0
        may_claim = distances.pungs | np.any(distances.chows, axis=0) & is_next_seat
        labels[..., Prediction.WINS] = distances.fan_on_discard().T > 0
        labels[..., Prediction.COMPLETES] = distances.waits.T
        labels[..., Prediction.CLAIMS] = (may_claim & distances.helps & ~distances.waits).T
        labels[..., Prediction.HOLDS] = np.minimum(hands.held.T / np.maximum(unseen, 1), 1)
        self.turns.append((opponents.features, labels))
        for other, rows in zip(others, labels, strict=True):
            self.awaiting_discard[other].append(rows)


def _no_rows(width: int) -> Array:
    return np.empty((0, width), np.float32)
