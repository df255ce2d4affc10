"""The playouts of one burial, call, lead or follow."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from games.cards.deck import Card, without
from games.core.moves import Action
from games.core.text import Refused
from games.search.playouts import Playouts
from games.shengji import following
from games.shengji.bots.master import scores, simulation
from games.shengji.bots.master.card_sets import MAX_COPIES
from games.shengji.bots.master.encoding import codes_of, table_of
from games.shengji.bots.master.endings import MAX_SOLVED_CARDS, MAX_SOLVED_HAND
from games.shengji.bots.master.policy import NETWORK, WEIGHT_SCALE, Network
from games.shengji.bots.master.records import KITTY, new_records
from games.shengji.bots.master.samples import Samples
from games.shengji.bots.master.table import TABLE
from games.shengji.bots.master.turn import TURN, Turn
from games.shengji.state import Phase, action
from games.shengji.view import ShengjiView

ViewT = TypeVar("ViewT", bound=ShengjiView)

MAX_CANDIDATES = 7
EXPERT_OPTIONS = 4
"""The policy rates this many of the expert's best plays beside its own."""
MAX_LOGIT_GAP = 7.0
"""A play that the policy rates this far below its best is not searched."""
MILLISECONDS = 230
"""The budget is the playouts that fit into this time."""
MICROSECONDS_A_CARD, MICROSECONDS_A_PLAYOUT = 0.7, 8
MICROSECONDS_TO_DECODE, MICROSECONDS_A_CHECK = 90, 20
"""These were measured. They turn a time into a count of playouts, so that no clock is read."""


class ShengjiPlayouts(Playouts, Generic[ViewT]):
    network_file: ClassVar[Path]
    negligible = 0.01
    fault_multiple = 5
    batch_size = 64
    confidence = 1.0

    def __init__(self, view: ViewT, ranked: Sequence[Action]) -> None:
        """`ranked` lists the expert's options, the best first."""
        self.view, self.codes = view, codes_of(view.trump)
        self._starts: dict[Action, Any] = {}
        self._turn: Turn = new_records(TURN)[0]
        self._stack = new_records(TABLE, MAX_SOLVED_CARDS + 1)
        is_playing = view.phase is Phase.PLAY
        self.candidates = (self._plays(ranked) if is_playing else ranked)[:MAX_CANDIDATES]
        cost = MICROSECONDS_A_PLAYOUT + MICROSECONDS_A_CARD * sum(view.held)
        if len(self.candidates) > 1 and self.samples.checks:
            cost += MICROSECONDS_TO_DECODE + MICROSECONDS_A_CHECK * len(self.samples.checks)
        self.budget = round(1000 * MILLISECONDS / cost)

    @abstractmethod
    def score(self, total: int, dealer_count: int, is_with_dealer: bool) -> float:
        """Return the seat's score if the attackers take that total from that many dealers."""

    @cached_property
    def table(self) -> Any:
        """Return an array of one table, which holds the position."""
        return table_of(self.view)

    def start(self, move: Action) -> Any:
        """Return an array of the table from which that move is played out."""
        verb, *cards = move.split()
        if verb != "bury":
            return self.table
        tables = self.table.copy()
        tables[0].hands[self.view.me] = self.codes.encode(without(self.view.hand, cards))
        tables[0].hands[KITTY] = self.codes.encode(cards)
        return tables

    @abstractmethod
    def new_samples(self) -> Samples: ...

    @cached_property
    def samples(self) -> Samples:
        return self.new_samples()

    @property
    def network(self) -> Network:
        return load_network(self.network_file)

    @cached_property
    def is_solved(self) -> bool:
        """Return whether each sample's ending is solved, instead of played by the policy."""
        size, view = max(self.view.held), self.view
        is_small = size <= MAX_SOLVED_HAND and size * len(view.held) <= MAX_SOLVED_CARDS
        return is_small and view.sides_are_known and view.phase is Phase.PLAY

    def play(self, actions: Sequence[Action], seed: int, samples: int) -> NDArray[np.float64]:
        deals = self.samples.draw(seed, samples)
        return np.array([self._scores.of(*self.outcomes(move, deals)) for move in actions])

    def outcomes(
        self, move: Action, deals: NDArray[np.int64]
    ) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Return the attackers' total and the mask of the dealers, for each deal."""
        if move not in self._starts:
            verb, *cards = move.split()
            played = np.array(self.codes.encode(cards if verb == "play" else ()))
            self._starts[move] = self.start(move), played
        start, played = self._starts[move]
        return simulation.play_out(
            start, played, deals, self.is_solved, self._stack, self._turn, self.network
        )

    @cached_property
    def _scores(self) -> scores.Scores:
        return scores.Scores(self.view, self.score)

    def rated_plays(self, also: Sequence[Action]) -> dict[Action, float]:
        """Return the logits of the policy's legal plays and of those others, the best first."""
        turn, encoded = self._turn, [self.codes.encode(move.split()[1:]) for move in also]
        others = np.array(encoded, np.int64).reshape(-1, MAX_COPIES)
        simulation.rate(self.table[0], turn, self.network, others)
        best_first = sorted(range(turn.move_count), key=lambda move: -turn.scores[move])
        plays = ((self.codes.decode(turn.moves[n]), turn.scores[n]) for n in best_first)
        return {action("play", c): score / WEIGHT_SCALE for c, score in plays if self._is_legal(c)}

    def _plays(self, ranked: Sequence[Action]) -> list[Action]:
        logits = self.rated_plays(ranked[:EXPERT_OPTIONS])
        floor = max(logits.values()) - MAX_LOGIT_GAP
        return list(dict.fromkeys([ranked[0], *(m for m in logits if logits[m] >= floor)]))

    def _is_legal(self, cards: Sequence[Card]) -> bool:
        """Ask the engine, since the compiled rules only approximate the rarest duties."""
        view = self.view
        if view.trick and len(cards) > 1:
            protect = view.rules.protects_sets
            try:
                following.check(view.hand, cards, view.trick.lead, view.trump, protect_sets=protect)
            except Refused:
                return False
        return True


@cache
def load_network(path: Path) -> Network:
    networks = new_records(NETWORK)
    networks["weights"] = np.load(path)
    network: Network = networks[0]
    return network
