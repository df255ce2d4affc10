"""The plays that some cards can make. The engine, the preview, `judge` and the bots all use it."""

from collections.abc import Iterable, Iterator, Sequence

from games.cards.deck import JOKERS, RANK, SUIT, SUITS, Card, Rank
from games.guandan.ranks import power, wild, windows
from games.guandan.readings import JOKER_BOMB, WIDTH, Kind, Play, Reading, set_of
from games.guandan.rules import Rules


def plays(
    hand: Sequence[Card], level: Rank, rules: Rules, against: Reading | None = None
) -> list[Play]:
    """Return each reading of the hand, or each that beats `against`, made with the fewest wilds.

    A full house is listed with each pair, and a straight flush in each suit. Among cards of a
    rank, the first ones in the hand are taken.
    """
    held = _Hand(hand, level, rules)
    found = [*held.sets(), *straight_flushes(hand, level, rules)]
    if not against or against.kind is Kind.FULL_HOUSE:
        found += held.full_houses()
    for kind in (Kind.STRAIGHT, Kind.PAIR_RUN, Kind.PLATE):
        if not against or against.kind is kind:
            found += held.sequences(kind)
    return [play for play in found if play.reading.beats(against, level)] if against else found


def readings(cards: Sequence[Card], level: Rank, rules: Rules) -> list[Play]:
    """Return the plays that use exactly these cards, the strongest first."""
    whole = [play for play in plays(cards, level, rules) if play.reading.size == len(cards)]
    return sorted(whole, key=lambda play: play.reading.strength(level), reverse=True)


def straight_flushes(hand: Sequence[Card], level: Rank, rules: Rules) -> Iterator[Play]:
    stand_in = wild(level)
    wilds = hand.count(stand_in)
    suited: dict[str, set[Rank]] = {suit: set() for suit in ("", *SUITS)}
    for card in hand:
        if card != stand_in:
            suited[SUIT[card]].add(RANK[card])
    for suit in SUITS:
        own = suited[suit]
        if len(own) + wilds < 5:
            continue
        for span in windows(5, rules.ace_low):
            if len(own.intersection(span)) + wilds >= 5:
                cards = tuple(rank + suit if rank in own else stand_in for rank in span)
                yield Play(Reading(Kind.STRAIGHT_FLUSH, 5, span[-1]), cards)


def lengths(kind: Kind, rules: Rules) -> range:
    """Return the numbers of ranks that a sequence of that kind may span."""
    if kind is Kind.PAIR_RUN:
        return range(3, 14 if rules.long_runs else 4)
    if kind is Kind.PLATE:
        return range(2, 10 if rules.long_runs else 3)
    return range(5, 6)


class _Hand:
    def __init__(self, hand: Iterable[Card], level: Rank, rules: Rules) -> None:
        self.level, self.rules, self.wild = level, rules, wild(level)
        self.wilds = 0
        self.by_rank: dict[Rank, list[Card]] = {rank: [] for rank in power(level)}
        for card in hand:
            if card == self.wild:
                self.wilds += 1
            else:
                self.by_rank[RANK[card]].append(card)

    def take(self, rank: Rank, count: int) -> tuple[Card, ...]:
        """Return that many cards of a rank, with wilds for any that the hand lacks."""
        own = self.by_rank[rank]
        return (*own[:count], *[self.wild] * (count - len(own)))

    def max_set_size(self, rank: Rank) -> int:
        """Return the size of a rank's largest set. Wilds alone count only as level cards."""
        own = len(self.by_rank[rank])
        if rank in JOKERS:
            return min(own, 2 if self.rules.joker_pair else 1)
        return min(own + self.wilds, self.rules.max_bomb) if own or rank == self.level else 0

    def sets(self) -> Iterator[Play]:
        for rank in self.by_rank:
            for size in range(1, self.max_set_size(rank) + 1):
                yield Play(set_of(size, rank), self.take(rank, size))
        if all(len(self.by_rank[joker]) == 2 for joker in JOKERS):
            yield Play(JOKER_BOMB, tuple(sorted(JOKERS * 2)))

    def full_houses(self) -> Iterator[Play]:
        pairs = [
            (rank, self.take(rank, 2))
            for rank, own in self.by_rank.items()
            if own
            and self.max_set_size(rank) >= 2
            and (rank not in JOKERS or self.rules.joker_kicker)
        ]
        if self.wilds == 2:
            pairs.append(("", (self.wild,) * 2))
        for rank in self.by_rank:
            if self.max_set_size(rank) >= 3:
                reading, triple = Reading(Kind.FULL_HOUSE, 5, rank), self.take(rank, 3)
                spare = self.wilds - triple.count(self.wild)
                for other, pair in pairs:
                    if other != rank and pair.count(self.wild) <= spare:
                        yield Play(reading, triple + pair)

    def sequences(self, kind: Kind) -> Iterator[Play]:
        width = WIDTH[kind]
        short = {rank: max(0, width - len(own)) for rank, own in self.by_rank.items()}
        for length in lengths(kind, self.rules):
            spans = windows(length, self.rules.ace_low)
            fitting = [s for s in spans if sum(map(short.__getitem__, s)) <= self.wilds]
            if not fitting:
                return
            for span in fitting:
                cards = tuple(card for rank in span for card in self.take(rank, width))
                if kind is Kind.STRAIGHT:
                    cards = self._unsuited(cards)
                if cards:
                    yield Play(Reading(kind, len(cards), span[-1]), cards)

    def _unsuited(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Return the straight with mixed suits, or () if it can only be a straight flush."""
        if self.wild in cards or len({SUIT[card] for card in cards}) > 1:
            return cards
        for index, card in enumerate(cards):
            for other in self.by_rank[RANK[card]]:
                if other != card:
                    return (*cards[:index], other, *cards[index + 1 :])
        return (self.wild, *cards[1:]) if self.wilds else ()
