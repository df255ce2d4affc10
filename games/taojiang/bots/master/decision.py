"""One decision's playouts: what each legal action leads to, and which are worth searching."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from games.core.moves import Action, Option
from games.learning.network import Networks
from games.mahjong.claims import PASS
from games.mahjong.seating import OPPONENTS, SEATING
from games.mahjong.tiles import INDEX, SUITED, without
from games.search.playouts import Playouts
from games.taojiang import scoring
from games.taojiang.bots.expert import Expert
from games.taojiang.bots.master.encoding import bitboard, clues_of, hand_of
from games.taojiang.bots.master.forecast import POINTS_PER_FAN
from games.taojiang.bots.master.hands import DECLARED, Array, Hand, stored_hand
from games.taojiang.bots.master.lookahead import Node, value_moves
from games.taojiang.bots.master.moves import Source, Verb, empty_moves
from games.taojiang.bots.master.opponents import Outlook
from games.taojiang.prompts import PLAY_ON, READY, WIN
from games.taojiang.view import TaojiangView

ROUNDS = 2
"""A playout samples this many rounds after the first, and the value network judges the rest."""
MAX_RIVALS = 3
ESTIMATE_MARGIN, SEARCH_MARGIN = 1.0, 0.3
"""A move is a candidate only within these points of the best, before and after a round's search."""
DISCARDS_AFTER_A_CLAIM = 3
"""The discard that follows a chow or pung is the best, after a round's search, of this many."""


class _Line(NamedTuple):
    """A move, with the discard that follows it. It is worth `points` plus a share of `node`."""

    points: float
    share: float = 0
    node: Node | None = None
    estimate: float = np.inf
    """This is the worth by the value network alone. It is infinite if the network cannot say."""

    @property
    def value(self) -> float:
        return self.points + (self.share * self.node.value if self.node else 0)

    def playout(self, randoms: Sequence[float]) -> float:
        return self.points + (self.share * self.node.playout(randoms) if self.node else 0)


class TaojiangPlayouts(Playouts):
    budget = 192
    negligible = 0.05
    batch_size = 16
    confidence = 1.0

    def __init__(self, view: TaojiangView, networks: Networks) -> None:
        self.view, self.scratch = view, empty_moves()
        self.outlook = Outlook.now(clues_of(view), networks)
        expert_move = Expert().choose(view)
        assert expert_move
        self.candidates = [expert_move, *self._rivals(expert_move)]

    def play(self, actions: Sequence[Action], seed: int, samples: int) -> Array:
        rng = np.random.default_rng(seed)
        # Each round's random numbers are spread evenly, as in Latin hypercube sampling.
        strata = rng.permuted(np.tile(np.arange(samples), (ROUNDS, 1)), axis=1)
        randoms = ((strata + rng.random(strata.shape)) / samples).T.tolist()
        lines = [self._best_line(action) for action in actions]
        return np.array([[line.playout(each) for each in randoms] for line in lines])

    def _rivals(self, expert_move: Action) -> list[Action]:
        estimates = {action: lines[0].estimate for action, lines in self._lines.items()}
        best = max(filter(np.isfinite, estimates.values()), default=-np.inf)
        near = [action for action, each in estimates.items() if each >= best - ESTIMATE_MARGIN]
        values = {action: self._best_line(action).value for action in near}
        ranked = sorted(values, key=lambda action: -values[action])
        least = values[ranked[0]] - SEARCH_MARGIN
        return [move for move in ranked if move != expert_move and values[move] >= least][
            :MAX_RIVALS
        ]

    def _best_line(self, action: Action) -> _Line:
        if action == PLAY_ON:
            lines = [each[0] for move, each in self._lines.items() if move != WIN]
        elif action == WIN and not self.view.has_win:
            held = without(self.view.hand, [self.view.drawn] if self.view.drawn else [])
            lines = [_Line(-OPPONENTS * scoring.penalty_fan(held, self.view.setting))]
        else:
            lines = self._lines[action][:DISCARDS_AFTER_A_CLAIM]
        return max(lines, key=lambda line: line.value)

    @cached_property
    def _lines(self) -> dict[Action, list[_Line]]:
        """Return the lines of each action but playing on and a false win, the best first."""
        view = self.view
        assert view.prompt
        taking, lines = self._lines_that_take_a_tile(), {}
        for option in view.prompt.options:
            if option.verb in (PASS, READY):
                lines[option.action] = [_Line(0, 1, self._waiting(option.verb == READY))]
            elif option.verb == WIN and view.has_win:
                share = self.outlook.clues.setting.discarder_share if view.claiming else 1
                lines[WIN] = [_Line(view.win_fan * POINTS_PER_FAN * share)]
            elif option.verb not in (WIN, PLAY_ON):
                lines[option.action] = sorted(taking[_key(option)], key=lambda line: -line.estimate)
        return lines

    def _waiting(self, declares: bool) -> Node:
        view = self.view
        assert view.seat is not None and view.dealer is not None
        hand = hand_of(view.hand, view.setting, is_locked=view.is_locked)
        next_seat = view.dealer if view.turn is None else SEATING.next_seat(view.turn)
        first = SEATING.distance(SEATING.next_seat(view.seat), next_seat)
        return self._node(hand._replace(lock=DECLARED) if declares else hand, first)

    def _lines_that_take_a_tile(self) -> dict[tuple[str, int], list[_Line]]:
        view, moves, found = self.view, self.scratch, defaultdict(list)
        if view.claiming:
            assert view.last
            tile, held, arriving = view.last.tile, list(view.hand), (0, 1, 1)
        elif view.turn is None:
            return {}
        else:
            # After a chow or pung any tile may pass for the draw, as only discards are offered.
            tile, arriving = view.drawn or view.hand[0], (1, 0, 0)
            held = without(view.hand, [tile])
        hand, unseen = (
            hand_of(held, view.setting, is_locked=view.is_locked),
            self.outlook.clues.unseen.copy(),
        )
        unseen[INDEX[tile]] += 1
        draw, discard, chow = (comes << INDEX[tile] for comes in arriving)
        valued = value_moves(moves, hand, unseen, (draw, discard, chow), self.outlook)
        for move, worth in enumerate(valued.worth.tolist()):
            source, _, run, verb, named = moves.names[move].tolist()
            if verb != Verb.WIN:
                node = self._node(stored_hand(moves.hands[move]))
                line = _Line(float(moves.points[move]), float(moves.share[move]), node, worth)
                found[_key_of_move(Source(source), Verb(verb), run, named, tile)].append(line)
        return found

    def _node(self, hand: Hand, first: int = 0) -> Node:
        return Node(hand, self.outlook.clues.unseen, self.outlook, self.scratch, first)


def _key(option: Option) -> tuple[str, int]:
    return option.verb, bitboard(option.pieces)


def _key_of_move(source: Source, verb: Verb, run: int, named: int, taken: str) -> tuple[str, int]:
    """Return the `_key` of the option that begins a listed move."""
    if verb is Verb.KONG or source is Source.DRAW:
        return verb.name.lower(), bitboard([SUITED[named]])
    return ("chow", run) if source is Source.CHOW else ("pung", bitboard([taken]))
