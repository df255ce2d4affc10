"""Splitting a hand into plays at the least cost, with each wild where it saves most.

Sequences are chosen first, by a search over counts of ranks. What is left falls into sets, and
triples carry the lowest pairs. So a bomb may lend cards to a sequence. What is left of it may then
join a full house, except in `fewest_plays`.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import getitem
from typing import NamedTuple

from games.cards.deck import JOKERS, RANK, SUIT, Card, Rank
from games.guandan import split_costs
from games.guandan.plays import lengths, straight_flushes
from games.guandan.ranks import power, wild, windows
from games.guandan.readings import JOKER_BOMB, MIN_BOMB_SIZE, WIDTH, Kind, Play, Reading, set_of
from games.guandan.rules import Rules

CostFunction = Callable[[Reading, Rank], float]
"""This gives the cost of having to make a play at a level. A full house costs as its triple."""
Split = tuple[Play, ...]
Counts = tuple[int, ...]
"""This holds the number of cards of each rank in power order, not counting wilds."""

_LEVEL, _SMALL_JOKER = 12, 13
_EXHAUSTIVE = 10**6


class _Sequence(NamedTuple):
    reading: Reading
    cost: float
    ranks: tuple[int, ...]
    """This has the rank of each card of the sequence, in table order."""
    needs: int
    """This mask has a bit for the first, second and third card needed of each rank."""
    suited: tuple[Card, ...] = ()
    """These are the cards of a straight flush. Other sequences leave this empty."""


class _Choice(NamedTuple):
    total: float
    paid: float
    counts: Counts
    wilds: int
    runs: tuple[_Sequence, ...]


@lru_cache(maxsize=4096)
def split(
    hand: tuple[Card, ...],
    level: Rank,
    rules: Rules,
    price: CostFunction,
    breadth: int = _EXHAUSTIVE,
) -> Split:
    """Return the cheapest split. `breadth` is the width of the beam search over sequences."""
    splitter = _splitter(level, rules, price)
    return splitter.build_plays(hand, splitter.search(hand, breadth))


@lru_cache(maxsize=1024)
def fewest_plays(hand: tuple[Card, ...], level: Rank, rules: Rules) -> Split:
    """Return the shortest split in which no card of four or more of a rank is in a full house."""
    held = Counter(RANK[card] for card in hand if card != wild(level))
    bombs = frozenset(power(level)[rank] for rank in held if held[rank] >= MIN_BOMB_SIZE)
    splitter = _Splitter(level, rules, split_costs.count, bombs)
    return splitter.build_plays(hand, splitter.search(hand, _EXHAUSTIVE))


def count_bombs(plays: Sequence[Play]) -> int:
    return sum(play.reading.is_bomb for play in plays)


@lru_cache(maxsize=32)
def _splitter(level: Rank, rules: Rules, cost: CostFunction) -> "_Splitter":
    return _Splitter(level, rules, cost)


class _Splitter:
    def __init__(
        self, level: Rank, rules: Rules, cost: CostFunction, barred: frozenset[int] = frozenset()
    ) -> None:
        self.barred = barred
        """These ranks may not be part of a full house."""
        self.level, self.rules, self.cost = level, rules, cost
        self.wild, self.index = wild(level), power(level)
        self.ranks = list(self.index)
        self.set_costs = [
            [0.0, *(cost(set_of(size, rank), level) for size in range(1, 11))]
            for rank in self.ranks
        ]
        if not rules.joker_pair:
            for costs in self.set_costs[_SMALL_JOKER:]:
                costs[2] = 2 * costs[1]
        jokers = sum(costs[2] for costs in self.set_costs[_SMALL_JOKER:])
        self.joker_bomb_saving = jokers - cost(JOKER_BOMB, level)
        carried = len(self.ranks) if rules.joker_pair and rules.joker_kicker else _SMALL_JOKER
        self.kickers = [
            rank for rank in range(carried) if self.set_costs[rank][2] > 0 and rank not in barred
        ]
        self.bits = [[_bits(rank, count) for count in range(9)] for rank in range(len(self.ranks))]
        self.runs = [
            self._run(Reading(kind, length * WIDTH[kind], span[-1]), span)
            for kind in (Kind.STRAIGHT, Kind.PAIR_RUN, Kind.PLATE)
            for length in lengths(kind, rules)
            for span in windows(length, rules.ace_low)
        ]
        self.as_sets = lru_cache(maxsize=4096)(self._as_sets)

    def _run(self, reading: Reading, span: Sequence[Rank]) -> _Sequence:
        width, ranks = WIDTH[reading.kind], [self.index[rank] for rank in span]
        each = tuple(rank for rank in ranks for _ in range(width))
        needs = sum(_bits(rank, width) for rank in ranks)
        return _Sequence(reading, self.cost(reading, self.level), each, needs)

    def search(self, hand: Sequence[Card], breadth: int) -> _Choice:
        counted, wilds = [0] * len(self.ranks), hand.count(self.wild)
        for card in hand:
            counted[self.index[RANK[card]]] += card != self.wild
        counts = tuple(counted)
        runs = [*self._flushes(hand), *self._fitting(self.runs, counts, wilds)]
        best = _Choice(self.as_sets(counts, wilds)[0], 0, counts, wilds, ())
        choices = [best]
        while choices:
            longer: dict[tuple[Counts, int], _Choice] = {}
            for choice in choices:
                for run in self._fitting(runs, choice.counts, choice.wilds):
                    if added := self._add(hand, choice, run):
                        key = added.counts, added.wilds
                        if key not in longer or added.total < longer[key].total:
                            longer[key] = added
            choices = sorted(longer.values(), key=lambda choice: choice.total)[:breadth]
            if choices and choices[0].total < best.total:
                best = choices[0]
        return best

    def _flushes(self, hand: Sequence[Card]) -> Iterator[_Sequence]:
        for reading, cards in straight_flushes(hand, self.level, self.rules):
            ranks = tuple(self.index[RANK[card]] for card in cards if card != self.wild)
            needs = sum(_bits(rank, 1) for rank in ranks)
            yield _Sequence(reading, self.cost(reading, self.level), ranks, needs, cards)

    def _fitting(self, runs: list[_Sequence], counts: Counts, wilds: int) -> list[_Sequence]:
        lacking = ~sum(map(getitem, self.bits, counts))
        return [run for run in runs if (run.needs & lacking).bit_count() <= wilds]

    def _add(self, hand: Sequence[Card], choice: _Choice, run: _Sequence) -> _Choice | None:
        counts, wilds = list(choice.counts), choice.wilds - run.suited.count(self.wild)
        for rank in run.ranks:
            if counts[rank]:
                counts[rank] -= 1
            elif run.suited:
                return None
            else:
                wilds -= 1
        if run.suited:
            taken = Counter(card for each in (*choice.runs, run) for card in each.suited)
            if wilds < 0 or any(hand.count(card) < taken[card] for card in run.suited):
                return None
        left, paid = tuple(counts), choice.paid + run.cost
        return _Choice(paid + self.as_sets(left, wilds)[0], paid, left, wilds, (*choice.runs, run))

    def _as_sets(self, counts: Counts, wilds: int) -> tuple[float, Counts]:
        """Return the least cost of these cards as sets, and the counts with the wilds added."""
        if wilds:
            # Among sets of one size the lowest gains most from a wild, so only that one is tried.
            sizes = set(counts[:_LEVEL]) - {0}
            ranks = [counts.index(size) for size in sizes if size < self.rules.max_bomb]
            if self.barred:
                # Sets of one size are no longer alike, because only some can join a full house.
                ranks = [rank for rank in range(_LEVEL) if 0 < counts[rank] < self.rules.max_bomb]
            return min(
                self.as_sets((*counts[:rank], counts[rank] + 1, *counts[rank + 1 :]), wilds - 1)
                for rank in (*ranks, _LEVEL)
            )
        total = sum(map(getitem, self.set_costs, counts))
        if counts[_SMALL_JOKER:] == (2, 2):
            total -= self.joker_bomb_saving
        for rank in self._kicker_ranks(counts):
            total -= self.set_costs[rank][2]
        return total, counts

    def _kicker_ranks(self, counts: Counts) -> list[int]:
        """Return the ranks of the pairs that join triples in full houses."""
        if 3 not in counts:
            return []
        limit = _SMALL_JOKER if counts[_SMALL_JOKER:] == (2, 2) else len(counts)
        pairs = [rank for rank in self.kickers if counts[rank] == 2 and rank < limit]
        return pairs[: counts.count(3) - sum(counts[rank] == 3 for rank in self.barred)]

    def build_plays(self, hand: Sequence[Card], choice: _Choice) -> Split:
        """Return the plays that the search chose, made of the hand's own cards."""
        loose: list[list[Card]] = [[] for _ in self.ranks]
        for card in hand:
            if card != self.wild:
                loose[self.index[RANK[card]]].append(card)

        def take(rank: int, count: int = 1) -> tuple[Card, ...]:
            return tuple(loose[rank].pop() if loose[rank] else self.wild for _ in range(count))

        laid = [Play(run.reading, run.suited) for run in choice.runs if run.suited]
        for card in (card for play in laid for card in play.cards if card != self.wild):
            loose[self.index[RANK[card]]].remove(card)
        for run in choice.runs:
            if not run.suited:
                cards = tuple(take(rank)[0] for rank in run.ranks)
                laid.append(Play(self._as_laid(run.reading, cards), cards))

        counts = list(self.as_sets(choice.counts, choice.wilds)[1])
        triples = [
            rank for rank, count in enumerate(counts) if count == 3 and rank not in self.barred
        ]
        for triple, pair in zip(triples, self._kicker_ranks(tuple(counts)), strict=False):
            reading = Reading(Kind.FULL_HOUSE, 5, self.ranks[triple])
            laid.append(Play(reading, take(triple, 3) + take(pair, 2)))
            counts[triple] = counts[pair] = 0
        if counts[_SMALL_JOKER:] == [2, 2]:
            laid.append(Play(JOKER_BOMB, take(_SMALL_JOKER + 1, 2) + take(_SMALL_JOKER, 2)))
            del counts[_SMALL_JOKER:]
        for rank, count in enumerate(counts):
            is_unpaired = self.ranks[rank] in JOKERS and not self.rules.joker_pair
            for size in filter(None, [1] * count if is_unpaired else [count]):
                laid.append(Play(set_of(size, self.ranks[rank]), take(rank, size)))
        return tuple(laid)

    def _as_laid(self, reading: Reading, cards: tuple[Card, ...]) -> Reading:
        """Return the reading, as a straight flush if a straight's cards share a suit."""
        suits = {SUIT[card] for card in cards if card != self.wild}
        is_flush = reading.kind is Kind.STRAIGHT and len(suits) == 1
        return reading._replace(kind=Kind.STRAIGHT_FLUSH) if is_flush else reading


def _bits(rank: int, count: int) -> int:
    return ((1 << min(count, 3)) - 1) << (3 * rank)
