"""The rules for following a lead."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from games.cards import deck
from games.cards.deck import Card, without
from games.core.selections import selections
from games.core.text import Reason, Refused, gettext_noop
from games.shengji import fits, units, words
from games.shengji.fits import Fit, Sets
from games.shengji.trumps import Trump
from games.shengji.units import Shape

Cost = Callable[[Card], float]
"""A cost says how much a player would rather keep a card."""


class Why(Reason):
    ONE_CARD = gettext_noop("One card was led, so play one.")
    TOO_FEW = gettext_noop("%(count)s cards were led: choose %(left)s more.")
    TOO_MANY = gettext_noop("%(count)s cards were led: that is %(over)s too many.")
    SUIT = gettext_noop("You hold %(suit)s and must follow suit.")
    WHOLE_SUIT = gettext_noop("Play all your %(suit)s, and then add other cards.")
    THE_PAIR = gettext_noop("You hold a pair of %(suit)s and must play it.")
    A_PAIR = gettext_noop("You hold pairs of %(suit)s and must play one.")
    PAIRS = gettext_noop("You must play %(count)s pairs of %(suit)s.")
    TRACTOR = gettext_noop("You hold a tractor of %(suit)s: play %(count)s linked pairs.")
    TRACTORS = gettext_noop("You hold tractors of %(suit)s: play %(counts)s linked pairs.")
    WIDE_SETS = gettext_noop("From your %(suit)s you must play %(units)s.")


@dataclass(frozen=True)
class Duty:
    """What a hand must play in answer to a lead."""

    trump: Trump
    suit: str
    size: int
    held: tuple[Card, ...]
    """These are the hand's cards of the led suit."""
    shape: Shape
    """These are the forms of the lead's units."""
    required: Fit
    """The follow must match the lead at least this well."""

    @property
    def is_short(self) -> bool:
        """Return whether every held card of the suit must be played."""
        return len(self.held) <= self.size

    def can_be_met_from(self, pool: Sequence[Card]) -> bool:
        if len(pool) < self.size:
            return False
        # Only a protected set can give a better fit than the required one, so that is asked last.
        trump, required = self.trump, self.required
        return fits.can_make(pool, required, trump) or (
            fits.best_fit(pool, self.shape, trump) > required
        )


def duty(
    hand: Sequence[Card], lead: Sequence[Card], trump: Trump, *, protect_sets: bool = False
) -> Duty:
    """Return the hand's duty. With `protect_sets`, a set wider than every led unit is not owed."""
    suit, shape = trump.suits[lead[0]], units.shape(lead, trump)
    owing = held = trump.in_order(trump.of_suit(hand, suit))
    if protect_sets:
        widest = max(form.width for form in shape)
        owing = tuple(card for card in held if held.count(card) <= widest)
    return Duty(trump, suit, len(lead), held, shape, fits.best_fit(owing, shape, trump))


def check(
    hand: Sequence[Card],
    chosen: Sequence[Card],
    lead: Sequence[Card],
    trump: Trump,
    *,
    protect_sets: bool = False,
) -> None:
    """Raise `Refused` with the broken rule, unless the chosen cards are a legal follow."""
    deck.check_held(hand, chosen)
    owed, size = duty(hand, lead, trump, protect_sets=protect_sets), len(lead)
    suit = words.suit(owed.suit)
    if len(chosen) > size:
        why = Why.ONE_CARD if size == 1 else Why.TOO_MANY
        raise Refused(why, count=size, over=len(chosen) - size)
    # The suit is checked before a short count, so that a wrong card is explained as it is chosen.
    if len(chosen) - len(trump.of_suit(chosen, owed.suit)) > max(0, size - len(owed.held)):
        raise Refused(Why.WHOLE_SUIT if len(owed.held) < size else Why.SUIT, suit=suit)
    if len(chosen) < size:
        raise Refused(Why.TOO_FEW, count=size, left=size - len(chosen))
    if not (owed.is_short or owed.can_be_met_from(chosen)):
        raise _refusal(chosen, owed)


def _refusal(chosen: Sequence[Card], owed: Duty) -> Refused:
    suit, required = words.suit(owed.suit), owed.required
    if required.sets.quads or required.sets.triples:
        owed_units = words.forms((*required.tractors, *required.unlinked.forms))
        return Refused(Why.WIDE_SETS, suit=suit, units=owed_units)
    if not fits.can_make(chosen, Fit.exact(required.tractors), owed.trump):
        lengths = [form.length for form in required.tractors]
        if len(lengths) == 1:
            return Refused(Why.TRACTOR, suit=suit, count=lengths[0])
        return Refused(Why.TRACTORS, suit=suit, counts="+".join(map(str, lengths)))
    if required.sets.pairs > 1:
        return Refused(Why.PAIRS, suit=suit, count=required.sets.pairs)
    return Refused(Why.THE_PAIR if len(units.pairs(owed.held)) == 1 else Why.A_PAIR, suit=suit)


def legal(hand: Sequence[Card], owed: Duty) -> Iterator[tuple[Card, ...]]:
    """Yield each legal follow once."""
    if owed.is_short:
        for added in selections(without(hand, owed.held), owed.size - len(owed.held)):
            yield owed.held + added
        return
    yield from _narrowed((), owed.held, owed)


def _narrowed(
    chosen: tuple[Card, ...], rest: tuple[Card, ...], owed: Duty
) -> Iterator[tuple[Card, ...]]:
    """Yield the legal follows that add only cards of `rest`, given that all of them would do."""
    if len(chosen) + len(rest) == owed.size:
        yield chosen + rest
        return
    copies = rest.count(rest[0])
    for count in range(min(copies, owed.size - len(chosen)) + 1):
        more = chosen + rest[:count]
        if count == copies or owed.can_be_met_from(more + rest[copies:]):
            yield from _narrowed(more, rest[copies:], owed)


def cheapest(hand: Sequence[Card], owed: Duty, cost: Cost) -> tuple[Card, ...]:
    """Return a legal follow: the cheapest tractors that are owed, then sets, then singles."""
    if owed.is_short:
        return filled(owed.held, hand, Sets(), owed.size, cost)
    if not owed.required.tractors:
        return filled((), owed.held, owed.required.sets, owed.size, cost)
    cuts = fits.tractor_cuts(owed.held, owed.required, owed.trump)
    tractors = min(cuts, key=lambda chosen: sum(map(cost, chosen)))
    return filled(tractors, owed.held, owed.required.unlinked, owed.size, cost)


def lowest(hand: Sequence[Card], owed: Duty) -> tuple[Card, ...]:
    """Return the legal follow with the lowest cards."""
    return cheapest(hand, owed, owed.trump.height)


def forced(hand: Sequence[Card], owed: Duty) -> tuple[Card, ...]:
    """Return the only legal follow, or nothing if there is a choice."""
    follow = lowest(hand, owed)
    if len(owed.held) < owed.size:
        others = without(hand, owed.held)
        return follow if len(hand) == owed.size or len(set(others)) == 1 else ()
    # Any other legal follow must use fewer copies of some card than this follow does.
    for card, copies in Counter(follow).items():
        pool = [other for other in owed.held if other != card] + [card] * (copies - 1)
        if owed.can_be_met_from(pool):
            return ()
    return follow


def filled(
    start: Sequence[Card], pool: Sequence[Card], sets: Sets, size: int, cost: Cost
) -> tuple[Card, ...]:
    """Add a pool's cheapest cards to `start`: those sets, and then singles up to that size."""
    chosen, spare = list(start), without(pool, start)
    for form in dict.fromkeys(sets.forms):
        faces: list[Card] = []
        while form in sets.forms:
            sets = sets.less([form])
            faces.append(_cheapest_set(spare, form.width, sets, cost))
            spare = without(spare, faces[-1:] * form.width)
        chosen += faces * form.width
    return (*chosen, *sorted(spare, key=cost)[: size - len(chosen)])


def _cheapest_set(pool: Sequence[Card], width: int, others: Sets, cost: Cost) -> Card:
    """Return the card of the cheapest set that leaves enough for the others."""
    copies = Counter(pool)
    wide = sorted((card for card, count in copies.items() if count >= width), key=cost)
    # A triple that is cut from a quad may leave too few pairs.
    return next(
        card
        for card in wide
        if others.fit_in([count - width * (each == card) for each, count in copies.items()])
    )
