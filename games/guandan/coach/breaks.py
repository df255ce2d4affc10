"""Finding the group of a hand's plan that giving up some cards would break."""

from collections import Counter
from collections.abc import Iterable

from games.cards.deck import RANK, Card
from games.guandan.readings import WIDTH, Play
from games.guandan.splits import Split


def broken(plan: Split, taken: Iterable[Card], afterwards: Split, wild: Card) -> Play | None:
    """Return the most valuable group that loses some of its cards and is gone afterwards."""

    def ranks(cards: Iterable[Card]) -> Counter[str]:
        return Counter(card if card == wild else RANK[card] for card in cards)

    gone = ranks(taken)
    lost = Counter(play.reading for play in plan) - Counter(play.reading for play in afterwards)
    hurt = [p for p in plan if lost[p.reading] and ranks(p.cards) & gone and ranks(p.cards) - gone]
    return max(
        hurt,
        key=lambda play: (play.reading.step, play.reading.kind in WIDTH, len(play.cards)),
        default=None,
    )
