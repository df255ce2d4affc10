"""The value in chips of each legal action: the hand's expected winnings, less the risk taken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from games.core.moves import Action, Option
from games.hongkong.bots.expert.feeding import Feed, feeds
from games.hongkong.bots.expert.forecast import Forecast, Forecaster
from games.hongkong.bots.expert.threats import threats
from games.hongkong.rules import HOUSE, OLD_STYLE
from games.hongkong.scoring import By, Score, Setting, score
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.seating import OPPONENTS, SEATING
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, without

NEXT_DRAW_FACTOR = 1.12
"""A hand that is about to draw is worth this many times more."""
SURE_WIN_FACTORS = {HOUSE: 1.25, OLD_STYLE: 1.6}
"""A win on offer is preferred by this factor to the mere estimate of a larger one. Old Style's
targets overlap more, which raises that estimate.
"""


@dataclass(frozen=True)
class EvaluatedOption:
    action: Action
    value: float
    forecast: Forecast | None = None
    """This forecasts the hand that the action leaves. It is None for a win."""
    discard: Tile | None = None
    """This tile is discarded, added to a pung, or discarded next after a chow or pung."""


class Evaluation:
    """The expert's evaluation of one view, which the coach also puts into words."""

    def __init__(self, view: HongKongView) -> None:
        self.view, self.unseen = view, view.unseen()
        self.threats = threats(view, self.unseen)
        self.forecaster = Forecaster(view, self.unseen, self.threats)
        self._feeds: dict[Tile, list[Feed]] = {}
        self._risks: dict[Tile, float] = {}

    @cached_property
    def options(self) -> dict[Action, EvaluatedOption]:
        assert self.view.prompt
        calls = [self._call(each) for each in self.view.prompt.options if each.verb != "discard"]
        discards = (
            self._discards(self.view.hand, self.view.setting) if self.view.prompt.select else ()
        )
        return {option.action: option for option in (*calls, *discards)}

    @property
    def best(self) -> EvaluatedOption:
        return max(self.options.values(), key=lambda option: option.value)

    def danger(self, tile: Tile) -> float:
        """Return the chance that another seat wins on the tile."""
        return min(1, sum(threat.wins_on(tile) for threat in self.threats))

    def deal_in_cost(self, tile: Tile, *, robbed: bool = False) -> float:
        """Return the chips that other seats win on the tile, on average."""
        return sum(threat.costs(tile, robbed=robbed) for threat in self.threats)

    def feeds(self, tile: Tile) -> list[Feed]:
        """Return the liable sets that the tile's discard may feed."""
        if tile not in self._feeds:
            found = (feeds(self.view, self.unseen, threat, tile) for threat in self.threats)
            self._feeds[tile] = [feed for feed in found if feed]
        return self._feeds[tile]

    def risk(self, tile: Tile) -> float:
        """Return the chips that the tile's discard gives away, on average."""
        if tile not in self._risks:
            self._risks[tile] = self.deal_in_cost(tile) + sum(f.cost for f in self.feeds(tile))
        return self._risks[tile]

    @property
    def winning_by(self) -> By:
        """Return how the win on offer would be made."""
        view = self.view
        if not view.rules.is_old_style:
            # Under `house` the expert leaves out a kong's fan, so it gives a lower bound.
            return By.DISCARD if view.claiming else By.SELF_DRAW
        if view.claiming and view.last:
            return By.ROBBED_KONG if view.last.adding else By.DISCARD
        return By.FLOWERS if view.flower_offer else view.drew or By.SELF_DRAW

    def winning_score(self) -> Score:
        view = self.view
        offered = [view.last.tile] if view.claiming and view.last else []
        now = replace(view.setting, last_tile=not view.wall, first_turn=view.first_turn)
        scored = score([*view.hand, *offered], self.winning_by, now, *offered)
        assert scored
        return scored

    def winnings(self) -> int:
        return self.forecaster.paid(self.winning_score().fan, self.winning_by)

    def forecast_as_held(self, passed: Sequence[Tile] = ()) -> Forecast:
        """Return the forecast if the seat does nothing now, or passes a win on those tiles."""
        view = self.view
        # The dealer holds a tile too many while a flower win is on offer during the deal.
        if len(view.hand) % 3 == 2:
            forecast = self._best_discard(view.hand, view.setting).forecast
            assert forecast
            return forecast
        return self.forecaster.forecast(view.hand, view.setting, passed=(*view.passed, *passed))

    def _best_discard(self, hand: Sequence[Tile], setting: Setting) -> EvaluatedOption:
        return max(self._discards(hand, setting), key=lambda discard: discard.value)

    def _discards(self, hand: Sequence[Tile], setting: Setting) -> Iterator[EvaluatedOption]:
        among = self.forecaster.viable_targets(hand, setting)
        # The first of equal options is played, so the hand is reversed to put honours first.
        for tile in dict.fromkeys(reversed(hand)):
            forecast = self.forecaster.forecast(without(hand, [tile]), setting, among)
            value = (1 - self.danger(tile)) * forecast.expected_chips - self.risk(tile)
            if setting.rules.is_old_style:
                # A seat that deals in loses no more in that hand, which matters at half payment.
                value += self.danger(tile) * self.forecaster.avoided_loss
            yield EvaluatedOption(f"discard {tile}", value, forecast, tile)

    def _call(self, option: Option) -> EvaluatedOption:
        view = self.view
        if option.verb == "win":
            gain = self.winnings() + self.forecaster.avoided_loss
            return EvaluatedOption(option.action, SURE_WIN_FACTORS[view.rules.book] * gain)
        if option.verb == "kong":
            return self._kong(option.action, option.pieces[0])
        if view.flower_offer:
            return self._decline_flower_win()
        assert view.last and view.prompt
        if option.verb == PASS:
            forecast = self.forecast_as_held([view.last.tile] * ("win" in view.prompt.actions))
            is_next = not view.last.adding and SEATING.next_seat(view.last.seat) == view.seat
            expected_chips = forecast.expected_chips * (NEXT_DRAW_FACTOR if is_next else 1)
            return EvaluatedOption(PASS, expected_chips - self._next_risk(view.hand), forecast)
        rest, melds = view.after_claim(option)
        then = self._best_discard(rest, replace(view.setting, melds=melds))
        return replace(then, action=option.action)

    def _decline_flower_win(self) -> EvaluatedOption:
        forecast, chance = self.forecast_as_held(), self.forecaster.last_flower_chance()
        value = (
            chance * self.forecaster.eight_flowers_chips() + (1 - chance) * forecast.expected_chips
        )
        return EvaluatedOption(PASS, value - self._next_risk(self.view.hand), forecast)

    def _kong(self, action: Action, tile: Tile) -> EvaluatedOption:
        view, pung = self.view, Meld((tile,) * 3)
        rest, melds = view.after_kong(tile)
        forecast = self.forecaster.forecast(rest, replace(view.setting, melds=melds))
        value = (
            NEXT_DRAW_FACTOR * forecast.expected_chips
            + OPPONENTS * view.rules.kong_chips
            - self._next_risk(rest)
        )
        if pung not in view.melds:
            return EvaluatedOption(action, value, forecast)
        value = (1 - self.danger(tile)) * value - self.deal_in_cost(tile, robbed=True)
        return EvaluatedOption(action, value, forecast, tile)

    def _next_risk(self, hand: Sequence[Tile]) -> float:
        """Return the risk of a postponed discard, which is halved as there will be more choice."""
        return fmean(self.risk(tile) for tile in hand) / 2
