"""The intermediate bot's leads and follows.

A play scores the points that it should win, less the worth of the cards that it spends.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.cards.deck import Card, without
from games.core.moves import Seat
from games.shengji import following, leading, scoring, units
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS, points
from games.shengji.winning_follows import winning_follows
from games.tractor.bots.odds import Odds
from games.tractor.view import TractorView


@dataclass(frozen=True)
class Weights:
    """The bot's fixed estimates, in points."""

    lead: float = 3
    """This is the worth of having the next lead."""
    gift: float = 5
    """A seat with points to give adds this much to a trick that its side is winning."""
    plain: float = 1
    plain_top: float = 5
    trump: float = 3
    trump_top: float = 10
    pair: float = 3
    """Each card of a pair has this extra worth, which is lost only if the pair is broken."""
    point: float = 0.1
    """Each point that is kept has this worth, since it may yet be given to the partner."""
    short: float = 1.5
    """This is the worth of playing the last card of a suit, with trumps left to ruff it."""
    cashing: float = 0.8
    """This share of a plain card's worth is lost anyway if the card is not led in time."""
    guard: float = 1.5
    """Each buried point has this worth while the best trump is kept for the last trick."""
    unknown_kitty: float = 12
    """A seat that cannot see the kitty assumes that it holds this many points."""


WEIGHTS = Weights()


class RatedPlay(NamedTuple):
    cards: tuple[Card, ...]
    score: float
    trick: Trick
    """This is the trick once the cards have been played to it."""
    win_chance: float
    """This is the chance that the seat's side takes the trick."""
    last_trick_chance: float
    """This is the chance that the cards which are kept hold the winner of the last trick."""


class PlayRater:
    def __init__(self, view: TractorView, weights: Weights = WEIGHTS) -> None:
        self.view, self.trump, self.weights, self.odds = view, view.trump, weights, Odds(view)
        self.trumps = self.trump.of_suit(view.hand, TRUMPS)
        self.worth = {card: self._worth(card) for card in view.hand}

    def ranked(self) -> list[RatedPlay]:
        """Return the plays that are worth rating, the best first."""
        trick = self.view.trick
        plays = dict.fromkeys(
            map(self.trump.in_order, self._follows(trick) if trick else self._leads())
        )
        return sorted(map(self._rate, plays), key=lambda rated: -rated.score)

    def _leads(self) -> Iterator[Sequence[Card]]:
        for suit in self.trump.grouped(self.view.hand):
            found = units.split(suit, self.trump)
            yield from found
            yield from ((card,) for card in suit)
            rivals = self.odds.outstanding(self.trump.suits[suit[0]])
            safe = [unit for unit in found if not leading.is_beatable(unit, rivals, self.trump)]
            if len(safe) > 1 and self.view.rules.throws:
                yield [card for unit in safe for card in unit]

    def _follows(self, trick: Trick) -> Iterator[Sequence[Card]]:
        hand, worth = self.view.hand, self.worth
        owed = following.duty(hand, trick.lead, self.trump)
        if owed.size == 1:
            yield from ((card,) for card in owed.held or hand)
            return
        for sign in (1, 0, -1):
            cost = {card: worth[card] + sign * points([card]) for card in hand}.__getitem__
            yield following.cheapest(hand, owed, cost)
            yield from winning_follows(hand, trick, owed, cost)

    def _worth(self, card: Card) -> float:
        """Return the worth of keeping the card."""
        weights, suit, steps = self.weights, self.trump.suits[card], self.trump.steps
        above = sum(steps[other] > steps[card] for other in self.odds.outstanding(suit))
        worth = steps[card] / 100 + weights.point * points([card])
        worth += weights.pair * (self.view.hand.count(card) == 2)
        if suit == TRUMPS:
            return worth + weights.trump + weights.trump_top * 0.8**above
        length = len(self.trump.of_suit(self.view.hand, suit))
        worth -= weights.short * bool(self.trumps) / length
        return worth + weights.plain + weights.plain_top * 0.4**above

    @cached_property
    def _buried(self) -> float:
        """Return the points that the last trick decides, before they are multiplied."""
        return points(self.view.kitty) if self.view.kitty else self.weights.unknown_kitty

    def _rate(self, play: tuple[Card, ...]) -> RatedPlay:
        view, weights, trump = self.view, self.weights, self.trump
        trick = view.trick_after(play)
        suit, later = trump.suits[trick.lead[0]], self.odds.still_to_play(trick)
        ours = self._win_chance(trick, later)
        prize = trick.points + weights.lead
        if len(play) == len(view.hand):
            prize += self._buried * scoring.multiplier(trick.lead, trump, view.rules)
        value = (2 * ours - 1) * prize
        for seat in later:
            gift = weights.gift * self.odds.points_held(seat, suit) * len(play) ** 0.7
            value += gift * (ours if seat == self.odds.partner else ours - 1)

        spent = sum(self.worth[card] for card in play) - 2 * weights.pair * len(units.pairs(play))
        if not view.trick and suit != TRUMPS:
            spent *= 1 - weights.cashing * ours
        elif not view.trick:
            # Every other hand pays a trump for each one that is led.
            spent -= weights.trump * len(play)
        guard = (
            self._last_trick_chance(without(view.hand, play)) if len(play) < len(view.hand) else 0
        )
        score = value - spent + weights.guard * self._buried * guard
        return RatedPlay(play, score, trick, ours, guard)

    def _win_chance(self, trick: Trick, later: Sequence[Seat]) -> float:
        """Return the chance that this side takes the trick."""
        odds = self.odds
        beats = {seat: odds.beats(seat, trick.best, trick.lead) for seat in later}
        unbeaten = math.prod(1 - chance for seat, chance in beats.items() if seat in odds.opponents)
        # Each seat that could beat the best play is as likely as the others to win.
        partners = beats.get(odds.partner, 0)
        rescued = partners / (1 + sum(beats.values()) - partners)
        if trick.winner in odds.opponents:
            return rescued
        return unbeaten + (1 - unbeaten) * rescued * (1 - max(beats.values(), default=0) / 2)

    def _last_trick_chance(self, kept: Sequence[Card]) -> float:
        """Return the chance that these cards hold the winner of the last trick."""
        trumps = self.trump.of_suit(kept, TRUMPS)
        if not trumps:
            return 0
        steps = self.trump.steps
        above = sum(steps[c] > steps[trumps[0]] for c in self.odds.outstanding(TRUMPS))
        # With many tricks to go, the higher trumps will mostly have been played by then.
        return math.pow(0.8, above * 6 / (len(kept) + 1))
