"""The three ways to arrange a hand in stacks."""

from itertools import groupby

from games.cards.deck import RANK, Rank
from games.core.text import gettext_noop
from games.core.views import Stacks
from games.guandan import split_costs
from games.guandan.splits import Split, fewest_plays, split
from games.guandan.view import GuandanView

LABELS = {
    "rank": gettext_noop("By rank"),
    "plays": gettext_noop("Fewest plays"),
    "bombs": gettext_noop("Bombs first"),
}


def arrange(view: GuandanView, arrangement: str) -> Stacks:
    if arrangement == "rank":
        return tuple(tuple(cards) for _, cards in groupby(view.hand, RANK.get))
    if arrangement == "plays":
        return stacks(fewest_plays(view.hand, view.level, view.rules), view.level)
    return stacks(split(view.hand, view.level, view.rules, split_costs.bombs_first), view.level)


def stacks(plays: Split, level: Rank) -> Stacks:
    """Return the plays as stacks: bombs, then the longer plays, each kind from its strongest."""

    def order(index: int) -> tuple[float, int, str, int]:
        reading = plays[index].reading
        return reading.step, reading.size, reading.kind, reading.height(level)

    return tuple(plays[index].cards for index in sorted(range(len(plays)), key=order)[::-1])
