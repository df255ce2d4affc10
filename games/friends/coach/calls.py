"""The coach on calling friends. Only the dealer is asked, so it may count the buried copies."""

from functools import cached_property

from games.core.moves import Action
from games.friends.bots.calling import Caller, Flaw, RatedCall
from games.friends.calls import Call
from games.friends.coach.facts import CallFact, FriendsEstimate, FriendsKnown
from games.friends.coach.labels import call_of
from games.friends.view import FriendsView
from games.shengji.coach.explanations import MIN_MARGIN_POINTS, Explainer
from games.shengji.coach.facts import Fact, Quote

MAX_OPTIONS = 3


class CallExplainer(Explainer[FriendsView, RatedCall]):
    quote = Quote.INSTEAD

    @cached_property
    def caller(self) -> Caller:
        return Caller(self.view, self.view.hand, self.view.kitty)

    def shortlist(self) -> list[RatedCall]:
        return self.caller.ranked(self.view.calls)[:MAX_OPTIONS]

    def option(self, move: Action) -> RatedCall:
        return self.caller.rate(call_of(move), self.view.calls)

    def action(self, option: RatedCall) -> Action:
        return option.call.action

    def facts(self, option: RatedCall) -> list[Fact]:
        call, held = option.call, self.view.hand.count(option.call.card)
        outside = self.caller.outside(call.card)
        facts: list[Fact] = [
            CallFact(FriendsKnown.COPIES, (call.card,), count=held, unseen=outside, call=call)
        ]
        if not outside or call.nth > held + outside:
            return [*facts, CallFact(FriendsKnown.UNANSWERABLE, call=call)]
        if 0 < held < call.nth:
            facts.append(CallFact(FriendsKnown.PAST_OWN, count=held, call=call))
        return [*facts, self._entry(call)]

    def advantage(self, better: RatedCall, worse: RatedCall) -> list[Fact]:
        margins = {flaw: worse.costs[flaw] - better.costs[flaw] for flaw in Flaw}
        flaw = max(Flaw, key=margins.__getitem__)
        return [self._lack_of(flaw, better.call)] if margins[flaw] >= MIN_MARGIN_POINTS else []

    def _lack_of(self, flaw: Flaw, call: Call) -> Fact:
        """Return the fact that this call is freer of the flaw than its rival is."""
        card, held = call.card, self.view.hand.count(call.card)
        own = FriendsKnown.PAST_OWN if held else FriendsKnown.NOT_HELD
        height = FriendsKnown.HIGHER_CALL if self.caller.steps_down(card) else FriendsKnown.TOP_CALL
        return {
            Flaw.UNANSWERABLE: CallFact(FriendsKnown.ANSWERABLE, call=call),
            Flaw.OWN_COPY: CallFact(own, (card,), count=held, call=call),
            Flaw.LOW_CARD: CallFact(height, (card,), call=call),
            Flaw.NO_ENTRY: self._entry(call),
            Flaw.LATE_COPY: Fact(FriendsEstimate.SOONER),
            Flaw.SAME_CARD: Fact(FriendsEstimate.SPREADS_CALLS),
            Flaw.FEW_COPIES: CallFact(
                FriendsKnown.MORE_COPIES, (card,), count=self.caller.outside(card), call=call
            ),
            Flaw.LONG_SUIT: Fact(FriendsEstimate.SHORTER_SUIT, suit=self.view.trump.suits[card]),
        }[flaw]

    def _entry(self, call: Call) -> Fact:
        entries = tuple(self.caller.entries(call.card)[-1:])
        return CallFact(
            FriendsKnown.ENTRY if entries else FriendsKnown.NO_ENTRY, entries, call=call
        )
