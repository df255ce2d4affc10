"""What the public record of a hand proves about the hidden cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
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
from games.shengji.units import PAIR, QUAD, Shape, Unit


def declared(declarations: Iterable[Declaration], seat: Seat) -> Counter[Card]:
    """Return the cards that a seat has declared with. A card shown twice counts once."""
    cards = Counter[Card]()
    for declaration in declarations:
        if declaration.seat == seat:
            cards |= Counter(declaration.cards)
    return cards


def shortages(
    follow: Sequence[Card], lead: Sequence[Card], trump: Trump, *, protect_sets: bool = False
) -> tuple[bool, bool]:
    """Return whether a follow proves its hand to be out of the led suit, and out of pairs in it."""
    followed, shape = trump.of_suit(follow, trump.suits[lead[0]]), units.shape(lead, trump)
    is_void = len(followed) < len(lead)
    # A pair can be cut from a protected set, which the follow says nothing about.
    may_keep_sets = protect_sets and not is_void and _widest(shape) < QUAD.width
    return is_void, not may_keep_sets and _most_copies(_counts(followed), 0, shape) < PAIR.width


def constrain_by_tricks(
    constraints: Constraints,
    tricks: Sequence[Trick],
    trump: Trump,
    seating: Seating,
    *,
    protect_sets: bool = False,
) -> None:
    """Add what is needed for every lead and follow in the tricks to go as it went."""
    evidence = _Evidence(constraints, trump, seating, protect_sets)
    for trick in reversed(tricks):
        evidence.add_earlier_trick(trick)


def _widest(shape: Shape) -> int:
    return max(form.width for form in shape)


def _counts(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted(Counter(cards).values()))


@lru_cache(maxsize=4096)
def _most_copies(counts: tuple[int, ...], used: int, shape: Shape) -> int:
    """Return how many copies of one card a hand can have held without owing better sets.

    Its follow had groups of identical cards of those sizes, with `used` copies of this card.
    """
    others = list(counts)
    if used:
        others.remove(used)
    played = fits.best_sets(counts, shape)
    return max(n for n in range(QUAD.width + 1) if fits.best_sets([*others, n], shape) <= played)


class _Evidence:
    """A reader of tricks, from the last to the first.

    A hand at the time of a trick is the hand now, plus the cards that it has played since.
    """

    def __init__(
        self, constraints: Constraints, trump: Trump, seating: Seating, protect_sets: bool
    ) -> None:
        self.constraints, self.trump, self.seating = constraints, trump, seating
        self.protect_sets = protect_sets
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
            self._add_follow(follow, tuple(map(units.form, shape)), suit)

    def _add_follow(self, follow: Play, shape: Shape, suit: str) -> None:
        seat, cards, trump = follow.seat, follow.cards, self.trump
        if any(trump.suits[card] != suit for card in cards):
            self._forbid(seat, self.unplayed[suit], 1)
            return
        fit, exact = fits.best_fit(cards, shape, trump), Fit.exact(shape)
        if fit == exact:
            return
        counts, possible = _counts(cards), Counter(self.unplayed[suit] + self._played(seat, suit))
        most = {card: _most_copies(counts, cards.count(card), shape) for card in possible}
        may_keep_sets = self.protect_sets and max(possible.values()) > _widest(shape)
        if not may_keep_sets:
            for card in dict.fromkeys(self.unplayed[suit]):
                self._forbid(seat, [card], most[card] + 1)
        if may_keep_sets or fit.tractors != exact.tractors:
            self._forbid_tractors(
                seat,
                suit,
                lambda held: fits.best_fit(held, shape, trump) > fit,
                _widest(shape) if may_keep_sets else QUAD.width,
            )

    def _add_failed_throw(self, lead: Play, suit: str) -> None:
        trump, forced = self.trump, lead.cards
        kept = Counter(lead.attempted) - Counter(self.played_since[lead.seat])
        self.constraints.require(lead.seat, kept.elements())
        # An earlier unit in this order would have been forced, if anyone could have beaten it.
        thrown = sorted(units.split(lead.attempted, trump), key=partial(forcing_order, trump=trump))
        lesser = thrown[: thrown.index(forced)]
        self._add_unbeatable(lead.seat, lesser, suit)
        rivals = {seat: self._played(seat, suit) for seat in self.seating.after(lead.seat)}
        # This check has the fewest solutions, so settling it first saves backtracking.
        self.constraints.checks.insert(0, partial(self._check_beaten, forced, rivals))

    def _add_unbeatable(self, leader: Seat, thrown: Iterable[Unit], suit: str) -> None:
        trump, steps = self.trump, self.trump.steps
        # A hand that cannot beat the lowest unit of a form cannot beat the others of that form.
        from_the_top = sorted(thrown, key=lambda unit: -steps[unit[0]])
        for form, unit in {units.form(unit): unit for unit in from_the_top}.items():
            higher = [card for card in self.unplayed[suit] if steps[card] > steps[unit[0]]]
            for seat in self.seating.after(leader):
                if form.length == 1:
                    self._forbid(seat, higher, form.width)
                else:
                    self._forbid_tractors(seat, suit, partial(is_beatable, unit, trump=trump))

    def _played(self, seat: Seat, suit: str) -> list[Card]:
        return self.trump.of_suit(self.played_since[seat], suit)

    def _forbid(self, seat: Seat, cards: Iterable[Card], copies: int) -> None:
        """Record that the seat, at the time of this trick, had fewer copies of each card."""
        for card in cards:
            most = copies - 1 - self.played_since[seat].count(card)
            self.constraints.limit(seat, card, max(0, most))

    def _forbid_tractors(
        self, seat: Seat, suit: str, found: Callable[[list[Card]], bool], widest: int = QUAD.width
    ) -> None:
        """Record that `found` was false of the seat's sets of the suit during this trick.

        More cards must never make `found` false. Sets wider than `widest` were protected.
        """
        played = Counter(self._played(seat, suit))

        def check(hands: Hands, rng: Random) -> list[Bounds] | None:
            held = Counter(self.trump.of_suit(hands[seat], suit))
            sets = Counter({card: n for card, n in (held + played).items() if 1 < n <= widest})
            if not found(list(sets.elements())):
                return None
            needed = _fewest_needed(sets, found, rng)
            fewer = [
                Bounds(maximum={(seat, card): copies - 1 - played[card]})
                for card, copies in needed.items()
                if copies > played[card]
            ]
            wider = [Bounds({(seat, card): widest + 1 - played[card]}) for card in needed]
            return fewer + wider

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


def _fewest_needed(
    sets: Counter[Card], found: Callable[[list[Card]], bool], rng: Random
) -> Counter[Card]:
    """Return a part of the sets, in a random order, in which `found` needs every card."""
    needed = Counter(dict(rng.sample(list(sets.items()), len(sets))))
    for card in list(needed):
        while needed[card] and found(list((needed - Counter([card])).elements())):
            needed[card] -= 1
    return +needed
