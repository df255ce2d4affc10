"""The kitty: cards set aside at the deal. One seat takes them, and then buries as many."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games.cards import deck
from games.cards.deck import Card
from games.core.moves import Seat
from games.core.text import Reason, Refused, gettext_noop
from games.core.views import Pile


class Why(Reason):
    TOO_FEW = gettext_noop("Chosen %(chosen)s, %(left)s to go")
    TOO_MANY = gettext_noop("Chosen %(chosen)s, which is %(over)s too many")


@dataclass
class Kitty:
    cards: list[Card]
    """These cards lie face down. The list is empty between the taking and the burial."""
    owner: Seat | None = None
    taken: tuple[Card, ...] = ()
    is_open: bool = field(default=False, init=False)

    @property
    def size(self) -> int:
        return len(self.taken or self.cards)

    @property
    def pile(self) -> Pile:
        owners = frozenset(() if self.owner is None else [self.owner])
        return Pile(self.cards, None if self.is_open else owners)

    def seen_by(self, seat: Seat | None) -> tuple[Card, ...]:
        """Return the cards that the seat may see. The owner sees the taken, then the buried."""
        may_see = self.is_open or (seat is not None and seat == self.owner)
        return tuple(self.cards or self.taken) if may_see else ()

    def give(self, seat: Seat, hand: list[Card]) -> None:
        hand += self.cards
        self.owner, self.taken, self.cards = seat, tuple(self.cards), []

    def bury(self, hand: list[Card], chosen: Sequence[Card]) -> None:
        check_burial(hand, chosen, self.size)
        hand[:] = deck.without(hand, chosen)
        self.cards = list(chosen)


def check_burial(hand: Sequence[Card], chosen: Sequence[Card], size: int) -> None:
    if chosen:
        deck.check_held(hand, chosen)
    if len(chosen) < size:
        raise Refused(Why.TOO_FEW, chosen=len(chosen), left=size - len(chosen))
    if len(chosen) > size:
        raise Refused(Why.TOO_MANY, chosen=len(chosen), over=len(chosen) - size)
