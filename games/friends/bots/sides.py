"""Guessing who will end the hand among the dealers.

Each unplayed copy of a called card may be the one that answers the call. A seat's chance is its
share of those copies, weighted by how it has played and by whether it would want to answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod

from games.cards.deck import Card, without
from games.core.moves import Seat
from games.friends import calls
from games.friends.calls import Call
from games.friends.view import FriendsView
from games.shengji.bots.odds import Odds
from games.shengji.tricks import Play
from games.shengji.trumps import points

FED_DEALERS, FED_OTHERS = 2.0, 0.6
"""Giving points to a dealer, or to anyone else, multiplies the odds of holding a called card."""
LET_PASS = 0.5
"""So does following with a lower card when the called card would have gone ahead."""
RELUCTANCE = 0.2
"""One of the dealers avoids using up a call, so each of their copies has only this weight."""
TRUST = 0.85
"""A dealer who calls a later copy holds the earlier ones this often."""


@dataclass(frozen=True)
class Guess:
    """Each seat's chance of ending among the dealers, as one seat sees it."""

    me: Seat
    if_in: tuple[float, ...]
    """These are the chances if this seat ends among the dealers."""
    if_out: tuple[float, ...]
    """These are the chances if it ends as an attacker."""
    mine: float

    @cached_property
    def with_dealers(self) -> tuple[float, ...]:
        both = zip(self.if_in, self.if_out, strict=True)
        return tuple(self.mine * a + (1 - self.mine) * b for a, b in both)

    @cached_property
    def with_me(self) -> tuple[float, ...]:
        """Return each seat's chance of ending on this seat's side."""
        both = zip(self.if_in, self.if_out, strict=True)
        return tuple(self.mine * a + (1 - self.mine) * (1 - b) for a, b in both)


class Sides:
    def __init__(self, view: FriendsView, odds: Odds) -> None:
        self.view, self.odds = view, odds
        self._holders: dict[Card, dict[Seat, float]] = {}

    def guess(self, play: tuple[Card, ...] = (), eagerness: float = 1) -> Guess:
        """Return the guess once this seat has played those cards.

        `eagerness` is the weight of the seat's own copies, and is above 1 if it means to join.
        """
        view, me = self.view, self.view.me
        assert view.dealer is not None
        now = calls.after_play(view.calls, Play(me, play), view.dealer, view.rules)
        dealers, hand = calls.dealers(now, view.dealer, view.rules), without(view.hand, play)
        answers = [self._answerers(call, hand, dealers, eagerness) for call in now if call.is_open]
        mine = 1.0 if me in dealers else 1 - prod(1 - each[me] for each in answers)
        if_in, if_out = [], []
        for seat in view.seating.seats:
            if seat == me or seat in dealers:
                if_in.append(1.0)
                if_out.append(float(seat != me))
                continue
            overall = 1 - prod(1 - each[seat] for each in answers)
            without_me = 1 - prod(1 - each[seat] / (1 - each[me] or 1) for each in answers)
            if_out.append(without_me)
            if_in.append(max(0, overall - (1 - mine) * without_me) / mine if mine else overall)
        return Guess(me, tuple(if_in), tuple(if_out), mine)

    def holders(self, card: Card) -> dict[Seat, float]:
        """Return each other seat's chance of holding a given unseen copy of a called card."""
        if card not in self._holders:
            view, odds, suit = self.view, self.odds, self.view.trump.suits[card]
            weights = {seat: odds.share(seat, suit) * self._leanings[seat] for seat in odds.others}
            for trick in view.history:
                is_in_suit = len(trick.lead) == 1 and view.trump.suits[trick.lead[0]] == suit
                if is_in_suit and trick.is_beaten_by((card,), view.trump):
                    for seat in weights.keys() & {play.seat for play in trick.plays[1:]}:
                        weights[seat] *= LET_PASS
            total = sum(weights.values()) or 1
            self._holders[card] = {seat: weight / total for seat, weight in weights.items()}
        return self._holders[card]

    @cached_property
    def _leanings(self) -> list[float]:
        """Return, for each seat, how far the points that it gave away suggest a friend."""
        view = self.view
        leanings = [1.0] * len(view.held)
        for trick in view.history:
            seats = [play.seat for play in trick.plays]
            factor = FED_DEALERS if view.is_with_dealer(trick.winner) else FED_OTHERS
            for play in trick.plays[seats.index(trick.winner) + 1 :]:
                if points(play.cards) and not view.is_with_dealer(play.seat):
                    leanings[play.seat] *= factor
        return leanings

    def _answerers(
        self, call: Call, hand: Sequence[Card], dealers: Sequence[Seat], eagerness: float
    ) -> list[float]:
        """Return each seat's chance of answering the call. They are all 0 if nobody can."""
        view, weights = self.view, [0.0] * len(self.view.held)
        held, unseen = hand.count(call.card), self.odds.unseen.count(call.card)
        if held + unseen < call.copies_to_go:
            return weights
        promised = TRUST * min(unseen, self._promised(call))
        for seat, chance in self.holders(call.card).items():
            weights[seat] = (unseen - promised) * chance + promised * (seat == view.dealer)
        weights[view.me] = held * (1 if view.me in dealers else eagerness)
        for seat in dealers:
            weights[seat] *= RELUCTANCE * view.rules.join_twice
        total = sum(weights) or 1
        return [weight / total for weight in weights]

    def _promised(self, call: Call) -> int:
        """Return how many unplayed copies the dealer seems to hold, from the number called."""
        view = self.view
        if view.dealer == view.me or (view.dealer, view.trump.suits[call.card]) in self.odds.voids:
            return 0
        skipped = min(each.nth for each in view.calls if each.card == call.card) - 1
        plays = (play for trick in view.history for play in trick.plays if play.seat == view.dealer)
        return max(0, skipped - sum(play.cards.count(call.card) for play in plays))


def open_cards(view: FriendsView) -> set[Card]:
    """Return the cards whose calls are still open."""
    return {call.card for call in view.calls if call.is_open}


def answered_by(view: FriendsView, play: tuple[Card, ...]) -> list[Call]:
    """Return the calls that this seat would answer with that play, as they would then stand."""
    assert view.dealer is not None
    if open_cards(view).isdisjoint(play):
        return []
    after = calls.after_play(view.calls, Play(view.me, play), view.dealer, view.rules)
    return [now for was, now in zip(view.calls, after, strict=True) if was.is_open != now.is_open]
