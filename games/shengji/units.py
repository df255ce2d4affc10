"""Singles, pairs and tractors among cards of one suit."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from games.cards.deck import Card, without
from games.shengji.trumps import STEPS, Trump

Unit = tuple[Card, ...]
"""A single, a pair or a tractor, from its top card down."""
Lengths = tuple[int, ...]
"""Of tractors, in pairs, the longest first."""
_Counts = tuple[int, ...]
"""How many pairs there are on each step. Only the equal level cards can make more than one."""


def pairs(cards: Iterable[Card]) -> list[Card]:
    """A card of each pair."""
    listed = list(cards)
    return [card for card in dict.fromkeys(listed) if listed.count(card) > 1]


def split(cards: Iterable[Card], trump: Trump) -> list[Unit]:
    """The longest tractor again and again, then pairs, then singles. Of like units the highest."""
    rest, units = list(trump.in_order(cards)), []
    for length in range(len(pairs(rest)), 0, -1):
        while found := of_size(rest, 2 * length, trump):
            units.append(found[0])
            rest = without(rest, found[0])
    return units + [(card,) for card in rest]


def of_size(cards: Sequence[Card], size: int, trump: Trump) -> list[Unit]:
    """The units of so many cards that can be cut from these, the highest first."""
    ordered = trump.in_order(cards)
    if size == 1:
        return [(card,) for card in dict.fromkeys(ordered)]
    paired = pairs(ordered)
    if size == 2:
        return [(card, card) for card in paired]
    tops = _tops(_counts(paired, trump), size // 2)
    return [_cut(paired, trump, [(top, size // 2)]) for top in tops]


def tractor_lengths(units: Iterable[Unit]) -> Lengths:
    return tuple(len(unit) // 2 for unit in units if len(unit) > 2)


def best_fit(cards: Iterable[Card], slots: Lengths, trump: Trump) -> Lengths:
    """The best tractors that these cards can place in slots of those lengths."""
    return _best_fit(_counts(pairs(cards), trump), tuple(sorted(slots)))


def forget_fits() -> None:
    """So that a benchmark times the search, and not its cache."""
    _best_fit.cache_clear()


def tractor_sets(
    cards: Iterable[Card], lengths: Lengths, trump: Trump
) -> Iterator[tuple[tuple[Card, ...], int]]:
    """Each way to cut tractors of those lengths that share no card.

    With it comes the top step of the highest of the longest, or -1 if no tractor is asked for.
    """
    paired = pairs(trump.in_order(cards))
    for tops in _placements(_counts(paired, trump), lengths, STEPS):
        yield _cut(paired, trump, zip(tops, lengths, strict=True)), tops[0] if tops else -1


def _counts(paired: Iterable[Card], trump: Trump) -> _Counts:
    counts = Counter(map(trump.steps.__getitem__, paired))
    return tuple(counts[step] for step in range(STEPS))


def _tops(counts: _Counts, length: int) -> list[int]:
    """The steps from which that many pairs run down, the highest first."""
    tops = range(STEPS - 1, length - 2, -1)
    return [top for top in tops if counts[top] and all(counts[top - length + 1 : top])]


def _without_tractor(counts: _Counts, top: int, length: int) -> _Counts:
    low = top - length + 1
    return (*counts[:low], *(count - 1 for count in counts[low : top + 1]), *counts[top + 1 :])


def _cut(paired: Sequence[Card], trump: Trump, runs: Iterable[tuple[int, int]]) -> Unit:
    spare, steps = list(paired), trump.steps
    cut: list[Card] = []
    for top, length in runs:
        for step in range(top, top - length, -1):
            card = next(card for card in spare if steps[card] == step)
            spare.remove(card)
            cut += (card, card)
    return tuple(cut)


def _placements(counts: _Counts, lengths: Lengths, max_top: int) -> Iterator[tuple[int, ...]]:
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
    left = [*slots, slot - length]
    left.remove(slot)
    return tuple(sorted(room for room in left if room > 1))
