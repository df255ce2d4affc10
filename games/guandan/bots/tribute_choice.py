"""The choice of a card to pay as tribute or to return: the one that leaves the best hand."""

from collections.abc import Sequence
from typing import NamedTuple

from games.cards.deck import RANK, Card, without
from games.core.moves import Action
from games.guandan.ranks import in_order
from games.guandan.split_costs import shedding_cost
from games.guandan.splits import Split, split
from games.guandan.state import Phase
from games.guandan.view import GuandanView

BEAM_WIDTH = 2


class TributeOption(NamedTuple):
    card: Card
    rest: Split
    cost: float
    """This is the shedding cost of the cards that are kept."""


def ranked(view: GuandanView, allowed: Sequence[Card]) -> list[TributeOption]:
    """Return an option for each of these cards of the hand, the best first."""
    found = []
    for card in allowed:
        kept = in_order(without(view.hand, [card]), view.level)
        rest = split(kept, view.level, view.rules, shedding_cost, BEAM_WIDTH)
        cost = sum(shedding_cost(play.reading, view.level) for play in rest)
        found.append(TributeOption(card, rest, round(cost, 6)))
    return sorted(found, key=lambda option: option.cost)


def allowed_cards(view: GuandanView) -> list[Card]:
    assert view.prompt
    return [option.pieces[0] for option in view.prompt.options]


def options(view: GuandanView) -> list[TributeOption]:
    """Return the prompt's options, the best first.

    When a card is given back for a tribute, only the best card of each rank is listed.
    """
    found = ranked(view, allowed_cards(view))
    if view.phase is not Phase.RETURN:
        return found
    best: dict[str, TributeOption] = {}
    for option in found:
        best.setdefault(RANK[option.card], option)
    return list(best.values())


def action(view: GuandanView, option: TributeOption) -> Action:
    assert view.prompt and view.prompt.select
    return f"{view.prompt.select.verb} {option.card}"
