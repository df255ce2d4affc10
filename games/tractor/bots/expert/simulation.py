"""One guessed layout played to the end, by rules of thumb that are quick enough for rollouts.

Unlike the engine, a simulation lets any pairs answer a tractor, and judges a ruff by its largest
unit.
"""

from collections.abc import Iterable, Sequence

from games.core.moves import Seat
from games.shengji import scoring
from games.shengji.trumps import ACE
from games.tractor.bots.expert.card_codes import (
    CODES,
    PLAIN,
    POINTS,
    STEP,
    STRENGTH_SHIFT,
    SUIT_SHIFT,
    TRUMP,
    Code,
    Hand,
    Shape,
    pairs,
    tops,
    unit_from,
)
from games.tractor.rules import SEATING, Rules

_WORTH = [STEP[c] + 40 * (c >> SUIT_SHIFT == TRUMP) + 8 * (STEP[c] >= ACE) for c in CODES]
_COST_WHEN_LOSING = [_WORTH[code] + 1.6 * POINTS[code] for code in CODES]
_COST_WHEN_PARTNER_WINS = [
    _WORTH[code] - 2.5 * POINTS[code] * (STEP[code] <= ACE) for code in CODES
]
# The inner loops look seats up in tables, which is quicker than asking `SEATING`.
_AFTER = [SEATING.after(seat) for seat in SEATING.seats]
_TEAM = [SEATING.team(seat) for seat in SEATING.seats]
_PARTNER = [SEATING.partner(seat) for seat in SEATING.seats]
_NOTHING = -1


class Simulation:
    def __init__(
        self, hands: list[Hand], voids: Iterable[tuple[Seat, int]], rules: Rules, buried: int
    ) -> None:
        self.hands, self.voids, self.rules, self.buried = hands, set(voids), rules, buried
        self.shape, self.best, self.winner, self.trick_points = Shape(0, 0, 0, 0), 0, 0, 0
        self.cards_left = 0
        """Each hand holds this many cards once the present trick is over."""

    def resume(self, shape: Shape, best: int, winner: Seat, trick_points: int) -> None:
        """Take up a trick whose best play has that strength, with those points in it."""
        self.shape, self.best, self.winner, self.trick_points = shape, best, winner, trick_points
        self.cards_left = sum(map(len, self.hands[winner]))

    def finish(self, later: Sequence[Seat], attackers: int) -> int:
        """Play to the end, and return what the attackers take from here on, with the kitty."""
        taken = 0
        while True:
            for seat in later:
                self._follow(seat, is_last=seat == later[-1])
            leader = self.winner
            if _TEAM[leader] == attackers:
                taken += self.trick_points
            if not self.cards_left:
                times = scoring.unit_multiplier(self.shape.largest, self.rules)
                return taken + self.buried * times * (_TEAM[leader] == attackers)
            self.lead(leader)
            later = _AFTER[leader]

    def lead(self, seat: Seat) -> None:
        cards, top, largest = self._choose_lead(seat)
        paired = len(cards) - len(set(cards))
        self.shape = Shape(top >> SUIT_SHIFT, len(cards), paired, largest)
        self.best, self.winner, self.trick_points = top >> STRENGTH_SHIFT, seat, 0
        self._play(seat, cards)
        self.cards_left = sum(map(len, self.hands[seat]))

    def _choose_lead(self, seat: Seat) -> tuple[list[Code], Code, int]:
        """Return the cards to lead, with the top card and the size of their largest unit."""
        hand, voids, (right, partner, left) = self.hands[seat], self.voids, _AFTER[seat]
        plain = [suit for suit in PLAIN if hand[suit]]
        safe = [suit for suit in plain if not (self._ruffs(right, suit) or self._ruffs(left, suit))]
        for suit in safe:
            if winners := self._winners(seat, suit):
                return winners
        if paired := [code for suit in plain for code in pairs(hand[suit])]:
            return _pair_or_tractor(hand, max(paired, key=STEP.__getitem__))
        for suit in safe:
            if (partner, suit) in voids and self.hands[partner][TRUMP]:
                return _single(min(hand[suit], key=_COST_WHEN_PARTNER_WINS.__getitem__))
        trumps = hand[TRUMP]
        if not plain and (winners := self._winners(seat, TRUMP)) and winners[0] == trumps:
            return winners
        if len(trumps) > 2 and (paired := pairs(trumps)):
            return _pair_or_tractor(hand, paired[0])
        theirs = max(len(self.hands[right][TRUMP]), len(self.hands[left][TRUMP]))
        if not plain or (theirs and len(trumps) > theirs + 1):
            return _single(min(trumps, key=_COST_WHEN_LOSING.__getitem__))
        losers = (code for suit in safe or plain for code in hand[suit])
        return _single(min(losers, key=_COST_WHEN_LOSING.__getitem__))

    def _winners(self, seat: Seat, suit: int) -> tuple[list[Code], Code, int] | None:
        """Return a lead of the cards that no other hand beats in that suit, if there are any."""
        held, best_outside = self.hands[seat][suit], self._best_outside(seat, suit)
        if held[-1] >> STRENGTH_SHIFT < best_outside:
            return None
        cards = [code for code in held if code >> STRENGTH_SHIFT >= best_outside]
        if not self.rules.throws:
            cards = [held[-1]] * held.count(held[-1])
        paired = pairs(cards)
        return (cards, paired[-1], 2) if paired else (cards, cards[-1], 1)

    def _best_outside(self, seat: Seat, suit: int) -> int:
        """Return the strength of the best card of that suit in the other hands."""
        best_outside = _NOTHING
        for other in _AFTER[seat]:
            if (held := self.hands[other][suit]) and held[-1] > best_outside:
                best_outside = held[-1]
        return best_outside >> STRENGTH_SHIFT

    def _ruffs(self, seat: Seat, suit: int) -> bool:
        return (seat, suit) in self.voids and bool(self.hands[seat][TRUMP])

    def _follow(self, seat: Seat, *, is_last: bool) -> None:
        hand, shape = self.hands[seat], self.shape
        held = hand[shape.suit]
        if len(held) < shape.size:
            self.voids.add((seat, shape.suit))
        threat = _NOTHING if is_last else self._threat(seat)
        is_safe = self.winner == _PARTNER[seat] and self.best >= threat
        top = None if is_safe and self.cards_left else self._winning_top(seat, threat)
        if top is not None:
            pool = held or hand[TRUMP]
            self.best, self.winner = top >> STRENGTH_SHIFT, seat
            cards = _fill(
                unit_from(pool, top, shape.largest),
                pool,
                shape.pairs,
                shape.size,
                _COST_WHEN_LOSING,
            )
        elif len(held) >= shape.size:
            cards = _fill(
                [],
                held,
                shape.pairs,
                shape.size,
                _COST_WHEN_PARTNER_WINS if is_safe else _COST_WHEN_LOSING,
            )
        else:
            rest = [code for suit in hand if suit is not held for code in suit]
            cards = held + _fill(
                [],
                rest,
                0,
                shape.size - len(held),
                _COST_WHEN_PARTNER_WINS if is_safe else _COST_WHEN_LOSING,
            )
        self._play(seat, cards)

    def _threat(self, seat: Seat) -> int:
        """Return the strength that the next seat, an opponent, may be expected to play."""
        shape, opponent = self.shape, _AFTER[seat][0]
        suit = TRUMP if self._ruffs(opponent, shape.suit) else shape.suit
        if suit == shape.suit and shape.size > shape.largest:
            return _NOTHING
        if shape.size == 1 and (opponent, suit) not in self.voids:
            return self._best_outside(seat, suit)
        found = tops(self.hands[opponent][suit], shape.largest)
        return found[-1] >> STRENGTH_SHIFT if found else _NOTHING

    def _winning_top(self, seat: Seat, threat: int) -> Code | None:
        """Return the top card of a play that goes ahead, if one exists and is worth its cost."""
        hand, shape, best = self.hands[seat], self.shape, self.best
        held = hand[shape.suit]
        pool = held or hand[TRUMP]
        if len(pool) < shape.size or (held and shape.size > shape.largest):
            return None
        if shape.pairs > 1 and len(pairs(pool)) < shape.pairs:
            return None
        higher = [top for top in tops(pool, shape.largest) if top >> STRENGTH_SHIFT > best]
        if not higher:
            return None
        if sure := [top for top in higher if top >> STRENGTH_SHIFT >= threat]:
            top = min(sure, key=_COST_WHEN_PARTNER_WINS.__getitem__)
            if not self._is_too_costly(seat, top):
                return top
        if self.winner == _PARTNER[seat]:
            return None
        top = min(higher, key=_COST_WHEN_LOSING.__getitem__)
        return None if self._is_too_costly(seat, top) or (POINTS[top] and shape.size == 1) else top

    def _is_too_costly(self, seat: Seat, top: Code) -> bool:
        if top >> SUIT_SHIFT != TRUMP or self.shape.size > 1 or not self.cards_left:
            return False
        trumps = self.hands[seat][TRUMP]
        if self.cards_left <= 3 and top == trumps[-1] and self.trick_points < 2 * self.buried:
            best_outside = self._best_outside(seat, TRUMP)
            spare = len(trumps) > 1 and trumps[-2] >> STRENGTH_SHIFT >= best_outside
            return top >> STRENGTH_SHIFT >= best_outside and not spare
        if self.trick_points or STEP[top] <= ACE:
            return False
        # A top trump takes an empty trick only for the sake of the lead.
        return not any(held and STEP[held[-1]] == ACE for held in self.hands[seat][:TRUMP])

    def _play(self, seat: Seat, cards: list[Code]) -> None:
        hand = self.hands[seat]
        for code in cards:
            hand[code >> SUIT_SHIFT].remove(code)
            self.trick_points += POINTS[code]


def _single(code: Code) -> tuple[list[Code], Code, int]:
    return [code], code, 1


def _pair_or_tractor(hand: Hand, top: Code) -> tuple[list[Code], Code, int]:
    """Return a lead of that pair, together with any pairs that run down from it."""
    suit, size = hand[top >> SUIT_SHIFT], 2
    while len(suit) >= size + 2 and top in tops(suit, size + 2):
        size += 2
    return unit_from(suit, top, size), top, size


def _fill(
    chosen: list[Code], pool: list[Code], paired: int, size: int, costs: list[float]
) -> list[Code]:
    """Fill a play up as `following.fill` does, but keep pairs whole where possible."""
    if len(chosen) == size:
        return chosen
    rest = [code for code in pool if code not in chosen] if paired else pool[:]
    if paired:
        chosen = (
            chosen + 2 * sorted(pairs(rest), key=costs.__getitem__)[: paired - len(chosen) // 2]
        )
        rest = [code for code in rest if code not in chosen]
    elif chosen:
        rest.remove(chosen[0])
    spare = sorted(rest, key=lambda code: costs[code] + 6 * rest.count(code))
    return chosen + spare[: size - len(chosen)]
