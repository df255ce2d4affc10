"""Card counting: the chance that another seat can beat a play, from what has been seen."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import comb, prod

from games.cards.deck import RANK
from games.core.moves import Seat
from games.guandan import split_costs
from games.guandan.bots.expert.weights import Weights
from games.guandan.plays import plays
from games.guandan.ranks import RANK_INDEX, power, windows
from games.guandan.readings import MIN_BOMB_SIZE, WIDTH, Kind, Reading
from games.guandan.rules import HAND_SIZE, SEATING
from games.guandan.splits import split
from games.guandan.view import GuandanView

_SMALL_JOKER = 13


class Odds:
    """Hidden hands are modelled as random draws from the unseen cards, discounted after passes."""

    def __init__(self, view: GuandanView, weights: Weights) -> None:
        self.view, self.weights, self.level = view, weights, view.level
        self.power = power(view.level)
        self.total, self.wilds = view.unseen.total(), view.unseen[view.wild]
        self.counts = [0] * len(self.power)
        for card, copies in view.unseen.items():
            self.counts[self.power[RANK[card]]] += copies * (card != view.wild)
        self.below = [0, *accumulate(self.counts)]
        self.partner = SEATING.partner(view.me)
        self.opponents = [seat for seat in SEATING.opponents(view.me) if view.held[seat]]
        self.declined: dict[tuple[Seat, Kind], int] = {}
        """This holds the lowest opposing play of each kind on which each seat has passed."""
        self.did_not_bomb: set[Seat] = set()
        """These seats have passed on an opposing play that any bomb would have beaten."""
        self.led: set[tuple[Seat, Kind]] = set()
        self._read_history()
        self.follows = cache(self._follows)
        self.bombs = cache(self._bombs)
        self._sets_above = cache(self._count_sets_above)

    def _read_history(self) -> None:
        top = None
        for turn in self.view.turns:
            if turn.play:
                top = turn
                if turn.leads:
                    self.led.add((turn.seat, turn.play.reading.kind))
            elif top and top.play and SEATING.team(top.seat) != SEATING.team(turn.seat):
                reading = top.play.reading
                key, height = (turn.seat, reading.kind), reading.height(self.level)
                self.declined[key] = min(height, self.declined.get(key, height))
                if not reading.is_bomb:
                    self.did_not_bomb.add(turn.seat)

    def stands(self, reading: Reading) -> float:
        """Return the chance that no opponent beats the play in kind, or a bomb with any bomb."""
        if reading.is_bomb:
            return prod(1 - self.bombs(seat, reading) for seat in self.opponents)
        return prod(1 - self.follows(seat, reading) for seat in self.opponents)

    def escapes_bombs(self, reading: Reading) -> float:
        if reading.is_bomb:
            return 1
        return prod(1 - self.bombs(seat, None) for seat in self.opponents)

    def rank_among_unseen(self, reading: Reading) -> float:
        """Return the share, from 0 to 1, of the others' leads of this kind that the play beats."""
        if reading.kind in WIDTH:
            return max(0, reading.height(self.level) - 3) / 9
        return self.below[self.power[reading.rank]] / max(1, self.below[-1])

    def goes_out(self, seat: Seat, reading: Reading) -> float:
        """Return the chance that a seat's whole hand follows that play."""
        if self.view.held[seat] != reading.size or reading.is_bomb:
            return 0
        if self._is_open(seat) or reading.size == 1:
            return self.follows(seat, reading)
        # Players keep their last cards together, so this is far likelier than a random draw.
        if not self.follows(seat, reading):
            return 0
        is_common = reading.kind in (Kind.PAIR, Kind.TRIPLE)
        whole = self.weights.last_set if is_common else self.weights.last_run
        return whole * self._pass_discount(seat, reading) * (1.02 - self.rank_among_unseen(reading))

    def leads_out(self, seat: Seat) -> float:
        """Return the chance that a seat's whole hand is one ordinary play."""
        held = self.view.held[seat]
        return {1: 1, 2: self.weights.last_set}.get(held, self.weights.last_run * (held in (3, 5)))

    def has_declined(self, seat: Seat, reading: Reading) -> bool:
        return self.declined.get((seat, reading.kind), 99) <= reading.height(self.level)

    def _is_open(self, seat: Seat) -> bool:
        return seat == self.partner and self.view.partner_hand is not None

    def _pass_discount(self, seat: Seat, reading: Reading) -> float:
        return self.weights.after_pass if self.has_declined(seat, reading) else 1

    def _follows(self, seat: Seat, reading: Reading) -> float:
        held = self.view.held[seat]
        if held < reading.size or reading.is_bomb:
            return 0
        if self._is_open(seat):
            return self._open_follows(self.view.partner_hand or (), reading)
        height = reading.height(self.level)
        if reading.kind is Kind.SINGLE:
            higher = self.below[-1] - self.below[height + 1] + self.wilds * (height < 12)
            chance = _at_least(1, higher, held, self.total)
        elif reading.kind in WIDTH:
            chance = self.weights.keeps_run * self._run_above(held, reading)
        else:
            chance = self._sets_above(held, min(reading.size, 3))[height + 1]
        return chance * self._pass_discount(seat, reading)

    def _open_follows(self, hand: tuple[str, ...], reading: Reading) -> float:
        """Return whether an open hand beats the play with one of its groups, or with any single."""
        ready = split(hand, self.level, self.view.rules, split_costs.shedding_cost)
        if reading.kind is Kind.SINGLE:
            ready = tuple(plays(hand, self.level, self.view.rules, reading))
        return any(
            p.reading.matches(reading) and p.reading.beats(reading, self.level) for p in ready
        )

    def _bombs(self, seat: Seat, above: Reading | None) -> float:
        held = self.view.held[seat]
        size = int(above.step) if above else MIN_BOMB_SIZE
        if held < size or size > 8:
            return 0
        height = above.height(self.level) + 1 if above and above.kind is Kind.BOMB else 0
        if above and above.kind is Kind.STRAIGHT_FLUSH:
            height = _SMALL_JOKER
        same = self._sets_above(held, size)[height]
        longer = self._sets_above(held, size + 1)[0]
        # Bombs are kept to the end, so a short hand holds one more often than a random draw.
        chance: float = 1 - ((1 - same) * (1 - longer)) ** (
            1 + self.weights.keeps_bombs * (HAND_SIZE - held) / HAND_SIZE
        )
        return chance * (self.weights.after_no_bomb if seat in self.did_not_bomb else 1)

    def _count_sets_above(self, held: int, size: int) -> Sequence[float]:
        """Return, for each height, the chance of a set of that size at that height or above."""
        with_wild = _at_least(1, self.wilds, held, self.total) * self.weights.spends_wild
        plain = helped = 1.0
        chances = [0.0] * (len(self.counts) + 1)
        for rank in reversed(range(len(self.counts))):
            if copies := self.counts[rank]:
                plain *= 1 - _at_least(size, copies, held, self.total)
                helped *= 1 - _at_least(size - (rank < _SMALL_JOKER), copies, held, self.total)
            chances[rank] = 1 - with_wild * helped - (1 - with_wild) * plain
        return chances if held >= size else [0.0] * len(chances)

    def _run_above(self, held: int, reading: Reading) -> float:
        width = WIDTH[reading.kind]
        each = {
            rank: _at_least(width, self.counts[self.power[rank]], held, self.total)
            for rank in RANK_INDEX
        }
        spans = windows(reading.size // width, self.view.rules.ace_low)
        higher = (span for span in spans if RANK_INDEX[span[-1]] > RANK_INDEX[reading.rank])
        return 1 - prod(1 - prod(map(each.__getitem__, span)) for span in higher)


@lru_cache(maxsize=1 << 16)
def _at_least(wanted: int, copies: int, held: int, total: int) -> float:
    """Return the chance that `held` cards drawn from `total` include `wanted` of `copies`."""
    if wanted > min(copies, held):
        return 0
    held = min(held, total)
    fewer = sum(comb(copies, n) * comb(total - copies, held - n) for n in range(wanted))
    return 1 - fewer / comb(total, held)
