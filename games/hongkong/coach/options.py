"""The reasons for each option, the chief one first, and the badges that tell options apart."""

from functools import cached_property

from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.weighing import Evaluation, Weighed
from games.hongkong.coach import danger
from games.hongkong.coach.shape import Shape, worth
from games.hongkong.rules import shanten
from games.mahjong.claims import PASS
from games.mahjong.coaching import Ranking
from games.mahjong.seating import OPPONENTS
from games.mahjong.tiles import name

CLOSE, CLOSE_SHARE = 0.3, 0.06
"""Options differ only by more than these chips, and this share of the best one's value."""
MOST_REASONS = 3
RIVALS = 3

_FASTEST, _SAFEST, _FOLD = Text(_("Fastest")), Text(_("Safest")), Text(_("Fold"))


class Teller:
    """Puts one decision of the expert's into words."""

    def __init__(self, expert: Evaluation) -> None:
        self.expert, self.view, self.best = expert, expert.view, expert.best
        self.discards = [o for o in expert.weighed.values() if o.action.startswith("discard")]
        self._shapes: dict[Action, Shape | None] = {}

    @cached_property
    def ranking(self) -> Ranking:
        values = {action: option.value for action, option in self.expert.weighed.items()}
        close = max(CLOSE, CLOSE_SHARE * self.best.value)
        return Ranking(self.view, values, self.explain, close)

    def badges(self) -> list[tuple[Action, Text]]:
        if self.best not in self.discards:
            return []
        badges = [(self.best.action, _FOLD)] if self._pushed else []
        if faster := self._faster:
            badges.append((faster.action, _FASTEST))
        safest = min(self.discards, key=self._risk)
        if self._risk(self.best) - self._risk(safest) > self.ranking.close:
            badges.append((safest.action, _SAFEST))
        return badges

    def explain(self, action: Action) -> list[Text]:
        option = self.expert.weighed[action]
        if action == "win":
            return [self._win()]
        gains = [*self._trade(option), *self._hand(option)]
        risk = option.thrown and danger.of_tile(self.expert, option.thrown)
        if not risk:
            return gains[:MOST_REASONS]
        extra_risk = self._risk(option) - self._risk(self.best)
        if extra_risk > 0 and extra_risk >= (self.best.value - option.value) / 2:
            return [risk, *gains][:MOST_REASONS]
        return [*gains[: MOST_REASONS - 1], risk]

    def _win(self) -> Text:
        fan = self.expert.winning_score().fan
        line = _("The hand wins now, for at least %(fan)s fan and %(chips)s chips.")
        return Text(line, fan=fan, chips=self.expert.forecast.paid(fan))

    def _trade(self, option: Weighed) -> list[Text]:
        """What it gives up or gains beside its shape."""
        said, kong_chips = [], OPPONENTS * self.view.rules.kong_chips
        if "win" in self.expert.weighed:
            chips = self.expert.forecast.paid(self.expert.winning_score().fan)
            line = _("It gives up %(chips)s sure chips, to play on for a hand worth %(worth)s.")
            said.append(Text(line, chips=chips, worth=round(self._worth(option))))
        elif option is self.best and (pushed := self._pushed) and pushed.thrown:
            line = _(
                "Time to fold: going on with the %(tile)s gives away %(risk)s chips on average, "
                "for a hand worth %(worth)s."
            )
            risk, hoped = f"{self._risk(pushed):.1f}", f"{self._worth(pushed):.1f}"
            said.append(Text(line, tile=name(pushed.thrown), risk=risk, worth=hoped))
        if option.action.startswith("kong"):
            line = _("The kong collects %(chips)s chips at once, and draws a tile.")
            said.append(Text(line, chips=kong_chips) if kong_chips else Text(_("It draws a tile.")))
        return said

    def _hand(self, option: Weighed) -> list[Text]:
        shape = self._shape(option)
        if not (shape and option.outlook):
            if not self.view.wall:
                return [Text(_("The wall is empty, so only safety counts now."))]
            line = _("No hand of %(least)s fan is left in reach, so only safety counts.")
            return [Text(line, least=self.view.rules.min_fan)]
        told, verb = shape.told(self.expert.unseen), option.action.partition(" ")[0]
        if verb == PASS:
            line = _("After a pass the hand is %(shape)s.")
        elif verb == "kong":
            line = _("After the kong the hand is %(shape)s.")
        elif verb == "discard":
            line = _("Without the %(tile)s the hand is %(shape)s.")
        else:
            line = _("With this set, and then without the %(tile)s, the hand is %(shape)s.")
        said = Text(line, shape=told, tile=name(option.thrown) if option.thrown else "")
        return [self._compared(said, option, shape), worth(option.outlook)]

    def _compared(self, said: Text, option: Weighed, shape: Shape) -> Text:
        """With the count of the nearest rival, when live tiles are what parts them."""
        if option not in self.discards:
            return said
        ranked = sorted(self.discards, key=lambda other: -other.value)
        ready = [other for other in ranked if other.outlook and other.outlook.waits]
        for rival in [*ready, *ranked[: 1 + RIVALS]] if option is ranked[0] else ranked[:1]:
            theirs = self._shape(rival)
            if rival.thrown and theirs and shape.differs_only_in_width(theirs):
                line = _("%(said)s Discarding the %(tile)s would leave %(live)s.")
                return Text(line, said=said, tile=name(rival.thrown), live=theirs.live)
        return said

    @cached_property
    def _pushed(self) -> Weighed | None:
        """The best discard for the hand alone, if the best of all gives up much of that."""
        pushed = max(self.discards, key=self._worth, default=None)
        if pushed and self.best in self.discards:
            return pushed if self._worth(self.best) < 0.7 * self._worth(pushed) else None
        return None

    @cached_property
    def _faster(self) -> Weighed | None:
        """The best of the discards that leave the hand nearer to any ready hand."""

        def away(option: Weighed) -> int:
            assert option.outlook
            return shanten(self.view.rules, option.outlook.hand, self.view.melds)

        fastest = min(self.discards, key=lambda option: (away(option), -option.value))
        return fastest if away(fastest) < away(self.best) else None

    def _shape(self, option: Weighed) -> Shape | None:
        if option.action not in self._shapes and option.outlook:
            self._shapes[option.action] = Shape.of(option.outlook, self.expert.unseen)
        return self._shapes.get(option.action)

    def _risk(self, option: Weighed) -> float:
        return self.expert.risk(option.thrown) if option.thrown else 0

    @staticmethod
    def _worth(option: Weighed) -> float:
        return option.outlook.worth if option.outlook else 0
