"""The expert's leads and follows: what each should win in this trick, and what it leaves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import prod, sqrt

from games.cards.deck import Card
from games.shengji import scoring, units
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS, points
from games.shengji.units import Unit
from games.teams import after, partner, team
from games.tractor.bots import endgame
from games.tractor.bots.candidates import candidates
from games.tractor.bots.counting import Count, Outlook
from games.tractor.bots.holding import Holding
from games.tractor.bots.weights import WEIGHTS, Factor, Measures, Weighed, best_first, weigh
from games.tractor.rules import KITTY_SIZE
from games.tractor.view import TractorView

BURIED_SHARE = 0.6
"""How much of their fair share of the unseen points the buried cards are taken to hold."""


class Expert:
    """One decision."""

    kind = "play"

    def __init__(self, view: TractorView) -> None:
        self.view, self.trump, self.count = view, view.trump, Count(view)
        self.holding = Holding(self.count)
        unseen = self.count.unseen
        self.unseen_points = points(unseen) / max(1, len(unseen))
        """For each card."""
        self.buried = (
            points(view.kitty) if view.kitty else BURIED_SHARE * KITTY_SIZE * self.unseen_points
        )
        self.outlook = cache(self._outlook)
        self._led = view.trick and units.split(view.trick.lead, self.trump)

    def ranked(self) -> list[Weighed]:
        """The options, the best first. Near the end, only those that were played out."""
        plays = candidates(self.holding)
        if len(plays) > 1 and len(self.view.hand) <= endgame.FROM_CARDS:
            shortlist = best_first(map(self.weigh, plays))[: endgame.SHORTLIST]
            return best_first(endgame.sample(self.count, shortlist))
        return best_first(map(self.weigh, plays if self.view.trick else self._whole(plays)))

    def _whole(self, leads: list[tuple[Card, ...]]) -> list[tuple[Card, ...]]:
        """Without the parts of a plain throw: one by one, they give more chances to ruff."""
        plain = (lead for lead in leads if self.trump.suits[lead[0]] != TRUMPS)
        throws = [lead for lead in plain if len(self.shape(lead)) > 1]
        thrown = {card for throw in throws for card in throw}
        return [lead for lead in leads if lead in throws or not thrown.issuperset(lead)]

    def beside(self, play: tuple[Card, ...], best: Weighed) -> Weighed:
        """Any legal play, weighed as that option was."""
        weighed = self.weigh(play)
        return endgame.sample(self.count, [weighed])[0] if best.sampled else weighed

    def weigh(self, play: tuple[Card, ...]) -> Weighed:
        weighed = weigh(play, self.measures(play), WEIGHTS[self.kind], len(self.view.hand))
        if not (risks := self.risks(play)):
            return weighed
        stands = prod(risks.values())
        forced = min(risks, key=lambda unit: (len(unit), self.trump.steps[unit[0]]))
        return replace(
            weighed, score=stands * weighed.score + (1 - stands) * self.weigh(forced).score
        )

    def risks(self, play: tuple[Card, ...]) -> dict[Unit, float]:
        """The units that may make a throw fail, each with its chance of standing."""
        if self.view.trick or len(play) == 1 or len(shape := self.shape(play)) == 1:
            return {}
        return {unit: self.count.unbeaten(unit) for unit in shape if self.count.rivals(unit)}

    def shape(self, play: tuple[Card, ...]) -> list[Unit]:
        """The units of the trick's lead."""
        return self._led or ([play] if len(play) == 1 else units.split(play, self.trump))

    def _outlook(self, play: tuple[Card, ...]) -> Outlook:
        return self.count.outlook(self.view.trick_after(play), self.shape(play))

    def measures(self, play: tuple[Card, ...]) -> Measures:
        trick, shape = self.view.trick_after(play), self.shape(play)
        outlook = self.outlook(play)
        measures = self.holding.measures(play, self.buried)
        measures[Factor.POINTS] = self._points(trick, outlook)
        if len(play) == len(self.view.hand):
            times = scoring.unit_multiplier(len(shape[0]), self.view.rules)
            measures[Factor.KITTY] = {"last_trick": self.buried * times * outlook.ours}
        else:
            measures[Factor.LEAD] = self._next_lead(play, outlook)
        if self.view.trick:
            return measures
        if self.trump.suits[play[0]] == TRUMPS:
            return measures | {Factor.DRAW: self._draw(play, outlook)}
        return measures | {Factor.RUFF: self._into_voids(play, outlook)}

    def _points(self, trick: Trick, outlook: Outlook) -> dict[str, float]:
        me, ours, own = self.view.me, outlook.ours, points(trick.plays[-1].cards)
        gifts = {seat: self.gift(seat, trick.lead) for seat in self.count.later(trick)}
        mate = gifts.pop(partner(me), 0)
        theirs, is_last = sum(gifts.values()), not gifts
        return {
            "trick": ours,
            "table": (trick.points - own) * ours,
            "own": own * ours,
            "own_last": own * ours * is_last,
            "partners": mate * ours,
            "partners_sure": mate * ours**3,
            "theirs": theirs * ours,
            "ahead": (team(trick.winner) == team(me)) * (not is_last) * (1 - ours),
            "cards": len(trick.lead) * ours,
        }

    def gift(self, seat: int, lead: Sequence[Card]) -> float:
        """The points that the seat could add to a trick with that lead."""
        suit, size = self.trump.suits[lead[0]], len(lead)
        in_suit = points(self.count.outstanding(suit)) * self.count.share(seat, suit)
        elsewhere = self.count.void(seat, suit) * self.unseen_points * self.view.held[seat]
        most = 10 * size
        return most * (in_suit + elsewhere) / (most + in_suit + elsewhere)

    def _next_lead(self, play: tuple[Card, ...], outlook: Outlook) -> dict[str, float]:
        count, mate = self.count, partner(self.view.me)
        kept, unruffed = self.holding.kept(play), self.holding.unruffed
        feeds = max(count.void(mate, s) * live * bool(kept[s]) for s, live in unruffed.items())
        return {
            "mine": outlook.mine,
            "winners": outlook.mine * sqrt(self.holding.cashable(play)),
            "feeds": outlook.mine * feeds * count.has(mate, TRUMPS, 1),
            "to_dealer": outlook.partners * (mate == self.view.dealer),
            "unled": outlook.partners * all(t.plays[0].seat != mate for t in self.view.tricks),
        }

    def _draw(self, play: tuple[Card, ...], outlook: Outlook) -> dict[str, float]:
        count, (right, mate, left) = self.count, after(self.view.me)
        out = len(count.outstanding(TRUMPS))
        theirs = out * (count.share(right, TRUMPS) + count.share(left, TRUMPS)) / 2
        drawn = min(len(play), theirs)
        return {
            "lead": 1,
            "drawn": drawn,
            "surplus": drawn * (len(self.holding.suits[TRUMPS]) - theirs) / 4,
            "partners": min(len(play), out * count.share(mate, TRUMPS)),
            "ruffers": drawn * sum(1 - live for live in self.holding.unruffed.values()),
            "as_dealers": drawn * (team(self.view.me) == self.view.dealers),
            "won": drawn * outlook.mine,
            "pairs": len(play) - len(set(play)),
        }

    def _into_voids(self, play: tuple[Card, ...], outlook: Outlook) -> dict[str, float]:
        suit, (right, _, left) = self.trump.suits[play[0]], after(self.view.me)
        return {
            "partner_ruffs": outlook.partner_ruffs,
            "they_ruff": outlook.they_ruff,
            "last_is_void": self.count.void(left, suit),
            "next_is_void": self.count.void(right, suit),
            "cards": len(play),
            "pairs": len(play) - len(set(play)),
            "open_points": points(self.count.outstanding(suit)) / 10 * (1 - outlook.mine),
        }
