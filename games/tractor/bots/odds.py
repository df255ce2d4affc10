"""Simple odds on the other hands, from the cards played and the suits that seats are out of."""

from collections.abc import Sequence
from math import prod

from games.cards.deck import Card
from games.core.moves import Seat
from games.shengji import inference, tricks, units
from games.shengji.tricks import Trick
from games.shengji.trumps import STEPS, TRUMPS, points
from games.tractor.rules import KITTY_SIZE, SEATING
from games.tractor.view import TractorView


class Odds:
    def __init__(self, view: TractorView) -> None:
        self.view, self.trump = view, view.trump
        self.others, self.partner = SEATING.after(view.me), SEATING.partner(view.me)
        self.opponents = SEATING.opponents(view.me)
        self.unseen = view.unseen
        self.by_suit = {self.trump.suits[s[0]]: s for s in self.trump.grouped(self.unseen)}
        self.voids: set[tuple[Seat, str]] = set()
        self.pairless: set[tuple[Seat, str]] = set()
        for trick in view.history:
            suit = self.trump.suits[trick.lead[0]]
            for play in trick.plays[1:]:
                is_void, is_pairless = inference.shortages(play.cards, trick.lead, self.trump)
                if is_void:
                    self.voids.add((play.seat, suit))
                if is_pairless:
                    self.pairless.add((play.seat, suit))

    def still_to_play(self, trick: Trick) -> Sequence[Seat]:
        """Return the seats that follow this one in a trick that already holds its play."""
        return self.others[: SEATING.size - len(trick.plays)]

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
        places += 0 if view.kitty or suit == TRUMPS else KITTY_SIZE
        return view.held[seat] / max(1, places)

    def void(self, seat: Seat, suit: str) -> float:
        """Return the chance that the seat holds none of that suit."""
        return (1 - self.share(seat, suit)) ** len(self.outstanding(suit))

    def points_held(self, seat: Seat, suit: str) -> float:
        """Return the chance that the seat has a point card to give to a trick of that suit."""
        count = sum(1 for card in self.outstanding(suit) if points([card]))
        void = self.void(seat, suit)
        return 1 - (1 - self.share(seat, suit)) ** count + void * bool(points(self.unseen))

    def beats(self, seat: Seat, best: Sequence[Card], lead: Sequence[Card]) -> float:
        """Return the chance that the seat, which is still to play, could beat that play."""
        suit, shape = self.trump.suits[lead[0]], units.split(lead, self.trump)
        to_beat = tricks.strength(best, lead, self.trump)
        # A throw that stood cannot be beaten in its own suit.
        higher = self._holds(seat, suit, len(shape[0]), to_beat) if len(shape) == 1 else 0
        if suit == TRUMPS:
            return higher
        ruff = self._holds(seat, TRUMPS, len(shape[0]), to_beat)
        ruff *= prod(self._holds(seat, TRUMPS, len(unit), tricks.LOSES) for unit in shape[1:])
        return min(1, higher + self.void(seat, suit) * ruff)

    def _holds(self, seat: Seat, suit: str, size: int, to_beat: int) -> float:
        """Return the chance that the seat has a unit of that suit and size above that strength."""
        if size > 1 and (seat, suit) in self.pairless:
            return 0
        pool, floor = self.outstanding(suit), to_beat - STEPS * (suit == TRUMPS)
        tops = pool if size == 1 else [unit[0] for unit in units.of_size(pool, size, self.trump)]
        count = sum(self.trump.steps[card] > floor for card in tops)
        return 1 - (1 - self.share(seat, suit) ** size) ** count
