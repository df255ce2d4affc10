"""How well some cards of one suit match a lead.

Each set in a lead is a place with room for as many cards. A fit puts the follower's sets into
those places, and links them as tractors where they lie in one led tractor. Whether the lead has
room for a fit and whether the cards can make it are separate questions, asked one after the other.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple, Self

from games.cards.deck import Card
from games.shengji import units
from games.shengji.trumps import STEPS, Trump
from games.shengji.units import PAIR, QUAD, TRIPLE, Form, Shape

MAX_CUTS = 256
"""A hand from two decks has fewer ways to cut tractors. With four there can be many thousands,
and comparing them all would hold up the table. No rule depends on seeing more than the first."""


class Sets(NamedTuple):
    """A number of sets of each width. The greater of two is the better match."""

    quads: int = 0
    triples: int = 0
    pairs: int = 0

    @classmethod
    def within(cls, forms: Iterable[Form]) -> Self:
        by_width = [0] * 5
        for size, length in forms:
            by_width[size // length] += length
        return cls(by_width[4], by_width[3], by_width[2])

    @property
    def forms(self) -> Shape:
        return (QUAD,) * self.quads + (TRIPLE,) * self.triples + (PAIR,) * self.pairs

    def less(self, forms: Iterable[Form]) -> "Sets":
        quads, triples, pairs = self.within(forms)
        return Sets(self.quads - quads, self.triples - triples, self.pairs - pairs)

    def fit_in(self, counts: Sequence[int]) -> bool:
        """Return whether these sets can be cut from groups of identical cards of those sizes.

        Places of those sizes have room for exactly the same sets, so this also serves for them.
        """
        return _most_sets(counts, self) == self


class Fit(NamedTuple):
    """The greater of two fits is the better: sets count first, and then tractors."""

    sets: Sets = Sets()
    """These are all of the fit's sets, linked or not."""
    tractors: Shape = ()

    @classmethod
    def exact(cls, shape: Shape) -> Self:
        """Return the fit of a play that has the lead's own forms."""
        return cls(Sets.within(shape), tuple(form for form in shape if form.length > 1))

    @property
    def unlinked(self) -> Sets:
        return self.sets.less(self.tractors)


def best_fit(cards: Iterable[Card], shape: Shape, trump: Trump) -> Fit:
    if shape[0].size == 1:
        return Fit()
    return _best_fit(_grouped(cards, trump), shape, trump)


def best_sets(counts: Sequence[int], shape: Shape) -> Sets:
    """Return the sets of the best fit, for groups of identical cards of those sizes."""
    sets, places = Sets(), _places(shape)
    for field in Sets._fields:
        wanted = sets._replace(**{field: 2 * len(places)})
        sets = min(_most_sets(counts, wanted), _most_sets(places, wanted))
    return sets


def tractor_cuts(cards: Iterable[Card], fit: Fit, trump: Trump) -> Iterator[tuple[Card, ...]]:
    """Yield up to `MAX_CUTS` ways to cut the fit's tractors that leave enough for its other sets.

    Each way starts with the top card of its first tractor, and higher ones come sooner.
    """
    cuts = _cuts(_grouped(cards, trump), fit.tractors, fit.unlinked, trump, STEPS)
    return islice(cuts, MAX_CUTS)


def can_make(cards: Iterable[Card], fit: Fit, trump: Trump) -> bool:
    if not fit.tractors:
        return not any(fit.sets) or fit.sets.fit_in([*Counter(cards).values()])
    return _can_cut(_grouped(cards, trump), fit.tractors, fit.unlinked, trump, STEPS)


def forget_fits() -> None:
    """Clear the caches, so that a benchmark times the search itself."""
    for cached in (_best_fit, _can_cut, _has_room, units.cached_shape):
        cached.cache_clear()


_Groups = tuple[tuple[Card, int], ...]
"""These are the cards that have two or more copies, with their numbers, from the highest down."""


def _grouped(cards: Iterable[Card], trump: Trump) -> _Groups:
    return tuple(group for group in Counter(trump.in_order(cards)).items() if group[1] > 1)


def _most_sets(counts: Sequence[int], wanted: Sets) -> Sets:
    """Return as many of the wanted sets as the groups can give, the widest first."""
    fours, threes, twos = counts.count(4), counts.count(3), counts.count(2)
    quads = min(wanted.quads, fours)
    triples = min(wanted.triples, fours - quads + threes)
    # Triples come from groups of three while there are any, since a group of four gives two pairs.
    from_threes = min(triples, threes)
    spare = 2 * (fours - quads - (triples - from_threes)) + (threes - from_threes) + twos
    return Sets(quads, triples, min(wanted.pairs, spare))


@lru_cache(maxsize=4096)
def _best_fit(groups: _Groups, shape: Shape, trump: Trump) -> Fit:
    sets = best_sets([count for _, count in groups], shape)
    led = tuple(sorted(form for form in shape if form.length > 1))
    other_places = _places(form for form in shape if form.length == 1)

    def is_possible(tractors: Shape) -> bool:
        unlinked = sets.less(tractors)
        return (
            min(unlinked) >= 0
            and _has_room(led, other_places, tractors, unlinked)
            and _can_cut(groups, tractors, unlinked, trump, STEPS)
        )

    # Any part of a possible list of tractors is possible too, so the greatest is taken first.
    tractors: Shape = ()
    for form in _tractor_forms(led):
        while is_possible((*tractors, form)):
            tractors += (form,)
    return Fit(sets, tractors)


def _places(forms: Iterable[Form]) -> tuple[int, ...]:
    return tuple(form.width for form in forms for _ in range(form.length))


def _tractor_forms(led: Shape) -> list[Form]:
    """Return each form of tractor that lies within one of the led tractors, the greatest first."""
    within = (product(range(2, form.width + 1), range(2, form.length + 1)) for form in led)
    return sorted({Form.of(*each) for forms in within for each in forms}, reverse=True)


@lru_cache(maxsize=4096)
def _has_room(led: Shape, places: tuple[int, ...], tractors: Shape, unlinked: Sets) -> bool:
    """Return whether the led tractors hold these tractors, and leave places for the other sets."""
    if not tractors:
        return unlinked.fit_in(places + _places(led))
    first = tractors[0]
    for number, form in enumerate(led):
        if form.width >= first.width and form.length >= first.length:
            left = [Form.of(form.width, form.length - first.length)] * (form.length > first.length)
            others = tuple(sorted([*led[:number], *left, *led[number + 1 :]]))
            # A place of four that holds a linked pair has room for another pair, but not linked.
            spare = (form.width - first.width,) * first.length
            if _has_room(others, tuple(sorted(places + spare)), tractors[1:], unlinked):
                return True
    return False


@lru_cache(maxsize=4096)
def _can_cut(groups: _Groups, tractors: Shape, unlinked: Sets, trump: Trump, max_top: int) -> bool:
    if not Sets.within((*tractors, *unlinked.forms)).fit_in([count for _, count in groups]):
        return False
    return not tractors or any(
        _can_cut(rest, tractors[1:], unlinked, trump, next_top)
        for _, rest, next_top in _first_cuts(groups, tractors, trump, max_top)
    )


def _cuts(
    groups: _Groups, tractors: Shape, unlinked: Sets, trump: Trump, max_top: int
) -> Iterator[tuple[Card, ...]]:
    if not _can_cut(groups, tractors, unlinked, trump, max_top):
        return
    if not tractors:
        yield ()
        return
    for cut, rest, next_top in _first_cuts(groups, tractors, trump, max_top):
        for others in _cuts(rest, tractors[1:], unlinked, trump, next_top):
            yield cut + others


def _first_cuts(
    groups: _Groups, tractors: Shape, trump: Trump, max_top: int
) -> Iterator[tuple[tuple[Card, ...], _Groups, int]]:
    """Yield each first tractor, with the groups that remain and the highest top for the next."""
    form, copies = tractors[0], dict(groups)
    for run in units.runs(copies, form, trump):
        top = trump.steps[run[0][0]]
        if top > max_top:
            continue
        # Tractors of one form are taken from the top down, so that no choice comes twice.
        next_top = top if tractors[1:2] == (form,) else STEPS
        for faces in product(*(_unlike(equals, copies) for equals in run)):
            left = ((card, n - form.width if card in faces else n) for card, n in groups)
            cut = tuple(card for card in faces for _ in range(form.width))
            yield cut, tuple(group for group in left if group[1] > 1), next_top


def _unlike(equals: list[Card], copies: dict[Card, int]) -> list[Card]:
    """Return one card of a step for each number of copies, since the others give the same cuts."""
    if len(equals) == 1:
        return equals
    firsts: dict[int, Card] = {}
    for card in equals:
        firsts.setdefault(copies[card], card)
    return list(firsts.values())
