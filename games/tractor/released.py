"""The two-deck forms of the rules that a release offered, which `games.compat` serves.

With two decks a tractor is known by its length alone. Nothing in the hall uses these.
"""

from collections.abc import Iterable, Iterator, Sequence

from games.cards.deck import Card, without
from games.core import text
from games.core.moves import Seat
from games.shengji import fits, following, units
from games.shengji.fits import Fit, Sets
from games.shengji.following import Cost
from games.shengji.tricks import Trick
from games.shengji.trumps import Trump, points
from games.shengji.units import PAIR, SINGLE, Form, Shape, Unit
from games.tractor.rules import SEATING

Lengths = tuple[int, ...]


def tractor_lengths(units: Iterable[Unit]) -> Lengths:
    return tuple(len(unit) // 2 for unit in units if len(unit) > 2)


def best_fit(cards: Iterable[Card], slots: Lengths, trump: Trump) -> Lengths:
    return _lengths(fits.best_fit(cards, _tractors(slots) or (SINGLE,), trump).tractors)


def tractor_sets(
    cards: Iterable[Card], lengths: Lengths, trump: Trump
) -> Iterator[tuple[tuple[Card, ...], int]]:
    for cut in fits.tractor_cuts(cards, Fit.exact(_tractors(lengths)), trump):
        yield cut, trump.steps[cut[0]] if cut else -1


def fill(
    start: Sequence[Card], pool: Sequence[Card], pairs: int, size: int, cost: Cost
) -> tuple[Card, ...]:
    missing = min(pairs - len(units.pairs(start)), len(units.pairs(without(pool, start))))
    return following.filled(start, pool, Sets(pairs=max(0, missing)), size, cost)


class Duty(following.Duty):
    def __init__(
        self,
        trump: Trump,
        suit: str,
        size: int,
        held: tuple[Card, ...],
        pairs: int,
        slots: Lengths,
        fit: Lengths,
    ) -> None:
        shape = _tractors(slots) + (PAIR,) * (pairs - sum(slots)) or (SINGLE,)
        super().__init__(trump, suit, size, held, shape, Fit(Sets(pairs=pairs), _tractors(fit)))

    @property
    def pairs(self) -> int:
        return self.required.sets.pairs

    @property
    def slots(self) -> Lengths:
        return _lengths(self.shape)

    @property
    def fit(self) -> Lengths:
        return _lengths(self.required.tractors)

    def has_pairs(self, pool: Sequence[Card]) -> bool:
        return len(units.pairs(pool)) >= self.pairs

    def has_tractors(self, pool: Sequence[Card]) -> bool:
        return best_fit(pool, self.slots, self.trump) >= self.fit


def duty(hand: Sequence[Card], lead: Sequence[Card], trump: Trump) -> Duty:
    owed = following.duty(hand, lead, trump)
    slots, fit = _lengths(owed.shape), _lengths(owed.required.tractors)
    return Duty(trump, owed.suit, owed.size, owed.held, owed.required.sets.pairs, slots, fit)


def captured(tricks: Iterable[Trick], dealer: Seat | None) -> list[Card]:
    """Return the point cards that the attackers have won."""
    won = (trick for trick in tricks if SEATING.team(trick.winner) != SEATING.team(dealer or 0))
    return [card for trick in won for card in trick.cards if points([card])]


def _tractors(lengths: Lengths) -> Shape:
    return tuple(Form.of(PAIR.width, length) for length in lengths)


def _lengths(shape: Shape) -> Lengths:
    return tuple(form.length for form in shape if form.length > 1)


def listed(names: Sequence[text.Text]) -> text.Text:
    return text.listed(names)
