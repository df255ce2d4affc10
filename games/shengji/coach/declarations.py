"""The coach on declaring. It is asked at every card of the deal, so it counts only the hand."""

from abc import abstractmethod
from collections.abc import Mapping

from games.core.coaching import Verdict
from games.core.moves import Action
from games.shengji.bots import declaring
from games.shengji.bots.declaring import DeclaringOption, Motive
from games.shengji.coach.explanations import MIN_MARGIN_POINTS, Explainer, ViewT
from games.shengji.coach.facts import Estimate, Fact, Known
from games.shengji.declaring import Declaration
from games.shengji.trumps import NO_TRUMP, TRUMPS
from games.shengji.view import ShengjiView

MAX_OPTIONS = 4


def passing(view: ShengjiView) -> Fact:
    """Return what comes of not declaring."""
    if not view.possible_declarations:
        return Fact(Known.NO_SHOWING)
    if standing := view.declaration:
        return Fact(Known.LEAVES_TRUMP, suit=standing.suit)
    return Fact(Known.LEAVES_CHOICE)


class BaseDeclarationExplainer(Explainer[ViewT, DeclaringOption]):
    @abstractmethod
    def ranked(self) -> list[DeclaringOption]: ...

    @abstractmethod
    def motives(self, shown: Declaration | None) -> Mapping[Motive, float]:
        """Return the parts of the expert's score for showing those cards, or nothing."""

    def shortlist(self) -> list[DeclaringOption]:
        return self.ranked()[:MAX_OPTIONS]

    def assess(self, move: Action) -> Verdict | None:
        return super().assess(move) if self.view.possible_declarations else None

    def option(self, move: Action) -> DeclaringOption:
        verb, *cards = move.split()
        shown = Declaration(self.view.me, tuple(cards)) if verb == "declare" else None
        return next(option for option in self.ranked() if option.shown == shown)

    def action(self, option: DeclaringOption) -> Action | None:
        return option.action

    def versus(self, rival: DeclaringOption, reason: Fact) -> Fact:
        return reason

    def overview(self) -> list[Fact]:
        view, (best, *others) = self.view, self.options
        # While the coach would wait it shows no options, so its reason belongs here.
        if not best.action and others and (shown := others[0].shown):
            why = self.advantage(best, others[0])
            return [Fact(Estimate.HOLD_BACK, suit=shown.suit), self._length(shown.suit), *why]
        if standing := view.declaration:
            count = len(view.trump.of_suit(view.hand, TRUMPS))
            return [Fact(Known.STANDING_TRUMP, suit=standing.suit, count=count)]
        return [Fact(Known.HOW_TO_DECLARE, level=view.trump.level)]

    def facts(self, option: DeclaringOption) -> list[Fact]:
        view, standing = self.view, self.view.declaration
        if not option.shown:
            return [passing(view), *([self._length(standing.suit)] if standing else [])]
        suits = dict.fromkeys(shown.suit for shown in (option.shown, standing) if shown)
        return [*map(self._length, suits), *[Fact(Known.FIRST_HAND)] * (view.dealer is None)]

    def advantage(self, better: DeclaringOption, worse: DeclaringOption) -> list[Fact]:
        mine, theirs = self.motives(better.shown), self.motives(worse.shown)
        motive = max(Motive, key=lambda each: mine[each] - theirs[each])
        if mine[motive] - theirs[motive] < MIN_MARGIN_POINTS:
            return []
        return self.explain(motive, better.shown, worse.shown)

    def explain(
        self, motive: Motive, better: Declaration | None, worse: Declaration | None
    ) -> list[Fact]:
        match motive:
            case Motive.FURTHER_CARDS if better:
                return [Fact(Known.MORE_CARDS_SHOWN, count=len(better.cards))]
            case Motive.LENGTH if better:
                return [Fact(Estimate.BETTER_TRUMPS, suit=better.suit)]
            case Motive.LENGTH if worse:
                return [Fact(Estimate.LEAVE_TRUMPS, suit=worse.suit)]
            case Motive.DEALING:
                return [Fact(Estimate.WOULD_DEAL if better else Estimate.WOULD_NOT_DEAL)]
            case Motive.NO_TRUMP if self.view.dealer is None and worse and worse.suit == NO_TRUMP:
                return [Fact(Estimate.NO_TRUMP_DEALER)]
            case Motive.NO_TRUMP:
                return [Fact(Estimate.NO_TRUMP)]
            case Motive.WAITING:
                return [Fact(Estimate.WAIT)]
        return []

    def _length(self, suit: str) -> Fact:
        claim = Known.TOP_TRUMPS if suit == NO_TRUMP else Known.SUIT_LENGTH
        count, even = declaring.length(self.view, suit), declaring.fair_share(self.view, suit)
        return Fact(claim, suit=suit, count=count, even=even)
