"""The coach on leading and following."""

from functools import cached_property

from games.core.moves import Action
from games.friends.bots import sides
from games.friends.bots.expert.options import Factor, ScoredOption
from games.friends.bots.expert.playing import Cards, PlayEvaluator
from games.friends.coach import trick_facts
from games.friends.coach.facts import FriendsEstimate, FriendsKnown
from games.friends.coach.kept_cards import KEPT_CARDS
from games.friends.view import FriendsView
from games.shengji.coach.calibration import calibrated
from games.shengji.coach.explanations import MIN_MARGIN_POINTS
from games.shengji.coach.facts import Estimate, Fact
from games.shengji.coach.kept_cards import KeptCards
from games.shengji.coach.plays import MAX_OPTIONS, BasePlayExplainer
from games.shengji.trumps import TRUMPS


class PlayExplainer(BasePlayExplainer[FriendsView, ScoredOption]):
    @cached_property
    def evaluator(self) -> PlayEvaluator:
        return PlayEvaluator(self.view)

    def shortlist(self) -> list[ScoredOption]:
        return self.evaluator.ranked()[:MAX_OPTIONS]

    def option(self, move: Action) -> ScoredOption:
        return self.evaluator.score(self.view.trump.in_order(move.split()[1:]))

    def chance(self, play: Cards) -> float:
        return calibrated(self.evaluator.chances(play).ours)

    def may_fail(self, play: Cards) -> bool:
        return bool(self.evaluator.throw_risks(play))

    def can_draw_trumps(self) -> bool:
        view, count = self.view, self.evaluator.count
        holders = [seat for seat in count.others if (seat, TRUMPS) not in count.voids]
        is_dealers = view.is_with_dealer(view.me)
        if is_dealers or view.sides_are_known:
            holders = [seat for seat in holders if view.is_with_dealer(seat) != is_dealers]
        return bool(holders and count.outstanding(TRUMPS))

    def facts(self, option: ScoredOption) -> list[Fact]:
        return list(trick_facts.describe(self.evaluator, option.cards))

    def drawbacks(self, option: ScoredOption) -> list[Fact]:
        return trick_facts.ruff(self.evaluator, option.cards)

    def stakes(self, option: ScoredOption) -> list[Fact]:
        return trick_facts.joining(self.view, option.cards)

    def advantage_in_score(self, better: ScoredOption, worse: ScoredOption) -> list[Fact]:
        kept = KeptCards(self.view, self.evaluator.count.unseen, better.cards, worse.cards)
        explain = KEPT_CARDS | {
            Factor.TRICK: self.better_trick,
            Factor.POINTS: self._points,
            Factor.LEAD: self._lead,
            Factor.DRAW: self.better_draw,
            Factor.KITTY: self._kitty,
            Factor.SIDES: self._sides,
            Factor.CALLS: self._calls,
        }
        ahead = better.advantages(worse, MIN_MARGIN_POINTS)
        return next(filter(None, (explain[factor](kept) for factor in ahead)), [])

    def _points(self, kept: KeptCards) -> list[Fact]:
        return self.better_points(kept) or kept.high_card()

    def _lead(self, kept: KeptCards) -> list[Fact]:
        chance, rival = (self.evaluator.chances(play).mine for play in (kept.better, kept.worse))
        is_plain = self.view.trump.suits[kept.better[0]] != TRUMPS
        has_set = len(set(kept.better)) < len(kept.better)
        if not self.view.trick and chance > 0.5 and (is_plain or has_set):
            claim = FriendsEstimate.CASHES if is_plain else FriendsEstimate.CASHES_TRUMPS
            return [Fact(claim, kept.better)]
        if self.ends_hand(kept.better):
            return self.better_trick(kept)
        if chance > rival:
            return self.better_trick(kept) if self.plays_last else [Fact(Estimate.NEXT_LEAD)]
        return [Fact(FriendsEstimate.SAVES_WINNERS)]

    def _kitty(self, kept: KeptCards) -> list[Fact]:
        if self.ends_hand(kept.better) or self.ends_hand(kept.worse):
            return self.better_trick(kept)
        return kept.last_trick_trump()

    def _sides(self, kept: KeptCards) -> list[Fact]:
        better, worse = (
            [call.is_spent for call in sides.answered_by(self.view, play)]
            for play in (kept.better, kept.worse)
        )
        is_undecided = not self.view.is_with_dealer(self.view.me)
        to_join = [Fact(FriendsEstimate.WOULD_JOIN)] * self.evaluator.prefers_joining
        to_stay = [Fact(FriendsEstimate.WOULD_STAY)] * (is_undecided and not to_join)
        if False in better and False not in worse:
            return [*trick_facts.joining(self.view, kept.better), *to_join]
        if worse and not better:
            return (
                [Fact(FriendsKnown.STAYS_OUT), *to_stay]
                if False in worse
                else [Fact(FriendsKnown.SAVES_CALL)]
            )
        called = self.evaluator.called
        early = tuple(card for card in kept.better if card in called and card not in kept.worse)
        if early and not better:
            return [Fact(FriendsKnown.PLAYS_EARLY_COPY, early), *to_stay]
        saved = tuple(card for card in kept.saved if card in called)
        return [Fact(FriendsKnown.KEEPS_CALLED, saved), *to_join] if saved and not better else []

    def _calls(self, kept: KeptCards) -> list[Fact]:
        better, worse = (self.evaluator.chances(p).new_friend for p in (kept.better, kept.worse))
        if better > worse:
            return [Fact(FriendsEstimate.SEEKS_FRIEND, suit=self.view.trump.suits[kept.better[0]])]
        return [Fact(FriendsEstimate.AVOIDS_CALL)] * (better < worse)
