"""The reasons for each of the expert's options, and the badges that tell options apart."""

from functools import cached_property

from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.baseline import lacking_beside
from games.hongkong.bots.expert.evaluation import EvaluatedOption, Evaluation
from games.hongkong.bots.expert.prices import chip_scale
from games.hongkong.bots.plans import can_reach_minimum
from games.hongkong.coach import danger
from games.hongkong.coach.liability import describe_liability
from games.hongkong.coach.passed_win import describe_bar
from games.hongkong.coach.progress import HandProgress, describe_chances
from games.mahjong import words
from games.mahjong.claims import PASS
from games.mahjong.coaching import Ranking
from games.mahjong.seating import OPPONENTS
from games.mahjong.tiles import count, name

CLOSE_CHIPS, CLOSE_SHARE = 0.3, 0.06
"""Two options differ only if the gap exceeds these chips and this share of the best value."""
MAX_REASONS = 3
MAX_RIVALS = 3

_FASTEST, _SAFEST, _FOLD = Text(_("Fastest")), Text(_("Safest")), Text(_("Fold"))


class Explainer:
    """One decision of the expert, put into words."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.view, self.best = evaluation, evaluation.view, evaluation.best
        self.discards = [o for o in evaluation.options.values() if o.action.startswith("discard")]
        self._progress_by_action: dict[Action, HandProgress | None] = {}

    @cached_property
    def ranking(self) -> Ranking:
        values = {action: option.value for action, option in self.evaluation.options.items()}
        close = max(CLOSE_CHIPS * chip_scale(self.view.rules), CLOSE_SHARE * self.best.value)
        return Ranking(self.view, values, self.explain, close)

    def badges(self) -> list[tuple[Action, Text]]:
        if self.best not in self.discards:
            return []
        badges = [(self.best.action, _FOLD)] if self._attacking_discard else []
        if faster := self._faster:
            badges.append((faster.action, _FASTEST))
        safest = min(self.discards, key=self._risk)
        if self._risk(self.best) - self._risk(safest) > self.ranking.close:
            badges.append((safest.action, _SAFEST))
        return badges

    def explain(self, action: Action) -> list[Text]:
        """Return an action's reasons, the main one first."""
        option = self.evaluation.options[action]
        if action == "win":
            return [self._win()]
        if self.view.flower_offer:
            return self._declined_flower_win(option)
        reasons = self._gains_and_danger(option)
        tile = None if _is_kong(option) else option.discard
        # This warning comes on top of the usual reasons, so that none crowds it out.
        if tile and (warning := describe_liability(self.evaluation, tile)):
            reasons.insert(1, warning)
        return reasons

    def _gains_and_danger(self, option: EvaluatedOption) -> list[Text]:
        gains = [*self._trade_offs(option), *self._hand(option)]
        risk = option.discard and danger.describe_danger(
            self.evaluation, option.discard, robbed=_is_kong(option)
        )
        if not risk:
            return gains[:MAX_REASONS]
        extra_risk = self._risk(option) - self._risk(self.best)
        if extra_risk > 0 and extra_risk >= (self.best.value - option.value) / 2:
            return [risk, *gains][:MAX_REASONS]
        return [*gains[: MAX_REASONS - 1], risk]

    def _win(self) -> Text:
        fan = self.evaluation.winning_score().fan
        line = _("The hand wins now, for at least %(fan)s fan and %(chips)s chips.")
        return Text(line, fan=fan, chips=self.evaluation.winnings())

    def _declined_flower_win(self, option: EvaluatedOption) -> list[Text]:
        forecaster = self.evaluation.forecaster
        line = _("It gives up %(chips)s sure chips, to play on for a hand worth %(worth)s.")
        worth = round(self._expected_chips(option))
        reasons = [Text(line, chips=self.evaluation.winnings(), worth=worth)]
        if chance := forecaster.last_flower_chance():
            line = _(
                "The chance of drawing the eighth bonus tile is about %(chance)s, "
                "for %(chips)s chips."
            )
            reasons.insert(
                0, Text(line, chance=words.percent(chance), chips=forecaster.eight_flowers_chips())
            )
        return reasons

    def _trade_offs(self, option: EvaluatedOption) -> list[Text]:
        """Return what the option gives up or gains, apart from the shape of the hand."""
        sentences, kong_chips = [], OPPONENTS * self.view.rules.kong_chips
        if "win" in self.evaluation.options:
            chips = self.evaluation.winnings()
            line = _("It gives up %(chips)s sure chips, to play on for a hand worth %(worth)s.")
            sentences.append(Text(line, chips=chips, worth=round(self._expected_chips(option))))
            if option.action == PASS and self.view.last:
                sentences += describe_bar(self.view.rules, [self.view.last.tile])
        elif option is self.best and (attack := self._attacking_discard) and attack.discard:
            line = _(
                "Time to fold: going on with the %(tile)s gives away %(risk)s chips on average, "
                "for a hand worth %(worth)s."
            )
            risk, expected = f"{self._risk(attack):.1f}", f"{self._expected_chips(attack):.1f}"
            sentences.append(Text(line, tile=name(attack.discard), risk=risk, worth=expected))
        if self.view.rules.is_old_style and self.best in self.discards and option is self._faster:
            sentences.append(Text(_("It is the quickest way to a hand that reaches the minimum.")))
        if _is_kong(option):
            line = _("The kong collects %(chips)s chips at once, and draws a tile.")
            sentences.append(
                Text(line, chips=kong_chips) if kong_chips else Text(_("It draws a tile."))
            )
        return sentences

    def _hand(self, option: EvaluatedOption) -> list[Text]:
        progress = self._progress(option)
        if not (progress and option.forecast):
            if not self.view.wall:
                return [Text(_("The wall is empty, so only safety counts now."))]
            if not self.view.rules.min_fan:
                return [Text(_("No win is left in reach: play safe."))]
            line = _("No hand of %(least)s fan is left in reach, so only safety counts.")
            return [Text(line, least=self.view.rules.min_fan)]
        description = progress.describe(self.evaluation.unseen)
        verb = option.action.partition(" ")[0]
        if verb == PASS:
            line = _("After a pass the hand is %(shape)s.")
        elif verb == "kong":
            line = _("After the kong the hand is %(shape)s.")
        elif verb == "discard":
            line = _("Without the %(tile)s the hand is %(shape)s.")
        else:
            line = _("With this set, and then without the %(tile)s, the hand is %(shape)s.")
        sentence = Text(
            line, shape=description, tile=name(option.discard) if option.discard else ""
        )
        return [self._compared(sentence, option, progress), describe_chances(option.forecast)]

    def _compared(self, sentence: Text, option: EvaluatedOption, progress: HandProgress) -> Text:
        """Add a rival discard's count to the sentence, if only live tiles separate the two."""
        if option not in self.discards:
            return sentence
        ranked = sorted(self.discards, key=lambda other: -other.value)
        ready = [other for other in ranked if other.forecast and other.forecast.waits]
        for rival in [*ready, *ranked[: 1 + MAX_RIVALS]] if option is ranked[0] else ranked[:1]:
            theirs = self._progress(rival)
            if rival.discard and theirs and progress.differs_only_in_live_tiles(theirs):
                line = _("%(said)s Discarding the %(tile)s would leave %(live)s.")
                return Text(line, said=sentence, tile=name(rival.discard), live=theirs.live)
        return sentence

    @cached_property
    def _attacking_discard(self) -> EvaluatedOption | None:
        """Return the best discard for the hand alone, if the expert folds instead."""
        attack = max(self.discards, key=self._expected_chips, default=None)
        if not (attack and self.best in self.discards):
            return None
        folds = self._expected_chips(self.best) < 0.7 * self._expected_chips(attack)
        return attack if folds else None

    @cached_property
    def _faster(self) -> EvaluatedOption | None:
        """Return the best discard that leaves the hand nearer to ready than the expert's does."""
        if self.view.rules.is_old_style and not can_reach_minimum(
            self.view.setting, count(self.view.hand)
        ):
            return None
        lacking = lacking_beside(self.view, self.view.melds)

        def away(option: EvaluatedOption) -> int:
            assert option.forecast
            return lacking(count(option.forecast.hand))

        fastest = min(self.discards, key=lambda option: (away(option), -option.value))
        return fastest if away(fastest) < away(self.best) else None

    def _progress(self, option: EvaluatedOption) -> HandProgress | None:
        if option.action not in self._progress_by_action and option.forecast:
            self._progress_by_action[option.action] = HandProgress.of(
                option.forecast, self.evaluation.unseen
            )
        return self._progress_by_action.get(option.action)

    def _risk(self, option: EvaluatedOption) -> float:
        if not option.discard:
            return 0
        if _is_kong(option):
            return self.evaluation.deal_in_cost(option.discard, robbed=True)
        return self.evaluation.risk(option.discard)

    @staticmethod
    def _expected_chips(option: EvaluatedOption) -> float:
        return option.forecast.expected_chips if option.forecast else 0


def _is_kong(option: EvaluatedOption) -> bool:
    return option.action.startswith("kong")
