"""What each legal action of a view leads to: points at once, and a hand to be searched."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.core.moves import Action
from games.learning.network import Networks
from games.mahjong.claims import PASS
from games.mahjong.seating import OPPONENTS, SEATING
from games.mahjong.tiles import INDEX, Tile, without
from games.taojiang import scoring
from games.taojiang.bots.master.encoding import bitboard, clues_of, hand_of
from games.taojiang.bots.master.forecast import POINTS_PER_FAN
from games.taojiang.bots.master.hands import DECLARED, Hand, stored_hand
from games.taojiang.bots.master.lookahead import Node, value_moves
from games.taojiang.bots.master.moves import Source, Verb, empty_moves
from games.taojiang.bots.master.opponents import Outlook
from games.taojiang.prompts import PLAY_ON, READY, WIN
from games.taojiang.view import TaojiangView

DISCARDS_AFTER_A_CLAIM = 3
"""The discard that follows a chow or pung is the best, after a round's search, of this many."""

_OptionKey = tuple[str, int]
"""An option is known by its verb and the bitboard of its tiles."""


class Line(NamedTuple):
    """A move, with the discard that follows it. It is worth `points` plus a share of `node`."""

    points: float
    share: float = 0
    node: Node | None = None
    estimate: float | None = None
    """This is the worth by the value network alone, for a move that ends in a discard or kong."""

    @property
    def value(self) -> float:
        return self.points + (self.share * self.node.value if self.node else 0)

    def playout(self, randoms: Sequence[float]) -> float:
        return self.points + (self.share * self.node.playout(randoms) if self.node else 0)


class Lines:
    def __init__(self, view: TaojiangView, outlook: Outlook) -> None:
        assert view.prompt
        self.view, self.outlook, self.scratch = view, outlook, empty_moves()
        self.by_action: dict[Action, list[Line]] = {}
        """This has every action but playing on and a false win, with its best estimate first."""
        taking = self._taking_a_tile()
        for option in view.prompt.options:
            if option.verb in (PASS, READY):
                self.by_action[option.action] = [self._waiting(declares=option.verb == READY)]
            elif option.verb == WIN and view.has_win:
                share = outlook.clues.setting.discarder_share if view.claiming else 1
                self.by_action[WIN] = [Line(view.win_fan * POINTS_PER_FAN * share)]
            elif option.verb not in (WIN, PLAY_ON):
                self.by_action[option.action] = taking[option.verb, bitboard(option.pieces)]

    @classmethod
    def of(cls, view: TaojiangView, networks: Networks) -> "Lines":
        return cls(view, Outlook.now(clues_of(view), networks))

    def best(self, action: Action) -> Line:
        """Return the line of any legal action."""
        view = self.view
        if action == WIN and not view.has_win:
            held = without(view.hand, [view.drawn] if view.drawn else [])
            return Line(-OPPONENTS * scoring.penalty_fan(held, view.setting))
        if action == PLAY_ON:
            lines = [each[0] for move, each in self.by_action.items() if move != WIN]
        else:
            lines = self.by_action[action][:DISCARDS_AFTER_A_CLAIM]
        return max(lines, key=lambda line: line.value)

    def _waiting(self, *, declares: bool) -> Line:
        view = self.view
        assert view.seat is not None and view.dealer is not None
        hand = hand_of(view.hand, view.setting, is_locked=view.is_locked)
        next_seat = view.dealer if view.turn is None else SEATING.next_seat(view.turn)
        first = SEATING.distance(SEATING.next_seat(view.seat), next_seat)
        return Line(0, 1, self._node(hand._replace(lock=DECLARED) if declares else hand, first))

    def _taking_a_tile(self) -> dict[_OptionKey, list[Line]]:
        view = self.view
        if view.claiming:
            assert view.last
            tile = bitboard([view.last.tile])
            return self._listed(view.hand, view.last.tile, (0, tile, tile))
        if view.turn is None:
            return {}
        # After a chow or pung any tile may pass for the draw, because only discards are offered.
        drawn = view.drawn or view.hand[0]
        return self._listed(without(view.hand, [drawn]), drawn, (bitboard([drawn]), 0, 0))

    def _listed(
        self, held: Sequence[Tile], taken: Tile, arriving: tuple[int, int, int]
    ) -> dict[_OptionKey, list[Line]]:
        hand = hand_of(held, self.view.setting, is_locked=self.view.is_locked)
        unseen, moves = self.outlook.clues.unseen.copy(), self.scratch
        unseen[INDEX[taken]] += 1
        worth = value_moves(moves, hand, unseen, arriving, self.outlook).worth
        found = defaultdict(list)
        for move in np.argsort(-worth, kind="stable"):
            node = self._node(stored_hand(moves.hands[move]))
            line = Line(
                moves.points[move].item(), moves.share[move].item(), node, worth[move].item()
            )
            found[_option_key(*moves.names[move].tolist())].append(line)
        return dict(found)

    def _node(self, hand: Hand, first: int = 0) -> Node:
        return Node(hand, self.outlook.clues.unseen, self.outlook, self.scratch, first)


def _option_key(source: int, taken: int, run: int, verb: int, tile: int) -> _OptionKey:
    """Return the key of the option with which a listed move begins."""
    if verb != Verb.DISCARD or source == Source.DRAW:
        return Verb(verb).name.lower(), 1 << tile
    return ("chow", run) if source == Source.CHOW else ("pung", 1 << taken)
