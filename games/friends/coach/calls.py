"""The coach on calling friends. Only the dealer is asked, so it may count the buried copies."""

from functools import cached_property

from games.core.moves import Action
from games.core.text import Text
from games.friends.bots.calling import Caller, Flaw, RatedCall
from games.friends.calls import Call
from games.friends.coach.explanations import MIN_MARGIN_POINTS, Explainer
from games.friends.coach.facts import Estimate, Fact, Known
from games.friends.coach.labels import call_of

MAX_OPTIONS = 3


class CallExplainer(Explainer[RatedCall]):
    @cached_property
    def caller(self) -> Caller:
        return Caller(self.view, self.view.hand, self.view.kitty)

    def shortlist(self) -> list[RatedCall]:
        return self.caller.ranked(self.view.calls)[:MAX_OPTIONS]

    def option(self, move: Action) -> RatedCall:
        return self.caller.rate(call_of(move), self.view.calls)

    def action(self, option: RatedCall) -> Action:
        return option.call.action

    def name(self, option: RatedCall) -> Text:
        return option.call.name

    def facts(self, option: RatedCall) -> list[Fact]:
        call, held = option.call, self.view.hand.count(option.call.card)
        outside = self.caller.outside(call.card)
        facts = [Fact(Known.COPIES, (call.card,), count=held, unseen=outside, call=call)]
        if not outside or call.nth > held + outside:
            return [*facts, Fact(Known.UNANSWERABLE, call=call)]
        if 0 < held < call.nth:
            facts.append(Fact(Known.PAST_OWN, count=held, call=call))
        return [*facts, self._entry(call)]

    def advantage(self, better: RatedCall, worse: RatedCall) -> list[Fact]:
        margins = {flaw: worse.costs[flaw] - better.costs[flaw] for flaw in Flaw}
        flaw = max(Flaw, key=margins.__getitem__)
        return [self._lack_of(flaw, better.call)] if margins[flaw] >= MIN_MARGIN_POINTS else []

    def _lack_of(self, flaw: Flaw, call: Call) -> Fact:
        """Return the fact that this call is freer of the flaw than its rival is."""
        card, held = call.card, self.view.hand.count(call.card)
        own = Known.PAST_OWN if held else Known.NOT_HELD
        height = Known.HIGHER_CALL if self.caller.steps_down(card) else Known.TOP_CALL
        return {
            Flaw.UNANSWERABLE: Fact(Known.ANSWERABLE, call=call),
            Flaw.OWN_COPY: Fact(own, (card,), count=held, call=call),
            Flaw.LOW_CARD: Fact(height, (card,), call=call),
            Flaw.NO_ENTRY: self._entry(call),
            Flaw.LATE_COPY: Fact(Estimate.SOONER),
            Flaw.SAME_CARD: Fact(Estimate.SPREADS_CALLS),
            Flaw.FEW_COPIES: Fact(Known.MORE_COPIES, count=self.caller.outside(card), call=call),
            Flaw.LONG_SUIT: Fact(Estimate.SHORTER_SUIT),
        }[flaw]

    def _entry(self, call: Call) -> Fact:
        entries = tuple(self.caller.entries(call.card)[-1:])
        return Fact(Known.ENTRY if entries else Known.NO_ENTRY, entries, call=call)
