"""The expert's leads and follows, scored by what each wins now and what it leaves in the hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import prod, sqrt

from games.cards.deck import Card
from games.core.moves import Seat
from games.shengji import leading, scoring, units
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS, points
from games.shengji.units import Unit
from games.tractor.bots.expert import endgame
from games.tractor.bots.expert.counting import CardCount, TrickChances
from games.tractor.bots.expert.hand_analysis import HandAnalysis
from games.tractor.bots.expert.weights import (
    WEIGHTS,
    Factor,
    Features,
    ScoredOption,
    best_first,
    score_option,
)
from games.tractor.rules import KITTY_SIZE, SEATING
from games.tractor.view import TractorView

BURIED_SHARE = 0.6
"""An unseen kitty is taken to hold this part of its fair share of the unseen points."""


class PlayEvaluator:
    """The scores of the plays for one decision."""

    kind = "play"

    def __init__(self, view: TractorView) -> None:
        self.view, self.trump, self.count = view, view.trump, CardCount(view)
        self.analysis = HandAnalysis(self.count)
        unseen = self.count.unseen
        self.unseen_points = points(unseen) / max(1, len(unseen))
        """This is the mean number of points on an unseen card."""
        self.buried = (
            points(view.kitty) if view.kitty else BURIED_SHARE * KITTY_SIZE * self.unseen_points
        )
        self.chances = cache(self._trick_chances)
        self._lead_units = view.trick and units.split(view.trick.lead, self.trump)

    def ranked(self) -> list[ScoredOption]:
        """Return the options, the best first. Near the end, only the rolled-out ones are kept."""
        plays = self.analysis.candidate_plays()
        if len(plays) > 1 and len(self.view.hand) <= endgame.MAX_HAND_SIZE:
            shortlist = best_first(map(self.score, plays))[: endgame.MAX_OPTIONS]
            return best_first(endgame.rescore(self.count, shortlist))
        return best_first(
            map(self.score, plays if self.view.trick else self._without_throw_parts(plays))
        )

    def ranked_without_rollouts(self) -> list[ScoredOption]:
        """Return every candidate, the best first, scored by its features alone."""
        return best_first(map(self.score, self.analysis.candidate_plays()))

    def _without_throw_parts(self, leads: list[tuple[Card, ...]]) -> list[tuple[Card, ...]]:
        """Drop the parts of a plain throw, since leading them apart gives more chances to ruff."""
        plain = (lead for lead in leads if self.trump.suits[lead[0]] != TRUMPS)
        throws = [lead for lead in plain if len(self.shape(lead)) > 1]
        thrown = {card for throw in throws for card in throw}
        return [lead for lead in leads if lead in throws or not thrown.issuperset(lead)]

    def score_like(self, play: tuple[Card, ...], best: ScoredOption) -> ScoredOption:
        """Score any legal play in the same way as `best` was, so that the two compare."""
        option = self.score(play)
        return endgame.rescore(self.count, [option])[0] if best.rollouts else option

    def score(self, play: tuple[Card, ...]) -> ScoredOption:
        option = score_option(play, self.features(play), WEIGHTS[self.kind], len(self.view.hand))
        if not (throw_risks := self.throw_risks(play)):
            return option
        stands = prod(throw_risks.values())
        forced = min(throw_risks, key=lambda unit: leading.forcing_order(unit, self.trump))
        return replace(
            option, score=stands * option.score + (1 - stands) * self.score(forced).score
        )

    def throw_risks(self, play: tuple[Card, ...]) -> dict[Unit, float]:
        """Return the units that may make a throw fail, each with its chance of standing."""
        if self.view.trick or len(play) == 1 or len(shape := self.shape(play)) == 1:
            return {}
        return {unit: self.count.unbeaten(unit) for unit in shape if self.count.rivals(unit)}

    def shape(self, play: tuple[Card, ...]) -> list[Unit]:
        """Return the units of the trick's lead, which is this play if the seat leads."""
        return self._lead_units or ([play] if len(play) == 1 else units.split(play, self.trump))

    def _trick_chances(self, play: tuple[Card, ...]) -> TrickChances:
        return self.count.chances(self.view.trick_after(play), self.shape(play))

    def features(self, play: tuple[Card, ...]) -> Features:
        trick, shape = self.view.trick_after(play), self.shape(play)
        chances = self.chances(play)
        features = self.analysis.features(play, self.buried)
        features[Factor.POINTS] = self._point_features(trick, chances)
        if len(play) == len(self.view.hand):
            times = scoring.unit_multiplier(len(shape[0]), self.view.rules)
            features[Factor.KITTY] = {"last_trick": self.buried * times * chances.ours}
        else:
            features[Factor.LEAD] = self._lead_features(play, chances)
        if self.view.trick:
            return features
        if self.trump.suits[play[0]] == TRUMPS:
            return features | {Factor.DRAW: self._draw_features(play, chances)}
        return features | {Factor.RUFF: self._ruff_features(play, chances)}

    def _point_features(self, trick: Trick, chances: TrickChances) -> dict[str, float]:
        ours, own = chances.ours, points(trick.plays[-1].cards)
        added = {
            seat: self.points_added(seat, trick.lead) for seat in self.count.still_to_play(trick)
        }
        partner = added.pop(self.count.partner, 0)
        theirs, is_last = sum(added.values()), not added
        return {
            "trick": ours,
            "table": (trick.points - own) * ours,
            "own": own * ours,
            "own_last": own * ours * is_last,
            "partners": partner * ours,
            "partners_sure": partner * ours**3,
            "theirs": theirs * ours,
            "ahead": (trick.winner not in self.count.opponents) * (not is_last) * (1 - ours),
            "cards": len(trick.lead) * ours,
        }

    def points_added(self, seat: Seat, lead: Sequence[Card]) -> float:
        """Return the points that the seat could add to a trick with that lead."""
        suit, size = self.trump.suits[lead[0]], len(lead)
        in_suit = points(self.count.outstanding(suit)) * self.count.share(seat, suit)
        elsewhere = self.count.void(seat, suit) * self.unseen_points * self.view.held[seat]
        cap = 10 * size
        return cap * (in_suit + elsewhere) / (cap + in_suit + elsewhere)

    def _lead_features(self, play: tuple[Card, ...], chances: TrickChances) -> dict[str, float]:
        count, partner = self.count, self.count.partner
        kept, unruffed = self.analysis.kept(play), self.analysis.unruffed
        feeds = max(count.void(partner, s) * live * bool(kept[s]) for s, live in unruffed.items())
        return {
            "mine": chances.mine,
            "winners": chances.mine * sqrt(self.analysis.cashable_winners(play)),
            "feeds": chances.mine * feeds * count.has(partner, TRUMPS, 1),
            "to_dealer": chances.partners * (partner == self.view.dealer),
            "unled": chances.partners * all(t.plays[0].seat != partner for t in self.view.tricks),
        }

    def _draw_features(self, play: tuple[Card, ...], chances: TrickChances) -> dict[str, float]:
        count, partner = self.count, self.count.partner
        out = len(count.outstanding(TRUMPS))
        shares = [count.share(seat, TRUMPS) for seat in count.opponents]
        theirs = out * sum(shares) / len(shares)
        drawn = min(len(play), theirs)
        return {
            "lead": 1,
            "drawn": drawn,
            "surplus": drawn * (len(self.analysis.suits[TRUMPS]) - theirs) / 4,
            "partners": min(len(play), out * count.share(partner, TRUMPS)),
            "ruffers": drawn * sum(1 - live for live in self.analysis.unruffed.values()),
            "as_dealers": drawn * (SEATING.team(self.view.me) == self.view.dealers),
            "won": drawn * chances.mine,
            "pairs": len(play) - len(set(play)),
        }

    def _ruff_features(self, play: tuple[Card, ...], chances: TrickChances) -> dict[str, float]:
        suit, (right, left) = self.trump.suits[play[0]], self.count.opponents
        return {
            "partner_ruffs": chances.partner_ruffs,
            "they_ruff": chances.they_ruff,
            "last_is_void": self.count.void(left, suit),
            "next_is_void": self.count.void(right, suit),
            "cards": len(play),
            "pairs": len(play) - len(set(play)),
            "open_points": points(self.count.outstanding(suit)) / 10 * (1 - chances.mine),
        }
