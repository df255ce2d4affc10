"""`CardGame`, the base class of the games that are played with cards."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from random import Random

from games.cards import deck
from games.cards.deck import Card
from games.core.game import Game, RulesT, StateT, ViewT
from games.core.inputs import Json, read, within
from games.core.moves import Seat
from games.core.text import Text
from games.core.views import Pile


class CardGame(Game[RulesT, StateT, ViewT]):
    """A game whose deal is some shuffled decks, its switches and some settings of its own."""

    faces = deck.FACES

    @abstractmethod
    def deal_settings(
        self, rules: RulesT, seats: Sequence[Seat], standing: Json | None, rng: Random
    ) -> Json:
        """Return the game's own part of a deal, such as the levels and the first player."""

    def deck_count(self, rules: RulesT) -> int:
        return 2

    def deal(
        self, rules: RulesT, seats: Sequence[Seat], standing: Json | None, rng: Random
    ) -> Json:
        # The deck is shuffled first, so that a seed gives the same cards under any settings.
        cards = deck.shuffled_deck(rng, self.deck_count(rules))
        settings = self.deal_settings(rules, seats, standing, rng)
        return {"revision": self.revision, "rules": rules.to_json(), **settings, "deck": cards}

    def read_deal(self, deal: Json) -> tuple[RulesT, list[Card]]:
        """Return a deal's switches and cards. A malformed deal raises `BadInput`."""
        within(read(deal, "revision", int), range(1, self.revision + 1), "revision")
        rules = self.rules.from_json(read(deal, "rules", dict))
        return rules, deck.read_deck(deal, self.deck_count(rules))

    def piece_name(self, face: Card) -> Text:
        return deck.name(face)

    def name_aloud(self, view: ViewT, pieces: Sequence[Card]) -> Text | str:
        return deck.name_aloud(pieces)


def hand_piles(hands: Mapping[Seat, list[Card]]) -> list[Pile]:
    """Return a pile for each hand, which only the hand's own seat may see."""
    return [Pile(hand, frozenset({seat})) for seat, hand in hands.items()]
