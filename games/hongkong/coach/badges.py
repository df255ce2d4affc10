"""The badges that tell discards apart. One is given only if the figures shown bear it out."""

from functools import cached_property

from games.hongkong.bots.expert.evaluation import EvaluatedOption
from games.hongkong.coach.choices import Choices, worth
from games.hongkong.coach.comparison import MIN_SHOWN_CHIPS
from games.hongkong.coach.facts import Estimate, Fact, Known
from games.mahjong.coaching import RUNNERS_UP

MAX_FOLDED_SHARE = 0.7
"""A discard is a fold if it leaves less than this share of what the hand could be worth."""


class Badges:
    def __init__(self, choices: Choices) -> None:
        self.choices, self.best = choices, choices.best

    def facts(self) -> list[Fact]:
        holders = {
            Known.RECOMMENDED: self.best,
            Estimate.FOLD: self.best if self.fold else None,
            Known.FASTEST: self._fastest(),
            Estimate.SAFEST: self.safest,
        }
        return [Fact(claim, each.action, each.discard) for claim, each in holders.items() if each]

    @cached_property
    def fold(self) -> Fact | None:
        """Return why the expert folds, set against the best discard for the hand alone."""
        choices, best = self.choices, self.best
        if best not in choices.discards:
            return None
        attack, kept = max(choices.discards, key=worth), choices.prospect(best)
        left = kept.forecast.expected_chips
        if left >= MAX_FOLDED_SHARE * worth(attack) or kept.progress.winning_waits:
            return None
        risk, gain = choices.risk(attack) - choices.risk(best), worth(attack) - left
        if risk - gain < MIN_SHOWN_CHIPS:
            return None
        return Fact(
            Estimate.TIME_TO_FOLD,
            best.action,
            best.discard,
            attack.action,
            attack.discard,
            risk=risk,
            worth=gain,
        )

    @cached_property
    def safest(self) -> EvaluatedOption | None:
        choices, danger = self.choices, self.choices.evaluation.danger
        if self.best not in choices.discards:
            return None
        safest = min(choices.discards, key=choices.risk)
        if choices.risk(self.best) - choices.risk(safest) <= choices.close:
            return None
        assert safest.discard
        least = min(danger(option.discard) for option in self._shown if option.discard)
        return safest if danger(safest.discard) <= least else None

    @cached_property
    def _shown(self) -> list[EvaluatedOption]:
        """Return the discards that may be shown, apart from the safest."""
        choices = self.choices
        wanted = [*choices.ranked[: 1 + RUNNERS_UP], choices.faster]
        return [option for option in choices.discards if option in wanted]

    def _fastest(self) -> EvaluatedOption | None:
        if not self.choices.faster:
            return None
        shown = [*self._shown, *filter(None, [self.safest])]
        prospects = [self.choices.prospect(option) for option in shown]
        hopeful = [each for each in prospects if each.path]
        if not hopeful:
            return None
        first = min(hopeful, key=lambda each: (each.progress.away, -len(each.progress.live)))
        ours, best = first.progress, prospects[0]
        holds = (
            ours.near == min(each.progress.near for each in prospects)
            and ours.away < best.progress.away
            and first.chance >= best.chance
        )
        return next(option for option in shown if option.action == ours.move) if holds else None
