"""The value in points of each option: the hand's expected winnings, less the risk taken."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from games.core.moves import Action, Option
from games.learning.network import Networks
from games.mahjong.claims import PASS
from games.mahjong.seating import SEATING
from games.mahjong.tiles import INDEX, SUITED, Tile
from games.taojiang.bots.expert.hand_value import (
    MEAN_LOSS,
    POINTS_PER_FAN,
    Expectation,
    estimate,
    utility,
)
from games.taojiang.bots.expert.hands import Array, HandBatch, counted
from games.taojiang.bots.expert.lookahead import (
    FULL_ROUND,
    Lookahead,
    chance_of_any,
    discarder_share,
)
from games.taojiang.bots.expert.opponents import OpponentModel
from games.taojiang.bots.policy import takes_win
from games.taojiang.prompts import READY, WIN
from games.taojiang.state import Phase
from games.taojiang.view import TaojiangView

SHORTLIST = 5
"""The lookahead searches this many discards, which are the best by the network's estimate."""
MEAN_DISCARD_FAN = 2.3
"""A win on a discard averages this many fan."""
CLAIM_LOSS_SHARES = np.array([0.09, 0.05, 0.01], np.float32)
"""A hand loses this share of its value when each other seat claims its discard."""


@dataclass(frozen=True, eq=False)
class EvaluatedOption:
    option: Option
    hand: HandBatch
    """This is the hand that the option leaves."""
    expectation: Expectation
    value: float
    """The value is in points, less the option's risk."""
    risk: float = 0
    """This is the chance that the option gives another seat the win at once."""
    discard: Tile | None = None
    """This tile is discarded, either by the option itself or after its chow or pung."""
    hit: float = 0
    """This is a kong's chance of winning on its three tiles."""

    @property
    def action(self) -> Action:
        return self.option.action

    @property
    def chance(self) -> float:
        return float(self.expectation[0])

    @property
    def points(self) -> float:
        """Return the points of the hand's average win."""
        return float(self.expectation[1]) / self.chance


class Evaluation:
    """The expert's evaluation of one view, which the coach also puts into words."""

    def __init__(self, view: TaojiangView, networks: Networks) -> None:
        self.view, self.opponents = view, OpponentModel(view, networks["table"])
        self.lookahead = Lookahead(self.opponents, networks["hand"])
        self.hand = HandBatch.of(
            view.hand, view.setting, self.opponents.unseen, view.wall, view.is_locked
        )

    def ranked(self, also: Action | None = None, limit: int = SHORTLIST) -> list[EvaluatedOption]:
        """Return any win, then the other options by value.

        The discards are limited to `limit` of them, and `also`.
        """
        assert self.view.prompt
        options = self.view.prompt.options
        evaluated = self._with_discards(
            [option for option in options if option.verb in ("discard", "chow", "pung")],
            also,
            limit,
        )
        for option in options:
            if option.verb == "kong":
                evaluated.append(self._kong(option))
            elif option.verb in (PASS, READY):
                evaluated.append(self._waiting(option))
            elif option.verb == WIN and self.view.win_fan:
                evaluated.append(self._win(option))
        return sorted(evaluated, key=lambda each: (each.action != WIN, -each.value))

    @cached_property
    def risks(self) -> Array:
        """Return, for each tile, the chance that discarding it gives another seat the win."""
        return chance_of_any(self.opponents.wins)

    @cached_property
    def penalty(self) -> float:
        """Return the points that it costs to discard another seat's winning tile."""
        return MEAN_DISCARD_FAN * POINTS_PER_FAN * discarder_share(self.hand)

    def _with_discards(
        self, options: list[Option], also: Action | None, limit: int
    ) -> list[EvaluatedOption]:
        if not options:
            return []
        chosen, tiles, left = self._shortlist(options, also, limit)
        expectation = self.lookahead.expectation(left)
        values, best = self._net_values(expectation, tiles), dict[Option, EvaluatedOption]()
        for at in np.argsort(-values, kind="stable"):
            option, tile = chosen[at], tiles[at]
            figures = expectation[:, at], float(values[at]), float(self.risks[tile])
            best.setdefault(option, EvaluatedOption(option, left[[at]], *figures, SUITED[tile]))
        return list(best.values())

    def _shortlist(
        self, options: list[Option], also: Action | None, limit: int
    ) -> tuple[list[Option], Array, HandBatch]:
        """Return the options, discards and hands left for the best moves and for each claim."""
        turns = [self._turn(option) for option in options]
        moves = [(place, tile) for place, (_, tiles) in enumerate(turns) for tile in tiles]
        places, tiles = np.array(moves).T
        left = HandBatch.joined([hand for hand, _ in turns])[places].discarding(tiles)
        estimates = estimate(left, self.opponents, self.lookahead.network, is_later=False)
        order = np.argsort(-self._net_values(estimates, tiles), kind="stable").tolist()
        best_of = {options[places[move]]: move for move in reversed(order)}
        asked = [best_of[each] for each in options if each.verb != "discard" or each.action == also]
        best = order[: limit if options[0].verb == "discard" else limit // 2]
        kept = list(dict.fromkeys([*best, *asked]))
        return [options[place] for place in places[kept]], tiles[kept], left[kept]

    def _turn(self, option: Option) -> tuple[HandBatch, list[int]]:
        """Return the hand from which an option discards, and the tiles that it may discard."""
        if option.verb == "discard":
            return self.hand, [INDEX[option.pieces[0]]]
        hand = self._with_claimed_tile().melding(counted(option.pieces)[:, None])
        return hand, np.flatnonzero(hand.held).tolist()

    def _with_claimed_tile(self) -> HandBatch:
        assert self.view.last
        view, tiles = self.view, [*self.view.hand, self.view.last.tile]
        return HandBatch.of(tiles, view.setting, self.opponents.unseen, view.wall, view.is_locked)

    def _net_values(self, expectation: Expectation, tiles: Array) -> Array:
        risks, claim_loss = self.risks[tiles], CLAIM_LOSS_SHARES @ self.opponents.claims[:, tiles]
        kept: Array = (1 - risks) * (1 - claim_loss) * utility(expectation)
        return kept - risks * (self.penalty - MEAN_LOSS)

    def _kong(self, option: Option) -> EvaluatedOption:
        tile = option.pieces[0]
        hand = self._with_claimed_tile() if self.view.claiming else self.hand
        left = hand.konging(np.array([INDEX[tile]]))
        is_open = self.view.hand.count(tile) < 4
        kong = self.lookahead.kongs(left).robbed(
            chance_of_any(self.opponents.completes)[[INDEX[tile]]] * is_open
        )
        expectation, risk = kong.expectation[:, 0], float(kong.risk[0])
        return EvaluatedOption(
            option, left, expectation, float(utility(expectation)), risk, hit=kong.hit.item()
        )

    def _waiting(self, option: Option) -> EvaluatedOption:
        view = self.view
        hand = self.hand.locked(declaring=True) if option.verb == READY else self.hand
        assert view.dealer is not None
        next_seat = view.dealer if view.turn is None else SEATING.next_seat(view.turn)
        to_come = FULL_ROUND[SEATING.distance(self.opponents.seats[0], next_seat) :]
        expectation = self.lookahead.expectation(hand, to_come)[:, 0]
        return EvaluatedOption(option, hand, expectation, float(utility(expectation)))

    def _win(self, option: Option) -> EvaluatedOption:
        view = self.view
        is_discard = view.phase is Phase.CLAIM and view.last and not view.last.adding
        points = view.win_fan * POINTS_PER_FAN * (discarder_share(self.hand) if is_discard else 1)
        expectation = np.array([1, points])
        return EvaluatedOption(option, self.hand, expectation, float(utility(expectation)))


def action_values(view: TaojiangView, options: list[EvaluatedOption]) -> dict[Action, float]:
    """Return the values by which the bot chooses, given `Evaluation.ranked`.

    A win that the bots always take is raised to the best value, and wins the tie by coming first.
    """
    values = {option.action: option.value for option in options}
    if takes_win(view):
        values[WIN] = max(values.values())
    return values
