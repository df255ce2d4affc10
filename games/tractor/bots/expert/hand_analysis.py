"""The features of the cards that a play or a burial leaves in the hand, suit by suit."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod, sqrt

from games.cards.deck import SUITS, Card, without
from games.shengji import units
from games.shengji.bots.candidate_plays import CandidatePlays
from games.shengji.trumps import ACE, TRUMPS, points
from games.tractor.bots.expert.counting import CardCount
from games.tractor.bots.expert.weights import Factor, Features
from games.tractor.rules import SEATING

_Amounts = dict[str, float]
ENOUGH_TRUMPS = 5
"""With this many trumps, every void can be used for a ruff."""


class HandAnalysis:
    def __init__(self, count: CardCount) -> None:
        self.count, self.view, self.trump = count, count.view, count.trump
        view, trump = self.view, self.trump
        self.plain_suits = [suit for suit in SUITS if suit != trump.suit]
        self.suits = {s: tuple(trump.of_suit(view.hand, s)) for s in (TRUMPS, *self.plain_suits)}
        self.above = {card: len(count.rivals((card,))) for card in view.hand}
        """This counts, for each card in the hand, the unseen cards of its suit that beat it."""
        self.paired = {card: count.unbeaten((card, card)) for card in units.pairs(view.hand)}
        """This is the chance that no other hand beats each of the hand's pairs."""
        self.unruffed = {
            suit: prod(1 - count.void(s, suit) * count.has(s, TRUMPS, 1) for s in count.opponents)
            for suit in self.plain_suits
        }
        """This is the chance that no opponent ruffs each plain suit."""
        self._side = "dealers" if SEATING.team(view.me) == view.dealers else "attackers"
        self._features_by_suit: dict[tuple[Card, ...], _Amounts] = {}

    def candidate_plays(self) -> list[tuple[Card, ...]]:
        return CandidatePlays(self.view, self.above, self.count.rivals).all()

    def kept(self, gone: Sequence[Card]) -> dict[str, tuple[Card, ...]]:
        """Return the hand without those cards, by suit."""
        kept = dict(self.suits)
        for card in gone:
            suit = self.trump.suits[card]
            kept[suit] = tuple(without(kept[suit], [card]))
        return kept

    def features(self, gone: Sequence[Card], buried: float) -> Features:
        """Return the features of the hand without those cards, given the points in the kitty."""
        kept = self.kept(gone)
        plain: _Amounts = {}
        for suit in self.plain_suits:
            for name, amount in self._suit(kept[suit]).items():
                plain[name] = plain.get(name, 0) + amount
        return {
            Factor.PLAIN: plain,
            Factor.TRUMPS: self._suit(kept[TRUMPS]),
            Factor.VOID: self._voids(kept),
            Factor.KITTY: self._last_trick_features(
                kept[TRUMPS], len(self.view.hand) - len(gone), buried
            ),
        }

    def cashable_winners(self, gone: Sequence[Card]) -> float:
        """Return how many of the kept plain cards should win if they are led."""
        kept = self.kept(gone)
        suits = (self._suit(kept[suit]) for suit in self.plain_suits if kept[suit])
        return sum(suit["winners"] + suit["winning_pairs"] for suit in suits)

    def _suit(self, cards: tuple[Card, ...]) -> _Amounts:
        if cards and cards not in self._features_by_suit:
            is_trumps = self.trump.suits[cards[0]] == TRUMPS
            self._features_by_suit[cards] = self._trumps(cards) if is_trumps else self._plain(cards)
        return self._features_by_suit.get(cards, {})

    def _plain(self, cards: tuple[Card, ...]) -> _Amounts:
        suit, above, pairs = self.trump.suits[cards[0]], self.above, _pairs(cards)
        live, winners = self.unruffed[suit], [card for card in cards if not above[card]]
        return {
            "height": sum(self.trump.steps[card] for card in cards) / ACE,
            "winners": len(winners) * live,
            "top": bool(winners) * live,
            "ruffable_winners": len(winners) * (1 - live),
            "seconds": sum(0.6 ** above[card] for card in cards if above[card]) * live,
            "pairs": len(pairs),
            "winning_pairs": sum(self.paired[card] ** 2 for card in pairs) * live,
            "links": self._links(pairs),
            "points": points(cards),
            "winning_points": (points(winners) + points(pairs)) * live,
            "ruffable_points": points(cards) * (1 - live),
            "partners_points": points(cards) * self.count.void(self.count.partner, suit),
            "bare_points": points(cards) / len(cards),
        }

    def _trumps(self, cards: tuple[Card, ...]) -> _Amounts:
        above, pairs = self.above, _pairs(cards)
        return {
            "cards": len(cards),
            "first_cards": sqrt(len(cards)),
            "high": sum(0.88 ** above[card] for card in cards),
            "top": sum(0.55 ** above[card] for card in cards),
            "best": 0.7 ** above[cards[0]],
            "pairs": len(pairs),
            "first_pair": bool(pairs),
            "winning_pairs": sum(self.paired[card] ** 2 for card in pairs),
            "links": self._links(pairs),
            "points": points(cards),
            "bare_points": points(cards) / len(cards),
        }

    def _links(self, pairs: Sequence[Card]) -> int:
        """Count the places where two pairs are on adjacent steps."""
        steps = self.trump.steps
        return sum(steps[high] - steps[low] == 1 for high, low in pairwise(pairs))

    def _voids(self, kept: dict[str, tuple[Card, ...]]) -> _Amounts:
        ruffers = min(1, len(kept[TRUMPS]) / ENOUGH_TRUMPS)
        amounts = dict.fromkeys(("voids", "short", "no_losers", "ruffs", "ruffed_points"), 0.0)
        for suit in self.plain_suits:
            out, held = self.count.outstanding(suit), kept[suit]
            rounds = min(1, len(out) / 12)
            amounts["voids"] += (not held) * rounds
            amounts["short"] += 0.6 ** len(held) * rounds
            amounts["no_losers"] += 0.5 ** sum(self.above[card] > 0 for card in held) * ruffers
            amounts["ruffs"] += (not held) * rounds * ruffers
            amounts["ruffed_points"] += 0.6 ** len(held) * ruffers * points(out) / 10
        return amounts

    def _last_trick_features(self, trumps: tuple[Card, ...], held: int, buried: float) -> _Amounts:
        out = len(self.count.outstanding(TRUMPS))
        # With many tricks to go, the higher trumps will mostly have been played by then.
        best = 0.8 ** (self.above[trumps[0]] * 6 / (held + 1)) if trumps else 0
        longest = len(trumps) / (len(trumps) + out / len(self.count.others)) if trumps else 0
        return {
            f"{self._side}_best": buried * best,
            f"{self._side}_longest": buried * longest,
            f"{self._side}_pair": buried * bool(_pairs(trumps)),
        }


def _pairs(ordered: Sequence[Card]) -> list[Card]:
    return [card for card, following in pairwise(ordered) if card == following]
