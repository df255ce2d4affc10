"""The intermediate plays the groups of a split, saves bombs, and sometimes keeps a top card."""

from games.guandan.bots.heuristics import Choice, Heuristic, HeuristicBot, seeded_rng, weakest
from games.guandan.readings import Kind
from games.guandan.rules import SEATING
from games.guandan.split_costs import shedding_cost
from games.guandan.splits import Split, split
from games.guandan.view import GuandanView

NEARLY_OUT = 6
"""Stopping an opponent with this many cards or fewer is worth a bomb or a broken group."""
SAVE_TOP_CARDS_CHANCE = 0.3


def greedy_plan(view: GuandanView) -> Split:
    """Return the hand split by a greedy search, which is the quickest."""
    return split(view.hand, view.level, view.rules, shedding_cost, 1)


class Intermediate(HeuristicBot):
    def lead(self, view: GuandanView) -> Choice:
        costliest = max(greedy_plan(view), key=lambda play: shedding_cost(play.reading, view.level))
        return Choice(costliest, Heuristic.LEAD_COSTLIEST)

    def follow(self, view: GuandanView) -> Choice:
        assert view.top and view.against
        if view.top.seat == SEATING.partner(view.me):
            return Choice(None, Heuristic.PARTNER_WINNING)
        plan = greedy_plan(view)
        beating = [play for play in plan if play.reading.beats(view.against, view.level)]
        is_urgent = view.held[view.top.seat] <= NEARLY_OUT or len(plan) <= 2
        if ready := weakest(view, [play for play in beating if not play.reading.is_bomb]):
            is_top = shedding_cost(ready.reading, view.level) < 0
            if is_top and not is_urgent and seeded_rng(view).random() < SAVE_TOP_CARDS_CHANCE:
                return Choice(None, Heuristic.SAVE_TOP_CARDS)
            return Choice(ready, Heuristic.CHEAPEST_WINNER)
        if not is_urgent:
            return Choice(None, Heuristic.NO_CHEAP_WINNER)
        in_bombs = {card for play in plan if play.reading.is_bomb for card in play.cards}
        broken_off = [
            play
            for play in view.options
            if play.reading.kind in (Kind.SINGLE, Kind.PAIR) and in_bombs.isdisjoint(play.cards)
        ]
        forced = weakest(view, beating or broken_off)
        return Choice(forced, Heuristic.URGENT if forced else Heuristic.NO_CHEAP_WINNER)
