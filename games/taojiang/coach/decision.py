"""One decision: the few options that the coach shows, and its verdict on any that was taken."""

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong.coaching import Ranking
from games.mahjong.seating import OPPONENTS
from games.mahjong.tiles import without
from games.taojiang import scoring
from games.taojiang.bots.expert.choices import Evaluation, action_values
from games.taojiang.bots.expert.worth import USUAL_LOSS
from games.taojiang.coach import moves
from games.taojiang.coach.reasons import DANGEROUS, Reasons
from games.taojiang.offers import PLAY_ON, WIN

CLOSE = 0.3
"""A difference, in points, that is too small to call one option better."""

_SAFEST = Text(_("Safest"))
_FALSE_WIN = _("The hand may not win here, so the call costs %(points)s points.")


class Decision:
    def __init__(self, expert: Evaluation) -> None:
        self.expert, self.view = expert, expert.view
        self.weighed = expert.ranked()
        self.values = action_values(self.view, self.weighed)
        self.weighed.sort(key=lambda option: -self.values[option.action])
        self.said: dict[Action, list[Text]] = {}

    def options(self) -> list[Advice]:
        discards = [option for option in self.weighed if option.option.verb == "discard"]
        risks = {option.action: option.risk for option in discards}
        differ = risks and max(risks.values()) - min(risks.values()) >= DANGEROUS
        badges = [(min(risks, key=risks.__getitem__), _SAFEST)] if differ else []
        return self._ranking().options(badges)

    def verdict(self, action: Action) -> Verdict | None:
        if action not in self.values:
            # An option that the expert did not look into may equal its choice, but not replace it.
            self.values[action] = min(self._weigh(action), max(self.values.values()))
        return self._ranking().verdict(action)

    def _weigh(self, action: Action) -> float:
        view = self.view
        if action == WIN:
            held = without(view.hand, [view.drawn] if view.drawn else [])
            points = OPPONENTS * scoring.worth(held, view.setting)
            self.said[WIN] = [Text(_FALSE_WIN, points=points)]
            return USUAL_LOSS - points
        if action == PLAY_ON:
            instead = next(option for option in self.weighed if option.action != WIN)
            self.said[PLAY_ON] = Reasons(self.expert, self.weighed).of(instead)[::-1]
            return instead.value
        [option] = [each for each in self.expert.ranked(action, 0) if each.action == action]
        self.weighed.append(option)
        return option.value

    def _ranking(self) -> Ranking:
        reasons = Reasons(self.expert, self.weighed)
        by_action = {option.action: option for option in self.weighed}

        def explain(action: Action) -> list[Text]:
            return self.said.get(action) or reasons.of(by_action[action])

        return Ranking(self.view, self.values, explain, CLOSE, moves.named)
