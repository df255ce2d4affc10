"""The value in chips of each legal action: the hand's expected winnings, less the risk taken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from games.core.moves import Action, Option
from games.hongkong.bots.expert.forecast import AVOIDED_LOSS, Forecast, Forecaster
from games.hongkong.bots.expert.threats import threats
from games.hongkong.scoring import By, Score, Setting, score
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.seating import OPPONENTS, SEATING
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, without

NEXT_DRAW_FACTOR = 1.12
"""A hand that is about to draw is worth this many times more."""
SURE_WIN_FACTOR = 1.25
"""A win on offer is preferred by this factor to the mere estimate of a larger one."""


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

    def risk(self, tile: Tile) -> float:
        """Return the chips that the tile gives away, on average."""
        return sum(threat.costs(tile) for threat in self.threats)

    def winning_score(self) -> Score:
        view = self.view
        if view.claiming and view.last:
            scored = score([*view.hand, view.last.tile], By.DISCARD, view.setting)
        else:
            scored = score(view.hand, By.SELF_DRAW, view.setting)
        assert scored
        return scored

    def _discards(self, hand: Sequence[Tile], setting: Setting) -> Iterator[EvaluatedOption]:
        among = self.forecaster.viable_targets(hand, setting)
        # The first of equal options is played, so the hand is reversed to put honours first.
        for tile in dict.fromkeys(reversed(hand)):
            forecast = self.forecaster.forecast(without(hand, [tile]), setting, among)
            value = (1 - self.danger(tile)) * forecast.expected_chips - self.risk(tile)
            yield EvaluatedOption(f"discard {tile}", value, forecast, tile)

    def _call(self, option: Option) -> EvaluatedOption:
        view = self.view
        if option.verb == "win":
            paid = self.forecaster.paid(self.winning_score().fan)
            return EvaluatedOption(option.action, SURE_WIN_FACTOR * (paid + AVOIDED_LOSS))
        if option.verb == "kong":
            return self._kong(option.action, option.pieces[0])
        assert view.last
        if option.verb == PASS:
            forecast = self.forecaster.forecast(view.hand, view.setting)
            is_next = not view.last.adding and SEATING.next_seat(view.last.seat) == view.seat
            expected_chips = forecast.expected_chips * (NEXT_DRAW_FACTOR if is_next else 1)
            return EvaluatedOption(PASS, expected_chips - self._next_risk(view.hand), forecast)
        rest, melds = view.after_claim(option)
        setting = replace(view.setting, melds=melds)
        then = max(self._discards(rest, setting), key=lambda discard: discard.value)
        return replace(then, action=option.action)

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
        value = (1 - self.danger(tile)) * value - self.risk(tile)
        return EvaluatedOption(action, value, forecast, tile)

    def _next_risk(self, hand: Sequence[Tile]) -> float:
        """Return the risk of a postponed discard, which is halved as there will be more choice."""
        return fmean(self.risk(tile) for tile in hand) / 2
