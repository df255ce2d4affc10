"""Simple odds on the other hands, from the cards played and the suits that seats are out of."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from games.cards.deck import Card
from games.core.moves import Seat
from games.shengji import inference
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS, Trump, points
from games.shengji.view import ShengjiView

_SeatSuits = frozenset[tuple[Seat, str]]


class Odds:
    def __init__(self, view: ShengjiView) -> None:
        self.view, self.trump = view, view.trump
        self.others = view.seating.after(view.me)
        self.unseen = view.unseen
        self.by_suit = {suit: tuple(s) for suit, s in groupby(self.unseen, self.trump.suits.get)}
        self.voids: set[tuple[Seat, str]] = set()
        self.pairless: set[tuple[Seat, str]] = set()
        for trick in view.history:
            voids, pairless = _shortages(trick, self.trump, view.rules.protects_sets)
            self.voids |= voids
            self.pairless |= pairless

    def still_to_play(self, trick: Trick) -> Sequence[Seat]:
        """Return the seats that follow this one in a trick that already holds its play."""
        return self.others[: len(self.view.held) - len(trick.plays)]

    def outstanding(self, suit: str) -> Sequence[Card]:
        """Return the unseen cards of a suit in play, the highest first."""
        return self.by_suit.get(suit, ())

    def share(self, seat: Seat, suit: str) -> float:
        """Return the chance that the seat holds a given unseen card of that suit."""
        if (seat, suit) in self.voids:
            return 0
        view = self.view
        places = sum(view.held[other] for other in self.others if (other, suit) not in self.voids)
        # Dealers seldom bury trumps.
        places += 0 if view.kitty or suit == TRUMPS else view.rules.kitty_size
        return view.held[seat] / max(1, places)

    def void(self, seat: Seat, suit: str) -> float:
        """Return the chance that the seat holds none of that suit."""
        return (1 - self.share(seat, suit)) ** len(self.outstanding(suit))

    def points_held(self, seat: Seat, suit: str) -> float:
        """Return the chance that the seat has a point card to give to a trick of that suit."""
        count = sum(1 for card in self.outstanding(suit) if points([card]))
        void = self.void(seat, suit)
        return 1 - (1 - self.share(seat, suit)) ** count + void * bool(points(self.unseen))


@lru_cache(maxsize=1024)
def _shortages(trick: Trick, trump: Trump, protect_sets: bool) -> tuple[_SeatSuits, _SeatSuits]:
    """Return who the trick shows to be out of its suit, and who to be out of pairs in it."""
    suit = trump.suits[trick.lead[0]]
    shown = {
        p.seat: inference.shortages(p.cards, trick.lead, trump, protect_sets=protect_sets)
        for p in trick.plays[1:]
    }
    return (
        frozenset((seat, suit) for seat, (is_void, _) in shown.items() if is_void),
        frozenset((seat, suit) for seat, (_, is_pairless) in shown.items() if is_pairless),
    )
