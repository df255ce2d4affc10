"""The options that the coach shows for one decision, and its verdict on the move that was made."""

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong.coaching import Ranking
from games.mahjong.seating import OPPONENTS
from games.mahjong.tiles import without
from games.taojiang import scoring
from games.taojiang.bots.expert.evaluation import Evaluation, action_values
from games.taojiang.bots.expert.hand_value import MEAN_LOSS
from games.taojiang.coach import moves
from games.taojiang.coach.reasons import DANGEROUS_CHANCE, Reasons
from games.taojiang.prompts import PLAY_ON, WIN

CLOSE_POINTS = 0.3
"""A difference below this many points is too small to call one option better."""

_SAFEST = Text(_("Safest"))
_FALSE_WIN = _("The hand may not win here, so the call costs %(points)s points.")


class Explainer:
    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.view = evaluation, evaluation.view
        self.evaluated = evaluation.ranked()
        self.values = action_values(self.view, self.evaluated)
        self.evaluated.sort(key=lambda option: -self.values[option.action])
        self.special_reasons: dict[Action, list[Text]] = {}

    def options(self) -> list[Advice]:
        discards = [option for option in self.evaluated if option.option.verb == "discard"]
        risks = {option.action: option.risk for option in discards}
        differ = risks and max(risks.values()) - min(risks.values()) >= DANGEROUS_CHANCE
        badges = [(min(risks, key=risks.__getitem__), _SAFEST)] if differ else []
        return self._ranking().options(badges)

    def verdict(self, action: Action) -> Verdict | None:
        if action not in self.values:
            # An option outside the expert's shortlist may equal its choice, but not replace it.
            self.values[action] = min(self._evaluate(action), max(self.values.values()))
        return self._ranking().verdict(action)

    def _evaluate(self, action: Action) -> float:
        view = self.view
        if action == WIN:
            held = without(view.hand, [view.drawn] if view.drawn else [])
            points = OPPONENTS * scoring.penalty_fan(held, view.setting)
            self.special_reasons[WIN] = [Text(_FALSE_WIN, points=points)]
            return MEAN_LOSS - points
        if action == PLAY_ON:
            instead = next(option for option in self.evaluated if option.action != WIN)
            self.special_reasons[PLAY_ON] = Reasons(self.evaluation, self.evaluated).of(instead)[
                ::-1
            ]
            return instead.value
        [option] = [each for each in self.evaluation.ranked(action, 0) if each.action == action]
        self.evaluated.append(option)
        return option.value

    def _ranking(self) -> Ranking:
        reasons = Reasons(self.evaluation, self.evaluated)
        by_action = {option.action: option for option in self.evaluated}

        def explain(action: Action) -> list[Text]:
            return self.special_reasons.get(action) or reasons.of(by_action[action])

        return Ranking(self.view, self.values, explain, CLOSE_POINTS, moves.move_name)
