"""The reasons for each of the expert's options."""

from games.core.coaching import Advice
from games.core.moves import Action
from games.core.text import Text
from games.hongkong.bots.expert.evaluation import EvaluatedOption, Evaluation
from games.hongkong.coach import comparison, danger
from games.hongkong.coach.badges import Badges
from games.hongkong.coach.choices import Choices, is_kong
from games.hongkong.coach.facts import Estimate, Fact, Known
from games.hongkong.coach.liability import describe_liability
from games.hongkong.coach.passed_win import describe_bar
from games.hongkong.coach.wording import say_all
from games.mahjong.claims import PASS
from games.mahjong.coaching import advice, shown_actions

MAX_REASONS = 3


class Explainer:
    """One decision of the expert, put into words.

    The recommended move is compared with the move that was `played`, or else with the runner-up.
    """

    def __init__(self, evaluation: Evaluation, played: Action | None = None) -> None:
        self.evaluation, self.view, self.best = evaluation, evaluation.view, evaluation.best
        self.choices = Choices(evaluation)
        self._badges = Badges(self.choices)
        others = [option for option in self.choices.ranked if option is not self.best]
        self._rival = min(others, key=lambda option: option.action != played, default=None)

    def options(self) -> list[Advice]:
        """Return the best move, the moves with a badge or a button, and the runners-up."""
        view, marks = self.view, self._badges.facts()
        ranked = [option.action for option in self.choices.ranked]
        return [
            advice(
                view,
                action,
                self.explain(action),
                say_all(view, (mark for mark in marks if mark.move == action)),
            )
            for action in shown_actions(ranked, [mark.move for mark in marks if mark.move])
        ]

    def explain(self, action: Action) -> list[Text]:
        return say_all(self.view, self.facts(action))

    def facts(self, action: Action) -> list[Fact]:
        """Return an action's reasons, the main one first."""
        evaluation, option = self.evaluation, self.evaluation.options[action]
        if option.action == "win":
            patterns, chips = evaluation.winning_score().patterns, evaluation.winnings()
            return [Fact(Known.WINS_NOW, "win", patterns=patterns, chips=chips)]
        if self.view.flower_offer:
            return [*self._eighth_flower(), *self._declined_win(option)]
        facts = self._recommended() if option is self.best else self._alternative(option)
        tile = None if is_kong(option) else option.discard
        # This warning comes on top of the usual reasons, so that none crowds it out.
        if tile and (warning := describe_liability(evaluation, option.action, tile)):
            facts.insert(1, warning)
        return facts

    def _recommended(self) -> list[Fact]:
        best, rival, fold = self.best, self._rival, self._badges.fold
        sentence, gains = self.choices.prospect(best).progress.sentence, self._gains(best)
        if not rival or rival.action == "win":
            return self._with_danger(best, gains)
        edge = comparison.advantage(self.choices, rival)
        leading = [edge, fold] if fold else [edge]
        if fold and fold.rival == rival.action:
            leading = [fold]
        elif fold and edge.claim is Estimate.AS_GOOD:
            leading = [fold, edge]
        is_described = edge in leading and edge.quoted
        rest = [fact for fact in gains if fact != edge and not (is_described and fact == sentence)]
        if edge.claim is Estimate.SAFER and edge in leading:
            return [*leading, *rest][:MAX_REASONS]
        return self._with_danger(best, [*leading, *rest])

    def _alternative(self, option: EvaluatedOption) -> list[Fact]:
        choices, gains = self.choices, self._gains(option)
        if self.best.forecast:
            mine, best = choices.prospect(option), choices.prospect(self.best)
            sentence = mine.progress.sentence
            if counted := comparison.with_rival_count(sentence, mine, best):
                gains[gains.index(sentence)] = counted
        extra_risk = choices.risk(option) - choices.risk(self.best)
        is_main = extra_risk > 0 and extra_risk >= (self.best.value - option.value) / 2
        return self._with_danger(option, gains, first=is_main)

    def _with_danger(
        self, option: EvaluatedOption, gains: list[Fact], *, first: bool = False
    ) -> list[Fact]:
        # The badge for the safest discard needs its figure, even while no seat looks near to ready.
        risk = danger.describe_danger(self.evaluation, option, always=option is self._badges.safest)
        if not risk:
            return gains[:MAX_REASONS]
        return [risk, *gains][:MAX_REASONS] if first else [*gains[: MAX_REASONS - 1], risk]

    def _gains(self, option: EvaluatedOption) -> list[Fact]:
        """Return what the option gives up or collects, and then the hand that it leaves."""
        facts, prospect = self._declined_win(option), self.choices.prospect(option)
        if is_kong(option) and (drawn := comparison.extra_draw(self.choices, option)):
            facts.append(drawn)
        return [*facts, prospect.progress.sentence, prospect.chances()]

    def _declined_win(self, option: EvaluatedOption) -> list[Fact]:
        if "win" not in self.evaluation.options:
            return []
        worth = self.choices.prospect(option).forecast.expected_chips
        chips, last = self.evaluation.winnings(), self.view.last
        facts = [Fact(Estimate.GIVES_UP_WIN, option.action, chips=chips, worth=worth)]
        if option.action == PASS and self.view.claiming and last:
            facts += describe_bar(self.view.rules, [last.tile], PASS)
        return facts

    def _eighth_flower(self) -> list[Fact]:
        forecaster = self.evaluation.forecaster
        if not (chance := forecaster.last_flower_chance()):
            return []
        chips = forecaster.eight_flowers_chips()
        return [Fact(Estimate.EIGHTH_FLOWER, PASS, chance=chance, chips=chips)]
