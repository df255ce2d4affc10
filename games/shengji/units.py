"""Singles, pairs and tractors among cards of one suit."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from games.cards.deck import Card, without
from games.shengji.trumps import STEPS, Trump

Unit = tuple[Card, ...]
"""A unit is a single, a pair or a tractor, listed from its top card down."""
Lengths = tuple[int, ...]
"""The lengths of tractors are counted in pairs, and listed with the longest first."""
_Counts = tuple[int, ...]
"""This counts the pairs on each step. Only the equal level cards can make more than one."""


def pairs(cards: Iterable[Card]) -> list[Card]:
    """Return one card of each pair."""
    listed = list(cards)
    return [card for card in dict.fromkeys(listed) if listed.count(card) > 1]


def split(cards: Iterable[Card], trump: Trump) -> list[Unit]:
    """Return the cards as units: the longest tractors, then pairs, then singles, highest first."""
    rest, units = list(trump.in_order(cards)), []
    for length in range(len(pairs(rest)), 0, -1):
        while found := of_size(rest, 2 * length, trump):
            units.append(found[0])
            rest = without(rest, found[0])
    return units + [(card,) for card in rest]


def of_size(cards: Sequence[Card], size: int, trump: Trump) -> list[Unit]:
    """Return the units of that many cards that can be cut from these, the highest first."""
    ordered = trump.in_order(cards)
    if size == 1:
        return [(card,) for card in dict.fromkeys(ordered)]
    paired = pairs(ordered)
    if size == 2:
        return [(card, card) for card in paired]
    tops = _tops(_counts(paired, trump), size // 2)
    return [_cut(paired, trump, [(top, size // 2)]) for top in tops]


def every_of_size(cards: Sequence[Card], size: int, trump: Trump) -> Iterator[Unit]:
    """Yield each unit of that size. Unlike `of_size`, this tries each of the equal level pairs."""
    steps, paired = trump.steps, pairs(trump.in_order(cards))
    for unit in of_size(cards, size, trump):
        if size <= 2:
            yield unit
            continue
        equals = ([pair for pair in paired if steps[pair] == steps[card]] for card in unit[::2])
        for chosen in product(*equals):
            yield trump.in_order(2 * chosen)


def tractor_lengths(units: Iterable[Unit]) -> Lengths:
    return tuple(len(unit) // 2 for unit in units if len(unit) > 2)


def best_fit(cards: Iterable[Card], slots: Lengths, trump: Trump) -> Lengths:
    """Return the best tractors that these cards can place in slots of those lengths."""
    return _best_fit(_counts(pairs(cards), trump), tuple(sorted(slots)))


def forget_fits() -> None:
    """Clear the cache of `best_fit`, so that a benchmark times the search itself."""
    _best_fit.cache_clear()


def tractor_sets(
    cards: Iterable[Card], lengths: Lengths, trump: Trump
) -> Iterator[tuple[tuple[Card, ...], int]]:
    """Yield each way to cut tractors of those lengths that share no card.

    Each way comes with the top step of its highest longest tractor, or -1 if `lengths` is empty.
    """
    paired = pairs(trump.in_order(cards))
    for tops in _placements(_counts(paired, trump), lengths, STEPS):
        yield _cut(paired, trump, zip(tops, lengths, strict=True)), tops[0] if tops else -1


def _counts(paired: Iterable[Card], trump: Trump) -> _Counts:
    counts = Counter(map(trump.steps.__getitem__, paired))
    return tuple(counts[step] for step in range(STEPS))


def _tops(counts: _Counts, length: int) -> list[int]:
    """Return the steps from which that many pairs run down, the highest first."""
    tops = range(STEPS - 1, length - 2, -1)
    return [top for top in tops if counts[top] and all(counts[top - length + 1 : top])]


def _without_tractor(counts: _Counts, top: int, length: int) -> _Counts:
    low = top - length + 1
    return (*counts[:low], *(count - 1 for count in counts[low : top + 1]), *counts[top + 1 :])


def _cut(paired: Sequence[Card], trump: Trump, runs: Iterable[tuple[int, int]]) -> Unit:
    """Return the cards of tractors, each of which is given by its top step and its length."""
    spare, steps = list(paired), trump.steps
    cut: list[Card] = []
    for top, length in runs:
        for step in range(top, top - length, -1):
            card = next(card for card in spare if steps[card] == step)
            spare.remove(card)
            cut += (card, card)
    return tuple(cut)


def _placements(counts: _Counts, lengths: Lengths, max_top: int) -> Iterator[tuple[int, ...]]:
    """Yield the top steps of each set of tractors of those lengths."""
    if not lengths:
        yield ()
        return
    length, rest = lengths[0], lengths[1:]
    for top in _tops(counts, length):
        if top <= max_top:
            # Tractors of one length are taken from the top down, so no set comes twice.
            below = top if rest[:1] == (length,) else STEPS
            for others in _placements(_without_tractor(counts, top, length), rest, below):
                yield top, *others


@lru_cache(maxsize=4096)
def _best_fit(counts: _Counts, slots: tuple[int, ...]) -> Lengths:
    # The longest tractor that fits comes first whatever follows; where to cut it takes a search.
    for length in range(max(slots, default=0), 1, -1):
        if tops := _tops(counts, length):
            rests = (
                _best_fit(_without_tractor(counts, top, length), _slots_left(slots, slot, length))
                for top in tops
                for slot in set(slots)
                if slot >= length
            )
            return (length, *max(rests))
    return ()


def _slots_left(slots: tuple[int, ...], slot: int, length: int) -> tuple[int, ...]:
    """Return the slots that remain when a tractor of that length is put into one of them."""
    left = [*slots, slot - length]
    left.remove(slot)
    return tuple(sorted(room for room in left if room > 1))
