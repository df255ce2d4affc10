"""What the public record of a hand proves about the hidden cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random

from games.cards.constraints import Bounds, Constraints, Hands
from games.cards.deck import Card
from games.core.moves import Seat
from games.core.seating import Seating
from games.shengji import fits, units
from games.shengji.declaring import Declaration
from games.shengji.fits import Fit
from games.shengji.leading import forcing_order, is_beatable
from games.shengji.tricks import Play, Trick
from games.shengji.trumps import Trump
from games.shengji.units import Shape, Unit


def declared(declarations: Iterable[Declaration], seat: Seat) -> Counter[Card]:
    """Return the cards that a seat has declared with. A card shown twice counts once."""
    cards = Counter[Card]()
    for declaration in declarations:
        if declaration.seat == seat:
            cards |= Counter(declaration.cards)
    return cards


def shortages(follow: Sequence[Card], lead: Sequence[Card], trump: Trump) -> tuple[bool, bool]:
    """Return whether a follow proves its hand to be out of the led suit, and out of pairs in it."""
    followed = trump.of_suit(follow, trump.suits[lead[0]])
    is_pairless = len(lead) > 1 and len(units.pairs(followed)) < len(units.pairs(lead))
    return len(followed) < len(lead), is_pairless


def constrain_by_tricks(
    constraints: Constraints, tricks: Sequence[Trick], trump: Trump, seating: Seating
) -> None:
    """Add what is needed for every lead and follow in the tricks to go as it went."""
    evidence = _Evidence(constraints, trump, seating)
    for trick in reversed(tricks):
        evidence.add_earlier_trick(trick)


class _Evidence:
    """A reader of tricks, from the last to the first.

    A hand at the time of a trick is the hand now, plus the cards that it has played since.
    """

    def __init__(self, constraints: Constraints, trump: Trump, seating: Seating) -> None:
        self.constraints, self.trump, self.seating = constraints, trump, seating
        self.unplayed = {
            suit: trump.of_suit(constraints.cards.elements(), suit) for suit in trump.suits_in_play
        }
        self.played_since: dict[Seat, list[Card]] = {seat: [] for seat in seating.seats}

    def add_earlier_trick(self, trick: Trick) -> None:
        for play in trick.plays:
            self.played_since[play.seat] += play.cards
        lead, *follows = trick.plays
        shape = units.split(lead.cards, self.trump) if len(lead.cards) > 1 else [lead.cards]
        suit = self.trump.suits[lead.cards[0]]
        if lead.attempted:
            self._add_failed_throw(lead, suit)
        elif len(shape) > 1:
            self._add_unbeatable(lead.seat, shape, suit)
        for follow in follows:
            self._add_follow(follow, lead.cards, tuple(map(units.form, shape)), suit)

    def _add_follow(self, follow: Play, lead: Sequence[Card], shape: Shape, suit: str) -> None:
        seat, trump = follow.seat, self.trump
        is_void, is_pairless = shortages(follow.cards, lead, trump)
        if is_void:
            self._forbid(seat, self.unplayed[suit], 1)
        elif is_pairless:
            self._forbid(seat, self.unplayed[suit], 2)
        elif (fit := fits.best_fit(follow.cards, shape, trump)) != Fit.exact(shape):
            self._forbid_tractors(seat, suit, lambda held: fits.best_fit(held, shape, trump) > fit)

    def _add_failed_throw(self, lead: Play, suit: str) -> None:
        trump, forced = self.trump, lead.cards
        kept = Counter(lead.attempted) - Counter(self.played_since[lead.seat])
        self.constraints.require(lead.seat, kept.elements())
        # A lesser unit would have been forced instead, if anyone could have beaten it.
        lesser = [
            unit
            for unit in units.split(lead.attempted, trump)
            if forcing_order(unit, trump) < forcing_order(forced, trump)
        ]
        self._add_unbeatable(lead.seat, lesser, suit)
        rivals = {seat: self._played(seat, suit) for seat in self.seating.after(lead.seat)}
        self.constraints.checks.append(partial(self._check_beaten, forced, rivals))

    def _add_unbeatable(self, leader: Seat, thrown: Iterable[Unit], suit: str) -> None:
        trump, steps = self.trump, self.trump.steps
        # Units come from the highest down, so this keeps the lowest of each size.
        for unit in {len(unit): unit for unit in thrown}.values():
            higher = [card for card in self.unplayed[suit] if steps[card] > steps[unit[0]]]
            for seat in self.seating.after(leader):
                if len(unit) <= 2:
                    self._forbid(seat, higher, len(unit))
                else:
                    self._forbid_tractors(seat, suit, partial(is_beatable, unit, trump=trump))

    def _played(self, seat: Seat, suit: str) -> list[Card]:
        return self.trump.of_suit(self.played_since[seat], suit)

    def _forbid(self, seat: Seat, cards: Iterable[Card], copies: int) -> None:
        """Record that the seat, at the time of this trick, had fewer copies of each card."""
        for card in cards:
            most = copies - 1 - self.played_since[seat].count(card)
            self.constraints.limit(seat, card, max(0, most))

    def _forbid_tractors(self, seat: Seat, suit: str, found: Callable[[list[Card]], bool]) -> None:
        """Record that `found` was false of the seat's cards of the suit during this trick."""
        played = self._played(seat, suit)

        def check(hands: Hands, rng: Random) -> list[Bounds] | None:
            held = self.trump.of_suit(hands[seat], suit)
            if not found(held + played):
                return None
            pairs = [card for card in units.pairs(held + played) if card in held]
            rng.shuffle(pairs)
            return [Bounds(maximum={(seat, card): held.count(card) - 1}) for card in pairs]

        self.constraints.checks.append(check)

    def _check_beaten(
        self, forced: Unit, rivals: Mapping[Seat, list[Card]], hands: Hands, rng: Random
    ) -> list[Bounds] | None:
        """Check that a rival could beat the forced unit. `rivals` lists their later cards."""
        trump, steps = self.trump, self.trump.steps
        if any(is_beatable(forced, hands[seat] + rivals[seat], trump) for seat in rivals):
            return None
        unplayed = self.unplayed[trump.suits[forced[0]]]
        ways = [
            Bounds({(seat, card): n for card, n in (Counter(unit) - Counter(played)).items()})
            for seat, played in rivals.items()
            for unit in units.every_of_form(unplayed + played, units.form(forced), trump)
            if steps[unit[0]] > steps[forced[0]]
        ]
        rng.shuffle(ways)
        return ways
