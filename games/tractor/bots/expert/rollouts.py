"""Rollouts, which give the final total after a play or a burial on a guessed layout."""

from collections.abc import Sequence

from games.cards.deck import Card, without
from games.shengji import leading, tricks, units
from games.shengji.trumps import STEPS, TRUMPS, points
from games.tractor.bots.expert import card_codes
from games.tractor.bots.expert.counting import CardCount
from games.tractor.bots.expert.layouts import Layout
from games.tractor.bots.expert.simulation import Simulation
from games.tractor.rules import SEATING
from games.tractor.view import TractorView


class Rollout:
    """The rest of the hand after one play."""

    def __init__(self, count: CardCount, play: tuple[Card, ...]) -> None:
        view, trump = count.view, count.trump
        self.count, self.view, self.trump, self.captured = count, view, trump, view.points
        trick = view.trick_after(play)
        self.units = units.split(trick.lead, trump)
        self.may_fail = (
            not view.trick and len(self.units) > 1 and any(map(count.rivals, self.units))
        )
        self.kept = card_codes.encode(without(view.hand, play), trump)
        self.voids = [(seat, card_codes.SUITS_IN_PLAY.index(suit)) for seat, suit in count.voids]
        self.later = count.still_to_play(trick)
        led, winning = trump.suits[trick.lead[0]], trump.suits[trick.best[0]]
        shape = card_codes.Shape(
            card_codes.SUITS_IN_PLAY.index(led),
            len(trick.lead),
            len(units.pairs(trick.lead)),
            len(self.units[0]),
        )
        step = tricks.strength(trick.best, trick.lead, trump) - STEPS * (winning == TRUMPS)
        best = STEPS * card_codes.SUITS_IN_PLAY.index(winning) + step
        self.trick = shape, best, trick.winner, trick.points

    def total(self, layout: Layout, hands: Sequence[card_codes.Hand]) -> int:
        """Return the attackers' final total. `hands` are the layout's hands as card codes."""
        view = self.view
        if self.may_fail:
            others = [layout.hands[seat] for seat in self.count.others]
            if forced := leading.forced_unit(self.units, others, self.trump):
                return Rollout(self.count, forced).total(layout, hands)
        own = (self.kept if seat == view.me else hand for seat, hand in enumerate(hands))
        copies = [[suit[:] for suit in hand] for hand in own]
        simulation = Simulation(copies, self.voids, view.rules, points(layout.kitty))
        simulation.resume(*self.trick)
        return self.captured + simulation.finish(self.later, view.attackers or 0)


def totals(rollouts: Sequence[Rollout], layout: Layout) -> list[int]:
    """Return the attackers' final total for each rollout on one layout."""
    hands = [card_codes.encode(hand, rollouts[0].trump) for hand in layout.hands]
    return [rollout.total(layout, hands) for rollout in rollouts]


def total_after_burying(view: TractorView, burial: Sequence[Card], layout: Layout) -> int:
    """Return the attackers' final total if the dealer buries those cards."""
    hands = [card_codes.encode(hand, view.trump) for hand in layout.hands]
    hands[view.me] = card_codes.encode(without(view.hand, burial), view.trump)
    simulation = Simulation(hands, (), view.rules, points(burial))
    simulation.lead(view.me)
    return simulation.finish(SEATING.after(view.me), view.attackers or 0)
