"""Who wins a trick."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.cards.deck import Card, without
from games.core.moves import Seat
from games.shengji import fits, units
from games.shengji.fits import Fit, Sets
from games.shengji.trumps import TRUMPS, Trump, points

LOSES = -1
"""This is the strength of a follow that cannot win the trick."""


@dataclass(frozen=True)
class Play:
    seat: Seat
    cards: tuple[Card, ...]
    attempted: tuple[Card, ...] = ()
    """This is the whole throw, if it failed and only `cards` were led."""

    @property
    def kept(self) -> list[Card]:
        """Return the cards of a failed throw that stayed in the hand."""
        return without(self.attempted, self.cards) if self.attempted else []


@dataclass(frozen=True)
class Trick:
    plays: tuple[Play, ...]
    """The lead comes first."""
    winner: Seat
    """In an incomplete trick, this is the seat that is winning so far."""

    @property
    def lead(self) -> tuple[Card, ...]:
        return self.plays[0].cards

    @property
    def best(self) -> tuple[Card, ...]:
        """Return the cards that are winning."""
        return next(play.cards for play in self.plays if play.seat == self.winner)

    @property
    def cards(self) -> list[Card]:
        return [card for play in self.plays for card in play.cards]

    @property
    def points(self) -> int:
        return points(self.cards)

    def is_beaten_by(self, cards: Sequence[Card], trump: Trump) -> bool:
        return strength(cards, self.lead, trump) > strength(self.best, self.lead, trump)

    def followed(self, play: Play, trump: Trump) -> "Trick":
        """Return the trick with one more play."""
        winner = play.seat if self.is_beaten_by(play.cards, trump) else self.winner
        return Trick((*self.plays, play), winner)


def opened(lead: Play) -> Trick:
    """Return a trick that holds only its lead."""
    return Trick((lead,), lead.seat)


def strength(cards: Sequence[Card], lead: Sequence[Card], trump: Trump) -> int:
    """Return the `Trump.height` of a play's main unit in the lead's shape, or `LOSES`."""
    if len(lead) == len(cards) == 1:
        competes = trump.suits[cards[0]] in (trump.suits[lead[0]], TRUMPS)
        return trump.height(cards[0]) if competes else LOSES
    if trump.common_suit(cards) not in (trump.suits[lead[0]], TRUMPS):
        return LOSES
    shape = units.shape(lead, trump)
    if shape[0].length > 1:
        tractors = next(fits.tractor_cuts(cards, Fit.exact(shape), trump), None)
        return trump.height(tractors[0]) if tractors else LOSES
    # A tractor is a greater form than any set, so this lead has none.
    others = Sets.within(shape[1:])
    for main in units.of_form(cards, shape[0], trump):
        if others.fit_in([*Counter(without(cards, main)).values()]):
            return trump.height(main[0])
    return LOSES
