"""How the expert learns from hands that it plays against itself.

The `table` network learns to guess what the other seats turned out to hold and to throw. The `hand`
network learns to see at a glance what looking a round ahead finds. Since that look ends in a
glance, each round of training sees further.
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
from games.taojiang.bots.expert.choices import Evaluation, Weighed
from games.taojiang.bots.expert.hands import KINDS, ONE, Array, Hands
from games.taojiang.bots.expert.needs import Needs
from games.taojiang.bots.expert.networks import SHIPPED, SIZES
from games.taojiang.bots.expert.table import CLUES, Guess, Table
from games.taojiang.bots.expert.worth import SCALE, TRAITS, traits
from games.taojiang.offers import WIN
from games.taojiang.rules import Rules
from games.taojiang.state import State
from games.taojiang.view import TaojiangView

OTHER_SWITCHES = {"discard_pays": "share", "big_hand_pair": "eyes", "hard_kings": "any"}
SWITCHED = 0.15
"""How often each is played with."""
LOCKED = 0.2
"""How often a ready hand is also studied as a locked one, which play seldom reaches."""
SHORTLIST = 4
"""Shorter than in play, since more hands teach more than more discards do."""
GUESSES_KEPT = 10
"""Of the 81 that a turn gives, which are much alike."""


class TaojiangCourse(Course):
    sizes, shipped = SIZES, SHIPPED
    factual = frozenset({"table"})

    def __init__(self, game: AnyGame) -> None:
        # The game is passed in because its module imports the bots and the coach.
        self.game, self.game_id = game, game.id

    def practise(self, networks: Networks, rng: Random) -> dict[str, Examples]:
        switches = {name: to for name, to in OTHER_SWITCHES.items() if rng.random() < SWITCHED}
        state, _ = self.game.start(self.game.deal(Rules.from_json(switches), SEATS, None, rng))
        study = _Study(state, networks, rng)
        while not state.win and not self.game.result(state):
            for event in self.game.apply(state, *next_move(self.game, state, study.choose)):
                if event.kind == "discard" and event.seat is not None:
                    study.saw_discard(event.seat, INDEX[event.pieces[0]])
        return {"hand": Examples.joined(study.hands), "table": study.guesses()}

    def act(self, networks: Networks, view: View) -> Action | None:
        return _best_action(networks, view)


def untrained(view: View) -> Action | None:
    """Return the move of the expert before any training, for `arena` to measure."""
    return _best_action(_UNTRAINED, view)


def _best_action(networks: Networks, view: View) -> Action:
    assert isinstance(view, TaojiangView)
    return Evaluation(view, networks).ranked()[0].action


_UNTRAINED = untrained_networks(SIZES, seed=0)


class _Study:
    """Plays every seat from its view alone. The state only marks the guesses."""

    def __init__(self, state: State, networks: Networks, rng: Random) -> None:
        self.state, self.networks, self.rng = state, networks, rng
        self.hands = [Examples(_none(TRAITS), _none(len(SCALE)))]
        self.turns: list[tuple[Array, Array]] = []
        self.awaited: dict[Seat, list[Array]] = {seat: [] for seat in SEATS}

    def choose(self, seat: Seat, view: View) -> Action:
        assert isinstance(view, TaojiangView) and view.prompt
        if view.win_fan:
            return WIN
        expert = Evaluation(view, self.networks)
        # A poor discard is studied too, or the search would trust wild guesses about such hands.
        ranked = expert.ranked(self.rng.choice(view.prompt.actions), SHORTLIST)
        if left := [option for option in ranked if option.discard]:
            self._study_hands(expert, left)
        if view.prompt.select:
            self._study_table(expert.table)
        return ranked[0].action

    def saw_discard(self, seat: Seat, tile: int) -> None:
        while self.awaited[seat]:
            self.awaited[seat].pop()[tile, Guess.THROWS] = 1

    def guesses(self) -> Examples:
        parts = [Examples(_none(CLUES), _none(len(Guess)))]
        for inputs, answers in self.turns:
            kept = self.rng.sample(range(len(inputs)), GUESSES_KEPT)
            parts.append(Examples(inputs[kept], answers.reshape(-1, len(Guess))[kept]))
        return Examples.joined(parts)

    def _study_hands(self, expert: Evaluation, options: list[Weighed]) -> None:
        hands, found = [each.hand for each in options], [each.prospects for each in options]
        if self.rng.random() < LOCKED and Needs(hands[0]).lacking == 1:
            hands.append(hands[0].locked(declaring=self.rng.random() < 0.5))
            found.append(expert.lookahead.prospects(hands[-1])[:, 0])
        targets = np.clip(np.array(found) / SCALE.T, 0, 1).astype(np.float32)
        self.hands.append(
            Examples(traits(Hands.joined(hands), expert.table, is_later=False), targets)
        )

    def _study_table(self, table: Table) -> None:
        state, unseen, others = self.state, table.unseen, table.seats
        hands = Hands.joined(
            [
                Hands.of(state.hands[o], state.setting(o), unseen, 0, o in state.locked)
                for o in others
            ]
        )
        needs, answers = Needs(hands), np.zeros((len(others), KINDS, len(Guess)), np.float32)
        may_claim = needs.pungs | np.any(needs.chows, axis=0) & (ONE[0, : len(others)] > 0)
        answers[..., Guess.WINS] = needs.fan_on_discard().T > 0
        answers[..., Guess.COMPLETES] = needs.waits.T
        answers[..., Guess.CLAIMS] = (may_claim & needs.helps & ~needs.waits).T
        answers[..., Guess.HOLDS] = np.minimum(hands.held.T / np.maximum(unseen, 1), 1)
        self.turns.append((table.clues, answers))
        for other, rows in zip(others, answers, strict=True):
            self.awaited[other].append(rows)


def _none(width: int) -> Array:
    return np.empty((0, width), np.float32)
