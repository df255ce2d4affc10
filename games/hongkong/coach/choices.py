"""The expert's options in one decision, each with the figures that the coach shows for it."""

from functools import cached_property

from games.core.moves import Action
from games.hongkong.bots.baseline import lacking_beside
from games.hongkong.bots.expert.evaluation import EvaluatedOption, Evaluation
from games.hongkong.bots.expert.prices import chip_scale
from games.hongkong.coach.prospect import Prospect
from games.mahjong.tiles import count

CLOSE_CHIPS, CLOSE_SHARE = 0.3, 0.06
"""Two options differ only if the gap exceeds these chips and this share of the best value."""
MIN_FORECAST_SHARE = 0.3
"""The expert weighs each discard only against the whole hand's valuable targets. A hand that is
left with less than this share of the best one's worth may have a better target among the rest.
"""


class Choices:
    def __init__(self, evaluation: Evaluation, best: Action | None = None) -> None:
        """`best` is the move to speak for, if that is not the expert's."""
        self.evaluation, self.view = evaluation, evaluation.view
        self.best = evaluation.options[best] if best else evaluation.best
        self.ranked = sorted(evaluation.options.values(), key=lambda option: -option.value)
        self.discards = [option for option in self.ranked if option.action.startswith("discard")]
        self.close = max(CLOSE_CHIPS * chip_scale(self.view.rules), CLOSE_SHARE * self.best.value)
        self._most_worth = max(map(worth, self.ranked))
        self._prospects: dict[Action, Prospect] = {}

    def prospect(self, option: EvaluatedOption) -> Prospect:
        if option.action not in self._prospects:
            forecaster, forecast = self.evaluation.forecaster, option.forecast
            assert forecast
            is_faster = option is not self.best and option is self.faster
            is_poor = worth(option) <= MIN_FORECAST_SHARE * self._most_worth
            if option in self.discards and (is_faster or is_poor):
                forecast = forecaster.forecast(forecast.hand, forecast.setting)
            self._prospects[option.action] = Prospect.of(
                forecaster, forecast, option.action, option.discard, nearest=is_faster
            )
        return self._prospects[option.action]

    def risk(self, option: EvaluatedOption) -> float:
        """Return the chips that the option's tile gives away, on average."""
        if not option.discard:
            return 0
        if is_kong(option):
            return self.evaluation.deal_in_cost(option.discard, robbed=True)
        return self.evaluation.risk(option.discard)

    @cached_property
    def faster(self) -> EvaluatedOption | None:
        """Return the best discard that leaves the hand nearer to ready than the expert's does."""
        view = self.view
        if self.best not in self.discards:
            return None
        lacking = lacking_beside(view, view.melds)

        def away(option: EvaluatedOption) -> int:
            assert option.forecast
            return lacking(count(option.forecast.hand))

        fastest = min(self.discards, key=away)
        return fastest if away(fastest) < away(self.best) else None


def worth(option: EvaluatedOption) -> float:
    """Return the chips that the expert expects from the hand that the option leaves."""
    return option.forecast.expected_chips if option.forecast else 0


def is_kong(option: EvaluatedOption) -> bool:
    return option.action.startswith("kong")
