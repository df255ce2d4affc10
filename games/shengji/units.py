"""Singles, sets and tractors among cards of one suit."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, Self

from games.cards.deck import Card, without
from games.shengji.trumps import Trump

Unit = tuple[Card, ...]
"""A unit is a single, a set of identical cards or a tractor, listed from its top card down."""


class Form(NamedTuple):
    """The form of a unit. The greater of two has more cards, or as many and is longer."""

    size: int
    length: int
    """This is the number of steps, which is 1 unless the unit is a tractor."""

    @classmethod
    def of(cls, width: int, length: int = 1) -> Self:
        return cls(width * length, length)

    @property
    def width(self) -> int:
        """Return the number of cards on each step."""
        return self.size // self.length

    def __str__(self) -> str:
        return f"{self.width}x{self.length}"


SINGLE, PAIR, TRIPLE, QUAD = (Form.of(width) for width in range(1, 5))
Shape = tuple[Form, ...]
"""A shape lists the forms of a lead's units, with the main unit first."""


def form(unit: Unit) -> Form:
    return Form(len(unit), len(unit) // unit.count(unit[0]))


def shape(cards: Sequence[Card], trump: Trump) -> Shape:
    return (SINGLE,) if len(cards) == 1 else cached_shape(tuple(cards), trump)


@lru_cache(maxsize=1024)
def cached_shape(cards: tuple[Card, ...], trump: Trump) -> Shape:
    """Cache the answer, because each follow that is tried asks for the same lead's shape."""
    return tuple(map(form, split(cards, trump)))


def pairs(cards: Iterable[Card]) -> list[Card]:
    """Return each card of which there are two or more."""
    listed = list(cards)
    return [card for card in dict.fromkeys(listed) if listed.count(card) > 1]


def split(cards: Iterable[Card], trump: Trump) -> list[Unit]:
    """Return the cards as units: the greatest form first, and of one form the highest first."""
    rest, units = list(trump.in_order(cards)), []
    while len(set(rest)) < len(rest):
        units.append(of_form(rest, _greatest_form(rest, trump), trump)[0])
        rest = without(rest, units[-1])
    return units + [(card,) for card in rest]


def of_form(cards: Sequence[Card], wanted: Form, trump: Trump) -> list[Unit]:
    """Return the units of that form that can be cut from the cards, the highest first.

    Of several level cards on one step, a tractor takes the one with the fewest copies.
    """
    copies, width = Counter(trump.in_order(cards)), wanted.width
    if wanted.length == 1:
        return [(card,) * width for card, count in copies.items() if count >= width]
    return [
        _tractor((min(equals, key=copies.__getitem__) for equals in run), width)
        for run in runs(copies, wanted, trump)
    ]


def of_size(cards: Sequence[Card], size: int, trump: Trump) -> list[Unit]:
    """Return the singles, pairs or tractors of pairs with that many cards, the highest first."""
    return of_form(cards, Form(size, max(1, size // 2)), trump)


def every_of_form(cards: Sequence[Card], wanted: Form, trump: Trump) -> Iterator[Unit]:
    """Yield each unit of that form. Unlike `of_form`, this tries each of the equal level cards."""
    for run in runs(Counter(trump.in_order(cards)), wanted, trump):
        for faces in product(*run):
            yield _tractor(faces, wanted.width)


def forms_of_size(size: int) -> list[Form]:
    """Return every form that has that many cards, the greatest first."""
    widths = range(PAIR.width, QUAD.width + 1) if size > 1 else (1,)
    return [Form(size, size // width) for width in widths if size % width == 0]


def runs(copies: Mapping[Card, int], wanted: Form, trump: Trump) -> Iterator[list[list[Card]]]:
    """Yield the cards that could fill each step of a unit, for every top step that has one.

    `copies` counts the cards from the highest down, and the runs come in that order.
    """
    steps, width = trump.steps, wanted.width
    on_step: dict[int, list[Card]] = {}
    for card, count in copies.items():
        if count >= width:
            on_step.setdefault(steps[card], []).append(card)
    for top in on_step:
        run = range(top, top - wanted.length, -1)
        if all(step in on_step for step in run):
            yield [on_step[step] for step in run]


def _greatest_form(cards: Sequence[Card], trump: Trump) -> Form:
    copies, steps, found = Counter(cards), trump.steps, SINGLE
    for width in range(PAIR.width, max(copies.values()) + 1):
        lengths: dict[int, int] = {}
        for step in sorted(steps[card] for card, count in copies.items() if count >= width):
            lengths[step] = lengths.get(step - 1, 0) + 1
        found = max(found, Form.of(width, max(lengths.values())))
    return found


def _tractor(faces: Iterable[Card], width: int) -> Unit:
    return tuple(card for card in faces for _ in range(width))
