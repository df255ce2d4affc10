"""Choosing calls that suit the dealer's hand, for the intermediate and the expert."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from games.cards.deck import Card
from games.friends import calls
from games.friends.calls import Call
from games.friends.view import FriendsView
from games.shengji.trumps import ACE, TRUMPS


class Flaw(Enum):
    """What can be wrong with a call."""

    UNANSWERABLE = auto()
    """Too many copies are buried for another seat to answer it."""
    OWN_COPY = auto()
    """The dealer's own copies reach the number, and may use the call up."""
    LOW_CARD = auto()
    """Higher cards beat it, so its holder gains nothing by playing it."""
    NO_ENTRY = auto()
    """The dealer has no lower card of the suit to lead towards it."""
    LATE_COPY = auto()
    """Other seats must play more than one copy before it is answered."""
    SAME_CARD = auto()
    """The card is called already, and one seat may hold both copies."""
    FEW_COPIES = auto()
    """The dealer has some of the copies, so fewer seats can answer."""
    LONG_SUIT = auto()
    """The dealer is long in the suit, so another seat may ruff the called card."""


COSTS = {
    Flaw.UNANSWERABLE: 40,
    Flaw.OWN_COPY: 12,
    Flaw.LOW_CARD: 6,
    Flaw.NO_ENTRY: 4,
    Flaw.LATE_COPY: 3,
    Flaw.SAME_CARD: 4,
    Flaw.FEW_COPIES: 0.5,
    Flaw.LONG_SUIT: 0.2,
}
"""These costs are in points, for each unit of the flaw."""
MAX_STEPS_DOWN = 3
"""A card that lies further below the top of its suit is rated only if a person calls it."""


@dataclass(frozen=True)
class RatedCall:
    call: Call
    costs: dict[Flaw, float]

    @property
    def score(self) -> float:
        return -sum(self.costs.values())


@dataclass(frozen=True)
class Caller:
    """A dealer who has kept that hand and buried those cards."""

    view: FriendsView
    hand: Sequence[Card]
    buried: Sequence[Card]

    def ranked(self, made: Sequence[Call]) -> list[RatedCall]:
        """Return the calls that are worth making next, the best first."""
        allowed = calls.possible(made, self.view.trump, self.view.rules)
        high = (call for call in allowed if self.steps_down(call.card) <= MAX_STEPS_DOWN)
        return sorted((self.rate(call, made) for call in high), key=lambda rated: -rated.score)

    def plan(self) -> list[RatedCall]:
        """Return all the calls that the dealer would make."""
        planned: list[RatedCall] = []
        for _ in range(self.view.rules.call_count):
            planned.append(self.ranked([rated.call for rated in planned])[0])
        return planned

    def rate(self, call: Call, made: Sequence[Call]) -> RatedCall:
        card, held = call.card, self.hand.count(call.card)
        outside, same = self.outside(card), sum(each.card == card for each in made)
        amounts = {
            Flaw.UNANSWERABLE: outside <= same or call.nth > held + outside,
            Flaw.OWN_COPY: call.nth <= held and self.view.rules.join_twice,
            Flaw.LOW_CARD: self.steps_down(card) ** 0.6,
            Flaw.NO_ENTRY: not self.entries(card),
            Flaw.LATE_COPY: max(0, call.nth - held - same - 1),
            Flaw.SAME_CARD: same,
            Flaw.FEW_COPIES: self.view.rules.deck_count - outside,
            Flaw.LONG_SUIT: len(self.view.trump.of_suit(self.hand, self.view.trump.suits[card])),
        }
        return RatedCall(call, {flaw: COSTS[flaw] * amount for flaw, amount in amounts.items()})

    def outside(self, card: Card) -> int:
        """Return how many copies the other seats hold."""
        return self.view.rules.deck_count - self.hand.count(card) - self.buried.count(card)

    def steps_down(self, card: Card) -> int:
        trump = self.view.trump
        return (trump.steps["BJ"] if trump.suits[card] == TRUMPS else ACE) - trump.steps[card]

    def entries(self, card: Card) -> list[Card]:
        """Return the lower cards of that card's suit, any of which can be led towards it."""
        trump = self.view.trump
        suit = trump.of_suit(self.hand, trump.suits[card])
        return [each for each in suit if trump.steps[each] < trump.steps[card]]


def ranked_calls(view: FriendsView) -> list[RatedCall]:
    return Caller(view, view.hand, view.kitty).ranked(view.calls)


def cards_to_keep(view: FriendsView) -> list[Card]:
    """Return what a dealer who is about to bury needs for the calls: the copies, and a lead."""
    caller = Caller(view, view.hand, ())
    called = dict.fromkeys(rated.call.card for rated in caller.plan())
    leads = dict.fromkeys(lead for card in called for lead in caller.entries(card)[-1:])
    return [card for card in view.hand if card in called] + [c for c in leads if c not in called]
