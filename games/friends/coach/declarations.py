"""The coach on declaring."""

from games.core.coaching import Verdict
from games.core.moves import Action
from games.core.text import Text
from games.friends.bots.expert import declaring
from games.friends.bots.expert.declaring import Motive
from games.friends.coach.explanations import MIN_MARGIN_POINTS, Explainer
from games.friends.coach.facts import Estimate, Fact, Known
from games.shengji.bots.declaring import DeclaringOption, length
from games.shengji.coach import declarations
from games.shengji.declaring import Declaration
from games.shengji.trumps import NO_TRUMP


class DeclarationExplainer(Explainer[DeclaringOption]):
    def shortlist(self) -> list[DeclaringOption]:
        return declaring.ranked(self.view)[: declarations.MAX_OPTIONS]

    def assess(self, move: Action) -> Verdict | None:
        return super().assess(move) if self.view.possible_declarations else None

    def option(self, move: Action) -> DeclaringOption:
        verb, *cards = move.split()
        shown = Declaration(self.view.me, tuple(cards)) if verb == "declare" else None
        return next(option for option in declaring.ranked(self.view) if option.shown == shown)

    def action(self, option: DeclaringOption) -> Action | None:
        return option.action

    def name(self, option: DeclaringOption) -> Text:
        return declarations.describe(self.view, option)

    def versus(self, rival: DeclaringOption, reason: Text) -> Text:
        return reason

    def facts(self, option: DeclaringOption) -> list[Fact]:
        view = self.view
        if not view.possible_declarations:
            return [Fact(Known.NO_SHOWING)]
        if not (shown := option.shown or view.declaration):
            return [Fact(Known.LEAVES_CHOICE)]
        claim = Known.TOP_TRUMPS if shown.suit == NO_TRUMP else Known.SUIT_LENGTH
        facts = [Fact(claim, suit=shown.suit, count=length(view, shown.suit))]
        if not option.shown:
            return [Fact(Known.LEAVES_TRUMP, suit=shown.suit), *facts]
        return facts + [Fact(Known.FIRST_HAND)] * (view.dealer is None)

    def advantage(self, better: DeclaringOption, worse: DeclaringOption) -> list[Fact]:
        mine, theirs = (declaring.motives(self.view, each.shown) for each in (better, worse))
        motive = max(Motive, key=lambda each: mine[each] - theirs[each])
        if mine[motive] - theirs[motive] < MIN_MARGIN_POINTS:
            return []
        if motive is Motive.FURTHER_CARDS and better.shown:
            return [Fact(Known.MORE_CARDS_SHOWN, count=len(better.shown.cards))]
        if better.shown:
            own = {Motive.LENGTH: Estimate.BETTER_TRUMPS, Motive.DEALING: Estimate.WOULD_DEAL}
        else:
            own = {Motive.LENGTH: Estimate.LEAVE_TRUMPS, Motive.DEALING: Estimate.WOULD_NOT_DEAL}
        claims = own | {Motive.NO_TRUMP: Estimate.NO_TRUMP, Motive.WAITING: Estimate.WAIT}
        return [Fact(claims[motive])] if motive in claims else []
