"""What comes of a play when a guessed layout is played out."""

from collections.abc import Sequence

from games.cards.deck import Card, without
from games.shengji import leading, tricks, units
from games.shengji.trumps import STEPS, TRUMPS, points
from games.teams import after
from games.tractor.bots import packed
from games.tractor.bots.counting import Count
from games.tractor.bots.layouts import Layout
from games.tractor.bots.playout import Playout
from games.tractor.view import TractorView


class Ending:
    """The rest of the hand after one play."""

    def __init__(self, count: Count, play: tuple[Card, ...]) -> None:
        view, trump = count.view, count.trump
        self.count, self.view, self.trump, self.captured = count, view, trump, view.points
        trick = view.trick_after(play)
        self.units = units.split(trick.lead, trump)
        self.may_fail = (
            not view.trick and len(self.units) > 1 and any(map(count.rivals, self.units))
        )
        self.kept = packed.pack(without(view.hand, play), trump)
        self.voids = [(seat, packed.SUITS_IN_PLAY.index(suit)) for seat, suit in count.voids]
        self.later = count.later(trick)
        led, winning = trump.suits[trick.lead[0]], trump.suits[trick.best[0]]
        shape = packed.Shape(
            packed.SUITS_IN_PLAY.index(led),
            len(trick.lead),
            len(units.pairs(trick.lead)),
            len(self.units[0]),
        )
        step = tricks.strength(trick.best, trick.lead, trump) - STEPS * (winning == TRUMPS)
        best = STEPS * packed.SUITS_IN_PLAY.index(winning) + step
        self.trick = shape, best, trick.winner, trick.points

    def total(self, layout: Layout, hands: Sequence[packed.Hand]) -> int:
        """The attackers' final total. `hands` are the layout's, packed."""
        view = self.view
        if self.may_fail:
            others = [layout.hands[seat] for seat in after(view.me)]
            if forced := leading.forced_unit(self.units, others, self.trump):
                return Ending(self.count, forced).total(layout, hands)
        own = (self.kept if seat == view.me else hand for seat, hand in enumerate(hands))
        copies = [[suit[:] for suit in hand] for hand in own]
        playout = Playout(copies, self.voids, view.rules, points(layout.kitty))
        playout.resume(*self.trick)
        return self.captured + playout.finish(self.later, view.attackers or 0)


def totals(endings: Sequence[Ending], layout: Layout) -> list[int]:
    hands = [packed.pack(hand, endings[0].trump) for hand in layout.hands]
    return [ending.total(layout, hands) for ending in endings]


def total_after_burying(view: TractorView, burial: Sequence[Card], layout: Layout) -> int:
    """The attackers' final total, if the dealer buries those cards."""
    hands = [packed.pack(hand, view.trump) for hand in layout.hands]
    hands[view.me] = packed.pack(without(view.hand, burial), view.trump)
    playout = Playout(hands, (), view.rules, points(burial))
    playout.lead(view.me)
    return playout.finish(after(view.me), view.attackers or 0)
