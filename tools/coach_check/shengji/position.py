"""A scene, with what the checks count from the real hands."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from games.cards.deck import FACES, Card
from games.core.facts import Claim
from games.core.moves import Action, Seat
from games.shengji import leading, units
from games.shengji.coach.facts import Fact
from games.shengji.state import Phase
from games.shengji.tricks import Play, Trick, opened
from games.shengji.trumps import TRUMPS, Trump
from tools.coach_check.checking import Checks
from tools.coach_check.scenes import Scene

PositionChecks = Mapping[Claim, Callable[[Any, Any], object]]
"""Each takes a `Position` and a fact, and returns something true if the fact holds."""


def points(cards: Iterable[Card]) -> int:
    return sum({"5": 5, "10": 10, "K": 10}.get(card[:-1], 0) for card in cards)


def minus(cards: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(gone)).elements())


def is_same_move(one: Action | None, other: Action | None) -> bool:
    return sorted((one or "").split()) == sorted((other or "").split())


class Position:
    def __init__(self, scene: Scene, is_about_rival: bool = False) -> None:
        self.scene, self.state, self.view = scene, scene.state, scene.view
        self.seat: Seat = scene.view.seat
        self.trump: Trump = scene.state.trump
        self.hand: list[Card] = scene.state.hands[self.seat]
        self.moves = [option.action for option in scene.options]
        move = next((m for m in self.moves if is_same_move(m, scene.action)), scene.action)
        rival = scene.rival
        if move and move == rival:
            # A verdict on the coach's own move compares it with the second option.
            rival = next(iter(self.moves[1:]), None)
        self.move, self.rival = (rival, move) if is_about_rival else (move, rival)
        self.verb, *self.cards = (self.move or "wait").split()
        self.rival_cards = (self.rival or "").split()[1:]

    def is_with_dealer(self, seat: Seat) -> bool:
        """Return whether everyone knows the seat to be on the dealer's side."""
        raise NotImplementedError

    @property
    def sides_are_known(self) -> bool:
        return True

    def is_partner(self, seat: Seat) -> bool:
        """Return whether everyone knows that seat to be this one or on its side."""
        sides = self.is_with_dealer(seat), self.is_with_dealer(self.seat)
        return seat == self.seat or all(sides) or (self.sides_are_known and not any(sides))

    def is_opponent(self, seat: Seat) -> bool:
        return self.sides_are_known and not self.is_partner(seat)

    @cached_property
    def others(self) -> list[Card]:
        return [c for seat, hand in self.state.hands.items() if seat != self.seat for c in hand]

    @cached_property
    def unseen(self) -> list[Card]:
        return [*self.others, *(() if self.seat == self.state.dealer else self.state.kitty.cards)]

    @cached_property
    def kept(self) -> list[Card]:
        return minus(self.hand, self.cards)

    @cached_property
    def rival_kept(self) -> list[Card]:
        return minus(self.hand, self.rival_cards)

    @property
    def is_burying(self) -> bool:
        return self.state.phase is Phase.BURYING

    @property
    def leads(self) -> bool:
        return self.verb == "play" and not self.state.trick

    def trick_with(self, cards: Sequence[Card]) -> Trick:
        play = Play(self.seat, tuple(cards))
        trick: Trick | None = self.state.trick
        return trick.followed(play, self.trump) if trick else opened(play)

    @cached_property
    def trick(self) -> Trick:
        """Return the trick as it is after the move."""
        return self.trick_with(self.cards)

    @property
    def led_suit(self) -> str:
        return self.trump.suits[self.trick.lead[0]]

    @property
    def later(self) -> list[Seat]:
        """Return the seats that have yet to play to the trick, after the move."""
        played = {play.seat for play in self.trick.plays}
        return [seat for seat in self.state.hands if seat not in played]

    @property
    def goes_ahead(self) -> bool:
        return not self.leads and self.trick.winner == self.seat

    @property
    def won_points(self) -> int:
        """Return the points in the tricks of the seats that are not known to be dealers."""
        won = (trick for trick in self.state.tricks if not self.is_with_dealer(trick.winner))
        return sum(points(trick.cards) for trick in won)

    def length(self, cards: Iterable[Card], suit: str) -> int:
        return sum(self.trump.suits[card] == suit for card in cards)

    def above(self, card: Card, among: Iterable[Card]) -> int:
        suit = self.trump.of_suit(among, self.trump.suits[card])
        return sum(self.trump.steps[other] > self.trump.steps[card] for other in suit)

    def is_plain_top(self, card: Card) -> bool:
        return self.trump.suits[card] != TRUMPS and not self.above(card, FACES)

    def names_the_move(self, fact: Fact) -> bool:
        return sorted(fact.cards) == sorted(self.cards)

    def saves(self, cards: Sequence[Card]) -> bool:
        """Return whether the move keeps all those cards, and the rival gives up some of them."""
        spent = minus(self.rival_cards, self.cards)
        return not minus(cards, self.kept) and not set(spent).isdisjoint(cards)

    def is_throw(self, cards: Sequence[Card]) -> bool:
        return self.leads and len(units.split(cards, self.trump)) > 1

    def is_beatable(self, cards: Sequence[Card], pools: Iterable[Sequence[Card]]) -> bool:
        """Return whether one of the pools beats a part of that lead in its own suit."""
        found = units.split(cards, self.trump)
        return any(leading.is_beatable(unit, pool, self.trump) for pool in pools for unit in found)

    @property
    def is_unbeatable(self) -> bool:
        hands = (hand for seat, hand in self.state.hands.items() if seat != self.seat)
        return self.leads and not self.is_beatable(self.cards, hands)

    def has_shown_out(self, seat: Seat, suit: str) -> bool:
        return any(
            play.seat == seat and self.length(play.cards, suit) < len(play.cards)
            for trick in self.state.history
            if self.trump.suits[trick.lead[0]] == suit
            for play in trick.plays
        )

    def is_out(self, seat: Seat, suit: str) -> bool:
        """Return whether the seat has none of the suit, and everyone has seen so."""
        return self.has_shown_out(seat, suit) and not self.length(self.state.hands[seat], suit)

    def may_ruff(self, seat: Seat, suit: str) -> bool:
        """Return whether the seat is still to play to that plain suit, and may hold a trump."""
        is_asked = seat in self.later and suit == self.led_suit != TRUMPS
        return is_asked and TRUMPS in self.possible_suits(seat)

    def possible_suits(self, seat: Seat) -> set[str]:
        unseen = {self.trump.suits[card] for card in self.unseen}
        return {suit for suit in unseen if not self.has_shown_out(seat, suit)}


def on_positions(kind: type[Position], checks: PositionChecks) -> Checks:
    """Return the checks in the form that takes a scene."""

    def run(check: Callable[[Any, Any], object], scene: Scene, fact: Fact) -> bool:
        return bool(check(kind(scene, fact.is_about_rival), fact))

    return {claim: partial(run, check) for claim, check in checks.items()}
