"""The coach on leading and following."""

from functools import cached_property

from games.core.moves import Action
from games.core.text import Text
from games.friends.bots import sides
from games.friends.bots.expert.options import Factor, ScoredOption
from games.friends.bots.expert.playing import Cards, PlayEvaluator
from games.friends.coach import trick_facts
from games.friends.coach.explanations import MIN_MARGIN_POINTS, Explainer
from games.friends.coach.facts import Estimate, Fact, Known
from games.friends.coach.kept_cards import KeptCards
from games.shengji import words
from games.shengji.coach.labels import percent, play_badges
from games.shengji.state import action
from games.shengji.trumps import TRUMPS, points

MAX_OPTIONS = 4


class PlayExplainer(Explainer[ScoredOption]):
    @cached_property
    def evaluator(self) -> PlayEvaluator:
        return PlayEvaluator(self.view)

    def shortlist(self) -> list[ScoredOption]:
        return self.evaluator.ranked()[:MAX_OPTIONS]

    def option(self, move: Action) -> ScoredOption:
        return self.evaluator.score(self.view.trump.in_order(move.split()[1:]))

    def action(self, option: ScoredOption) -> Action:
        return action("play", option.cards)

    def name(self, option: ScoredOption) -> Text:
        return words.named(option.cards)

    def pieces(self, option: ScoredOption) -> Cards:
        return option.cards

    def badges(self, option: ScoredOption) -> tuple[Text, ...]:
        return play_badges(self.view, option.cards)

    def facts(self, option: ScoredOption) -> list[Fact]:
        return list(trick_facts.describe(self.evaluator, option.cards))

    def advantage(self, better: ScoredOption, worse: ScoredOption) -> list[Fact]:
        if self.evaluator.throw_risks(worse.cards):
            return [Fact(Known.CANNOT_FAIL)]
        kept = KeptCards(self.evaluator.hand, better.cards, worse.cards)
        own = {
            Factor.TRICK: self._trick,
            Factor.POINTS: self._points,
            Factor.LEAD: self._lead,
            Factor.DRAW: self._draw,
            Factor.KITTY: self._kitty,
            Factor.SIDES: self._sides,
            Factor.CALLS: self._calls,
        }
        for factor in better.advantages(worse, MIN_MARGIN_POINTS):
            if facts := own[factor](kept) if factor in own else kept.explain(factor):
                return facts
        return []

    def _trick(self, kept: KeptCards) -> list[Fact]:
        view, trick = self.view, self.view.trick_after(kept.better)
        chance, rival = (self.evaluator.chances(play).ours for play in (kept.better, kept.worse))
        if not self.evaluator.count.still_to_play(trick):
            wins = trick.winner == view.me != view.trick_after(kept.worse).winner
            return [Fact(Known.TAKES, kept.better, points=trick.points)] if wins else []
        if chance > 0.5 and len(kept.better) > len(kept.worse) and chance < rival + 0.15:
            return [Fact(Estimate.LONGER_LEAD)]
        if chance > rival and percent(chance) != percent(rival):
            return [Fact(Estimate.BETTER_CHANCE, chance=chance, rival=rival)]
        return [Fact(Estimate.SHORTER_LEAD)] * (rival < 0.5 and len(kept.better) < len(kept.worse))

    def _points(self, kept: KeptCards) -> list[Fact]:
        given, chance = points(kept.better), self.evaluator.chances(kept.better).ours
        if given > points(kept.worse):
            claim = Estimate.GIVES_POINTS if chance > 0.65 else Estimate.SHEDS_POINTS
            return [Fact(claim, points=given)]
        if given == points(kept.worse):
            return self._trick(kept) or kept.explain(Factor.HIGH_CARDS)
        saved = tuple(card for card in kept.saved if points([card]))
        return [Fact(Known.KEEPS_POINTS, saved, points=points(saved))]

    def _lead(self, kept: KeptCards) -> list[Fact]:
        chance, rival = (self.evaluator.chances(play).mine for play in (kept.better, kept.worse))
        is_plain = self.view.trump.suits[kept.better[0]] != TRUMPS
        if not self.view.trick and chance > 0.5 and (is_plain or len(kept.better) > 1):
            return [Fact(Estimate.CASHES, kept.better)]
        if chance > rival:
            return [Fact(Estimate.NEXT_LEAD)]
        return [Fact(Estimate.SAVES_WINNERS)]

    def _draw(self, kept: KeptCards) -> list[Fact]:
        held, unseen = kept.hand.suits[TRUMPS], self.evaluator.count.outstanding(TRUMPS)
        return [Fact(Known.DRAWS, count=len(held), unseen=len(unseen))]

    def _kitty(self, kept: KeptCards) -> list[Fact]:
        if len(self.view.hand) in (len(kept.better), len(kept.worse)):
            return self._trick(kept)
        return [Fact(Known.KEEPS_FOR_LAST, kept.saved_trumps[:1])] if kept.saved_trumps else []

    def _sides(self, kept: KeptCards) -> list[Fact]:
        better, worse = (
            [call.is_spent for call in sides.answered_by(self.view, play)]
            for play in (kept.better, kept.worse)
        )
        is_undecided = not self.view.is_with_dealer(self.view.me)
        to_join = [Fact(Estimate.WOULD_JOIN)] * self.evaluator.prefers_joining
        to_stay = [Fact(Estimate.WOULD_STAY)] * (is_undecided and not to_join)
        if False in better and False not in worse:
            return [Fact(Known.JOINS), *to_join]
        if worse and not better:
            return [Fact(Known.STAYS_OUT), *to_stay] if False in worse else [Fact(Known.SAVES_CALL)]
        called = self.evaluator.called
        early = tuple(card for card in kept.better if card in called and card not in kept.worse)
        if early and not better:
            return [Fact(Known.PLAYS_EARLY_COPY, early), *to_stay]
        saved = tuple(card for card in kept.saved if card in called)
        return [Fact(Known.KEEPS_CALLED, saved), *to_join] if saved and not better else []

    def _calls(self, kept: KeptCards) -> list[Fact]:
        better, worse = (self.evaluator.chances(p).new_friend for p in (kept.better, kept.worse))
        if better > worse:
            return [Fact(Estimate.SEEKS_FRIEND, suit=self.view.trump.suits[kept.better[0]])]
        return [Fact(Estimate.AVOIDS_CALL)] * (better < worse)
