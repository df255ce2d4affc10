"""One decision's candidates, and the first state and the playouts of each legal action."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from games.core.moves import Action
from games.hongkong.bots.expert import prices
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.bots.master.hands import Hand, mask_of, packed
from games.hongkong.bots.master.lookahead import Choice, discard, kong
from games.hongkong.bots.master.networks import set_networks, trained
from games.hongkong.bots.master.payoffs import chip_scale, payoffs
from games.hongkong.bots.master.position import POSITION, prepare
from games.hongkong.bots.master.reading import OWN_DRAW
from games.hongkong.bots.master.records import Record, new_record
from games.hongkong.bots.master.rollouts import Course, Rollouts, sample_courses
from games.hongkong.bots.master.table import SEATS, set_table
from games.hongkong.bots.master.value import State, state_value
from games.hongkong.scoring import By, is_barred, score
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.seating import SEATING
from games.mahjong.shapes import Meld
from games.mahjong.tiles import INDEX, KINDS, Tile
from games.search.playouts import Playouts

ROUNDS, ENDING_ROUNDS = 2, 4
"""A playout lasts this many rounds, or to the end of the wall if that is within the second."""
FIRST_ROUNDS, RIVALS, DISCARDS_AFTER_CLAIM = 6, 3, 3
"""This many moves get a first round, this many of them are searched beside the expert's, and this
many discards are tried after a chow or pung.
"""
NEGLIGIBLE_CHIPS, NEGLIGIBLE_SHARE = 0.12, 0.01
"""A gap matters once it passes these chips of `house`, plus this share of the best move's value."""
RIVAL_GAPS = 3
"""After its first round, a move that is this many negligible gaps behind may still come first."""
DECLINED_WIN_SHARE = 0.4
"""A sure win is given up only for this share more, since the network may flatter a hand."""


@dataclass(frozen=True)
class Move:
    """What an action leads to, in multiples of `chip_scale`."""

    sure: float
    goes_on: float = 0
    state: State | None = None
    barred: int = 0
    first_value: float = 0
    """This is the action's value by the network alone."""


class HongKongPlayouts(Playouts):
    budget = 400
    batch_size = 8
    confidence = 1.0
    fault_multiple = 2

    def __init__(self, view: HongKongView) -> None:
        assert view.prompt
        self.view, self.scale, evaluation = view, chip_scale(view.rules), Evaluation(view)
        self.position, self.ceiling = position_of(view), _most_chips(view)
        for tile in set(view.hand):
            liability = sum(feed.cost for feed in evaluation.feeds(tile))
            self.position.reading.cost[OWN_DRAW, INDEX[tile]] += liability / self.scale
        self.rollouts, self.wall = Rollouts(self.position), int(self.position.table.wall)
        self.moves = {action: self._move(action) for action in view.prompt.actions}
        expert = evaluation.best.action
        likeliest = sorted(self.moves, key=lambda action: -self.moves[action].first_value)
        means = {
            each: self._score(self.moves[each]) for each in (expert, *likeliest[:FIRST_ROUNDS])
        }
        best = max(means.values())
        least = NEGLIGIBLE_CHIPS * min(prices.chip_scale(view.rules), self.scale)
        self.negligible = least + NEGLIGIBLE_SHARE * abs(best) * self.scale
        near = [m for m in means if (best - means[m]) * self.scale < RIVAL_GAPS * self.negligible]
        rivals = sorted((each for each in near if each != expert), key=lambda each: -means[each])
        self.candidates = [expert, *rivals[:RIVALS]]

    def play(self, actions: Sequence[Action], seed: int, samples: int) -> NDArray[np.float64]:
        rounds = ENDING_ROUNDS if self.wall <= ENDING_ROUNDS * SEATS else ROUNDS
        courses = sample_courses(self.position, rounds - 1, seed, samples)
        scores = [[self._score(self.moves[each], course) for course in courses] for each in actions]
        return np.array(scores, np.float64) * self.scale

    def handicap(self, action: Action) -> float:
        win = self.moves.get("win")
        return DECLINED_WIN_SHARE * win.sure * self.scale if win and action != "win" else 0

    def _score(self, move: Move, course: Course = ()) -> float:
        if move.state is None:
            return move.sure
        return move.sure + move.goes_on * self.rollouts.score(move.state, move.barred, course)

    def _move(self, action: Action) -> Move:
        view, (verb, _space, named) = self.view, action.partition(" ")
        assert view.prompt
        held = _packed(view, view.hand, view.melds)
        if verb == "win":
            chips = winnings(view) / self.scale
            return Move(chips, first_value=chips)
        if verb == "discard":
            return self._chosen(discard(self.position, held, INDEX[named], self.wall))
        if verb == PASS:
            return self._passed(held)
        option = next(option for option in view.prompt.options if option.action == action)
        if verb == "kong":
            return self._chosen(kong(self.position, held, INDEX[option.pieces[0]], self.wall))
        return self._claimed(*view.after_claim(option))

    def _chosen(self, choice: Choice) -> Move:
        sure = choice.value - choice.goes_on * state_value(self.position, choice.state)
        return Move(sure, choice.goes_on, choice.state, first_value=choice.value)

    def _claimed(self, rest: Sequence[Tile], melds: Sequence[Meld]) -> Move:
        hand = _packed(self.view, rest, melds)
        choices = [discard(self.position, hand, INDEX[t], self.wall) for t in dict.fromkeys(rest)]
        choices.sort(key=lambda choice: -choice.value)
        return max(map(self._chosen, choices[:DISCARDS_AFTER_CLAIM]), key=self._score)

    def _passed(self, held: Hand) -> Move:
        view, last = self.view, self.view.last
        assert last and view.prompt and view.seat is not None
        # A seat whose kong stands draws again.
        state = State(held, self.wall, SEATING.distance(view.seat, last.seat) - last.adding)
        passed = [*view.passed, *[last.tile] * ("win" in view.prompt.actions)]
        barred = mask_of(tile for tile in KINDS if is_barred(view.rules, By.DISCARD, tile, passed))
        return Move(0, 1, state, barred, state_value(self.position, state))


def position_of(view: HongKongView) -> Record:
    assert view.seat is not None
    position = new_record(POSITION)
    position.payoffs, position.seat = payoffs(view.rules, view.dealer), view.seat
    position.unseen[:] = view.unseen()
    set_table(position.table, view)
    set_networks(position, trained(view.rules.book))
    prepare(position, _packed(view, view.hand, view.melds))
    return position


def winnings(view: HongKongView) -> int:
    """Return the chips of the win on offer."""
    if view.claiming and view.last:
        by, offered = By.ROBBED_KONG if view.last.adding else By.DISCARD, [view.last.tile]
    else:
        by, offered = view.drew or By.SELF_DRAW, []
    now = replace(view.setting, last_tile=not view.wall, first_turn=view.first_turn)
    scored = score([*view.hand, *offered], by, now, *offered)
    assert scored
    return prices.winnings(view.rules, view.dealer, view.seat, scored.fan, by)


def _most_chips(view: HongKongView) -> int:
    """Return the chips of a limit hand by self-draw, with four kongs."""
    assert view.seat is not None
    rules = view.rules
    limit = prices.winnings(rules, view.dealer, view.seat, rules.limit_fan, By.SELF_DRAW)
    return limit + 4 * (SEATS - 1) * rules.kong_chips


def _packed(view: HongKongView, held: Sequence[Tile], melds: Sequence[Meld]) -> Hand:
    return packed(held, melds, view.rules.concealed_kong_ok)
