"""The options that the coach shows for one decision, and its verdict on the move that was made."""

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.mahjong import coaching
from games.taojiang.bots.expert.evaluation import EvaluatedOption, Evaluation, action_values
from games.taojiang.bots.expert.hand_value import MEAN_LOSS
from games.taojiang.coach.comparison import CLOSE_POINTS, choice_of
from games.taojiang.coach.facts import Choice, Estimate, Fact
from games.taojiang.coach.moves import false_win_fact
from games.taojiang.coach.reasons import DANGEROUS_CHANCE, Reasons
from games.taojiang.coach.wording import move_name, say, say_all
from games.taojiang.prompts import PLAY_ON, WIN


class Explainer:
    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.view = evaluation, evaluation.view
        evaluated = evaluation.ranked()
        self.values = action_values(self.view, evaluated)
        evaluated.sort(key=lambda option: -self.values[option.action])
        self.best = evaluated[0]
        self.evaluated = {option.action: option for option in evaluated}

    def options(self) -> list[Advice]:
        safest = self._safest()
        marked = [safest.action] if safest else []
        shown = coaching.shown_actions(list(self.evaluated), marked)
        reasons = Reasons(self.evaluation, list(self.evaluated.values()))
        return [self._advice(self.evaluated[action], reasons, safest) for action in shown]

    def verdict(self, action: Action) -> Verdict:
        view, best = self.view, self.best
        option = self._option_for(action)
        reasons = Reasons(self.evaluation, [best, option or best])
        if option:
            # An option outside the expert's shortlist may equal its choice, but not replace it.
            value = self.values.get(action, min(option.value, self.values[best.action]))
            facts = [reasons.outcome(option), *reasons.earth_win(option)]
        else:
            facts = [false_win_fact(view)]
            value = MEAN_LOSS - facts[0].points
        cost = self.values[best.action] - value
        claim = Estimate.SAME_MOVE if action == best.action else Estimate.AS_GOOD
        if not option or cost >= CLOSE_POINTS:
            claim, facts = Estimate.WORSE, facts + self._contrast(option, reasons)
        text = say(view, Fact(claim, Choice(action), choice_of(best)))
        return Verdict(claim is not Estimate.WORSE, text, say_all(view, facts), cost)

    def _option_for(self, action: Action) -> EvaluatedOption | None:
        """Return the action's evaluation, or None for a false win."""
        if action in self.evaluated or action == WIN:
            return self.evaluated.get(action)
        if action == PLAY_ON:
            return next(option for option in self.evaluated.values() if option.action != WIN)
        return next(each for each in self.evaluation.ranked(action, 0) if each.action == action)

    def _contrast(self, played: EvaluatedOption | None, reasons: Reasons) -> list[Fact]:
        """Return the played option's danger, the best option's outcome, and what decides."""
        best = self.best
        my_way = Fact(Estimate.MY_WAY, choice_of(best), quoted=reasons.outcome(best))
        if not played:
            return [my_way]
        if best.action == WIN:
            return [reasons.prospects(played), my_way]
        return [*reasons.danger(played), my_way, reasons.compare(best, played).deciding_fact()]

    def _safest(self) -> EvaluatedOption | None:
        """Return the option with the least risk, if it is a discard and risk matters here."""
        by_risk = sorted(self.evaluated.values(), key=lambda option: option.risk)
        discards = [option for option in by_risk if option.option.verb == "discard"]
        differ = discards and discards[-1].risk - discards[0].risk >= DANGEROUS_CHANCE
        return by_risk[0] if differ and by_risk[0] is discards[0] else None

    def _advice(
        self, option: EvaluatedOption, reasons: Reasons, safest: EvaluatedOption | None
    ) -> Advice:
        view, move, facts = self.view, choice_of(option), reasons.of(option)
        badges = [Fact(Estimate.RECOMMENDED, move)] if option is self.best else []
        if option is safest:
            badges.append(Fact(Estimate.SAFEST, move, chance=option.risk))
            if not any(fact.claim in (Estimate.SAFER, Estimate.DANGER) for fact in facts):
                facts.insert(-1, Fact(Estimate.LOWEST_RISK, move, chance=option.risk))
        said, marks = say_all(view, facts), say_all(view, badges)
        return coaching.advice(view, option.action, said, marks, move_name)
