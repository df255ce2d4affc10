"""The intermediate bot's leads and follows, by the first rule of thumb that applies.

It knows the top unseen card of each suit and who has shown out. It treats each seat as being on
the side that is more likely, and joins the dealers whenever the called card goes ahead.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from games.cards.deck import Card
from games.core.moves import Seat
from games.friends.bots import sides
from games.friends.view import FriendsView, Role
from games.shengji import following, leading, units
from games.shengji.bots.odds import Odds
from games.shengji.tricks import Trick
from games.shengji.trumps import STEPS, TRUMPS, points
from games.shengji.winning_follows import winning_follows


class Rule(Enum):
    CASH = auto()
    SEEK_FRIEND = auto()
    LEAD_SET = auto()
    LEAD_LOW = auto()
    JOIN = auto()
    FEED = auto()
    GO_AHEAD = auto()
    PLAY_LOW = auto()


class Choice(NamedTuple):
    rule: Rule
    cards: tuple[Card, ...]


class Player:
    def __init__(self, view: FriendsView) -> None:
        self.view, self.trump = view, view.trump
        is_careful = view.is_with_dealer(view.me) and view.rules.join_twice
        called = sides.open_cards(view).intersection(view.hand) if is_careful else ()
        self.spenders = {card for card in called if sides.answered_by(view, (card,))}
        """Playing one of these cards would use up a call."""

    def choose(self) -> Choice:
        return self._follow(self.view.trick) if self.view.trick else next(self._leads())

    @cached_property
    def odds(self) -> Odds:
        return Odds(self.view)

    @cached_property
    def partners(self) -> set[Seat]:
        view = self.view
        if Role.UNDECIDED in view.roles:
            with_me = sides.Sides(view, self.odds).guess(eagerness=3).with_me
            return {seat for seat, chance in enumerate(with_me) if chance > 0.5}
        mine = view.is_with_dealer(view.me)
        return {seat for seat in view.seating.seats if view.is_with_dealer(seat) == mine}

    def _leads(self) -> Iterator[Choice]:
        view, trump = self.view, self.trump
        found = [unit for suit in trump.grouped(view.hand) for unit in units.split(suit, trump)]
        if view.is_with_dealer(view.me) and view.rules.join_twice:
            found = [unit for unit in found if not sides.answered_by(view, unit)]
        plain = [unit for unit in found if trump.suits[unit[0]] != TRUMPS]
        for unit in plain:
            if self._should_hold(unit, unit, self.odds.others):
                yield Choice(Rule.CASH, unit)
        for call in view.calls if view.is_with_dealer(view.me) else ():
            suit = trump.of_suit(view.hand, trump.suits[call.card])
            if call.is_open and suit and trump.steps[suit[-1]] < trump.steps[call.card]:
                yield Choice(Rule.SEEK_FRIEND, (min(suit, key=self._cost),))
        if sets := [unit for unit in plain if len(unit) > 1]:
            yield Choice(Rule.LEAD_SET, max(sets, key=lambda u: (len(u), trump.steps[u[0]])))
        yield Choice(Rule.LEAD_LOW, (min(view.hand, key=self._cost),))

    def _follow(self, trick: Trick) -> Choice:
        view, hand, owed = self.view, self.view.hand, self.view.duty
        taking = sorted(
            winning_follows(hand, trick, owed, self._cost), key=lambda p: sum(map(self._cost, p))
        )
        for play in taking:
            if any(not call.is_spent for call in sides.answered_by(view, play)):
                return Choice(Rule.JOIN, play)
        later = view.seating.after(view.me)[: len(view.held) - len(trick.plays) - 1]
        if trick.winner in self.partners:
            if points(hand) and self._should_hold(trick.best, trick.lead, later):
                return Choice(Rule.FEED, following.cheapest(hand, owed, self._feeding_cost))
        elif taking := [play for play in taking if self.spenders.isdisjoint(play)]:
            return Choice(Rule.GO_AHEAD, taking[0])
        return Choice(Rule.PLAY_LOW, following.cheapest(hand, owed, self._cost))

    def _should_hold(
        self, best: Sequence[Card], lead: Sequence[Card], later: Sequence[Seat]
    ) -> bool:
        """Return whether no later opponent is known to ruff that play, or could beat it in suit."""
        opponents = [seat for seat in later if seat not in self.partners]
        suit = self.trump.suits[lead[0]]
        if not opponents:
            return True
        voids = self.odds.voids
        if suit != TRUMPS and any(
            (s, suit) in voids and (s, TRUMPS) not in voids for s in opponents
        ):
            return False
        main = units.split(best, self.trump)[0]
        return self.trump.suits[best[0]] != suit or not leading.is_beatable(
            main, self.odds.outstanding(suit), self.trump
        )

    def _cost(self, card: Card) -> float:
        kept = 4 * STEPS * (card in self.spenders) + 4 * (self.view.hand.count(card) > 1)
        return self.trump.height(card) + points([card]) + kept

    def _feeding_cost(self, card: Card) -> float:
        return self._cost(card) - 3 * points([card])
