"""The coach on leading and following."""

from collections.abc import Callable
from functools import cached_property

from games.cards.deck import Card, without
from games.core.moves import Action
from games.shengji.coach.calibration import calibrated
from games.shengji.coach.facts import Estimate, Fact, Known
from games.shengji.coach.kept_cards import KeptCards
from games.shengji.coach.plays import CLEAR_DIFFERENCE, MAX_OPTIONS, BasePlayExplainer
from games.shengji.trumps import TRUMPS
from games.tractor.bots.expert.endgame import ROLLOUT_WEIGHT
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.bots.expert.weights import ScoredOption
from games.tractor.coach import trick_facts
from games.tractor.coach.facts import RolloutFact, TractorEstimate, TractorKnown
from games.tractor.coach.terms import Term, Terms
from games.tractor.view import TractorView


class PlayExplainer(BasePlayExplainer[TractorView, ScoredOption]):
    @cached_property
    def evaluator(self) -> PlayEvaluator:
        return PlayEvaluator(self.view)

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.evaluator)

    def shortlist(self) -> list[ScoredOption]:
        return self.evaluator.ranked()[:MAX_OPTIONS]

    def option(self, move: Action) -> ScoredOption:
        play = self.view.trump.in_order(move.split()[1:])
        listed = next((option for option in self.options if option.cards == play), None)
        return listed or self.evaluator.score_like(play, self.options[0])

    def unranked_option(self, move: Action) -> ScoredOption:
        return self.evaluator.score(self.view.trump.in_order(move.split()[1:]))

    def chance(self, play: tuple[Card, ...]) -> float:
        return calibrated(self.evaluator.chances(play).ours)

    def may_fail(self, play: tuple[Card, ...]) -> bool:
        return bool(self.evaluator.throw_risks(play))

    def can_draw_trumps(self) -> bool:
        count = self.evaluator.count
        return any(count.has(seat, TRUMPS, 1) for seat in count.opponents)

    def facts(self, option: ScoredOption) -> list[Fact]:
        result = trick_facts.expected_result(self.evaluator, option.cards)
        ruff = trick_facts.ruff(self.evaluator, option.cards, by_partner=True)
        return [result, *ruff, *self.draws(option.cards, self.evaluator.count.unseen)]

    def drawbacks(self, option: ScoredOption) -> list[Fact]:
        # A ruff takes nothing from a side that is behind in the trick anyway.
        if self.view.trick_after(option.cards).winner in self.evaluator.count.opponents:
            return []
        return trick_facts.ruff(self.evaluator, option.cards, by_partner=False)

    def cost(self, option: ScoredOption) -> Fact:
        cost = super().cost(option)
        # A score from rollouts also counts levels and the win, so its gap is not in card points.
        is_in_points = not option.rollouts or cost.claim is Estimate.AS_GOOD
        return cost if is_in_points else Fact(TractorEstimate.WEAKER)

    def advantage_in_score(self, better: ScoredOption, worse: ScoredOption) -> list[Fact]:
        ahead = self.terms.advantages(better.cards, worse.cards)
        played_out = self._played_out(better, worse)
        share = 1 - ROLLOUT_WEIGHT
        by_features = share * (sum(better.factors.values()) - sum(worse.factors.values()))
        by_rollouts = better.score - worse.score - by_features
        if played_out and by_rollouts >= share * max(ahead.values(), default=0):
            return played_out
        kept = KeptCards(self.view, self.evaluator.count.unseen, better.cards, worse.cards)
        explain: dict[Term, Callable[[KeptCards], list[Fact]]] = {
            Term.POINTS: self._points,
            Term.LEAD: self._lead,
            Term.DRAW: self.better_draw,
            Term.SETS: KeptCards.widest_set,
            Term.HIGH_CARDS: KeptCards.high_card,
            Term.TRUMPS: KeptCards.trumps,
            Term.VOID: KeptCards.void,
            Term.KITTY: self._kitty,
        }
        return next(filter(None, (explain[term](kept) for term in ahead)), played_out)

    def _played_out(self, better: ScoredOption, worse: ScoredOption) -> list[Fact]:
        """Return the figures of the rollouts, but only those that favour the better play."""
        ours, theirs = better.rollouts, worse.rollouts
        if not (ours and theirs) or ours.wins < theirs.wins:
            return []
        total, rival_total = round(ours.total), round(theirs.total)
        gain = (
            rival_total - total if self.view.is_with_dealer(self.view.me) else total - rival_total
        )
        wins_more = ours.wins > theirs.wins
        fact = RolloutFact(
            TractorEstimate.WINS_MORE if wins_more else TractorEstimate.BETTER_TOTAL,
            layouts=ours.layouts,
            wins=ours.wins,
            rival_wins=theirs.wins,
            total=total,
            rival_total=rival_total,
        )
        return [fact] if wins_more or gain > 0 else []

    def _points(self, kept: KeptCards) -> list[Fact]:
        is_likelier = self.chance(kept.better) >= self.chance(kept.worse) + CLEAR_DIFFERENCE
        if is_likelier or len(kept.better) > len(kept.worse):
            return self.better_trick(kept) or self.better_points(kept)
        return self.better_points(kept)

    def _lead(self, kept: KeptCards) -> list[Fact]:
        if self.ends_hand(kept.better):
            return self.better_trick(kept)
        better, worse = map(self.evaluator.chances, (kept.better, kept.worse))
        if better.mine >= worse.mine + CLEAR_DIFFERENCE:
            suits, left = self.view.trump.suits, without(self.view.hand, kept.better)
            winners = tuple(c for c in left if suits[c] != TRUMPS and not kept.above(c))
            return [
                Fact(TractorEstimate.LEAD_TO_CASH if winners else Estimate.NEXT_LEAD, winners[:1])
            ]
        if better.partners >= worse.partners + CLEAR_DIFFERENCE:
            return [Fact(TractorEstimate.PARTNER_LEADS)]
        return [fact for fact in kept.high_card() if fact.claim is Known.KEEPS_TOP]

    def _kitty(self, kept: KeptCards) -> list[Fact]:
        if self.ends_hand(kept.better):
            return self.better_trick(kept)
        claim = TractorKnown.KEEPS_FOR_KITTY if self.view.kitty else TractorEstimate.KEEPS_FOR_KITTY
        buried = round(self.evaluator.buried)
        return [Fact(claim, kept.saved_trumps[:1], buried=buried)] if kept.saved_trumps else []
