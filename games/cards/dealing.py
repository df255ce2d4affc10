"""A paced deal, in which a timer gives out one card at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from games.cards.deck import Card
from games.core.moves import Seat, Timer
from games.core.switches import switch
from games.core.text import gettext_noop
from games.core.views import Pile, Progress


def interval_switch(default: int) -> int:
    """Return the switch that sets the milliseconds between two dealt cards."""
    return switch(
        default,
        gettext_noop("Time between dealt cards (ms)"),
        gettext_noop("From 100 to 2000. 1000 is one card a second."),
        span=range(100, 2001),
    )


@dataclass
class Stock:
    cards: list[Card]
    """These cards are still to be dealt, and the first of them is the next."""
    order: Sequence[Seat]
    """The seats receive their cards in this order."""
    interval_ms: int
    dealt: int = field(default=0, init=False)

    @property
    def timer(self) -> Timer:
        return Timer(self.interval_ms / 1000, f"deal {self.dealt}")

    @property
    def progress(self) -> Progress:
        total = self.dealt + len(self.cards)
        return Progress(self.dealt, total, -(-total // len(self.order)))

    @property
    def pile(self) -> Pile:
        return Pile(self.cards, frozenset())

    def deal_one(self, hands: Mapping[Seat, list[Card]]) -> None:
        hands[self.order[self.dealt % len(self.order)]].append(self.cards.pop(0))
        self.dealt += 1
