"""One guessed layout played to the end, by rules of thumb that are quick enough to sample with.

Unlike the engine, it lets any pairs answer a tractor, and judges a ruff by its largest unit.
"""

from collections.abc import Iterable, Sequence

from games.core.moves import Seat
from games.shengji import scoring
from games.shengji.trumps import ACE
from games.teams import SEATS, after, partner, team
from games.tractor.bots.packed import (
    CODES,
    IN_SUIT,
    PLAIN,
    POINTS,
    STEP,
    STRENGTH,
    TRUMP,
    Code,
    Hand,
    Shape,
    cut,
    pairs,
    tops,
)
from games.tractor.rules import Rules

_WORTH = [STEP[c] + 40 * (c >> IN_SUIT == TRUMP) + 8 * (STEP[c] >= ACE) for c in CODES]
_DUCKING = [_WORTH[code] + 1.6 * POINTS[code] for code in CODES]
_FEEDING = [_WORTH[code] - 2.5 * POINTS[code] * (STEP[code] <= ACE) for code in CODES]
_AFTER = [after(seat) for seat in SEATS]
_NOTHING = -1


class Playout:
    def __init__(
        self, hands: list[Hand], voids: Iterable[tuple[Seat, int]], rules: Rules, buried: int
    ) -> None:
        self.hands, self.voids, self.rules, self.buried = hands, set(voids), rules, buried
        self.shape, self.best, self.winner, self.table = Shape(0, 0, 0, 0), 0, 0, 0
        self.left = 0
        """The cards in each hand once this trick is over."""

    def resume(self, shape: Shape, best: int, winner: Seat, table: int) -> None:
        """Take up a trick whose best play has that strength, with those points in it."""
        self.shape, self.best, self.winner, self.table = shape, best, winner, table
        self.left = sum(map(len, self.hands[winner]))

    def finish(self, later: Sequence[Seat], attackers: int) -> int:
        """What the attackers take from here on, the kitty included."""
        taken = 0
        while True:
            for seat in later:
                self._follow(seat, is_last=seat == later[-1])
            leader = self.winner
            if team(leader) == attackers:
                taken += self.table
            if not self.left:
                times = scoring.unit_multiplier(self.shape.largest, self.rules)
                return taken + self.buried * times * (team(leader) == attackers)
            self.lead(leader)
            later = _AFTER[leader]

    def lead(self, seat: Seat) -> None:
        cards, top, largest = self._opening(seat)
        paired = len(cards) - len(set(cards))
        self.shape = Shape(top >> IN_SUIT, len(cards), paired, largest)
        self.best, self.winner, self.table = top >> STRENGTH, seat, 0
        self._lay(seat, cards)
        self.left = sum(map(len, self.hands[seat]))

    def _opening(self, seat: Seat) -> tuple[list[Code], Code, int]:
        """The cards to lead, with the top card and the size of their largest unit."""
        hand, voids, (right, mate, left) = self.hands[seat], self.voids, _AFTER[seat]
        plain = [suit for suit in PLAIN if hand[suit]]
        safe = [suit for suit in plain if not (self._ruffs(right, suit) or self._ruffs(left, suit))]
        for suit in safe:
            if winners := self._winners(seat, suit):
                return winners
        if paired := [code for suit in plain for code in pairs(hand[suit])]:
            return _paired(hand, max(paired, key=STEP.__getitem__))
        for suit in safe:
            if (mate, suit) in voids and self.hands[mate][TRUMP]:
                return _single(min(hand[suit], key=_FEEDING.__getitem__))
        trumps = hand[TRUMP]
        if not plain and (winners := self._winners(seat, TRUMP)) and winners[0] == trumps:
            return winners
        if len(trumps) > 2 and (paired := pairs(trumps)):
            return _paired(hand, paired[0])
        theirs = max(len(self.hands[right][TRUMP]), len(self.hands[left][TRUMP]))
        if not plain or (theirs and len(trumps) > theirs + 1):
            return _single(min(trumps, key=_DUCKING.__getitem__))
        losers = (code for suit in safe or plain for code in hand[suit])
        return _single(min(losers, key=_DUCKING.__getitem__))

    def _winners(self, seat: Seat, suit: int) -> tuple[list[Code], Code, int] | None:
        held, ceiling = self.hands[seat][suit], self._ceiling(seat, suit)
        if held[-1] >> STRENGTH < ceiling:
            return None
        cards = [code for code in held if code >> STRENGTH >= ceiling]
        if not self.rules.throws:
            cards = [held[-1]] * held.count(held[-1])
        paired = pairs(cards)
        return (cards, paired[-1], 2) if paired else (cards, cards[-1], 1)

    def _ceiling(self, seat: Seat, suit: int) -> int:
        """The strength of the best card of that suit in the other hands."""
        ceiling = _NOTHING
        for other in _AFTER[seat]:
            if (held := self.hands[other][suit]) and held[-1] > ceiling:
                ceiling = held[-1]
        return ceiling >> STRENGTH

    def _ruffs(self, seat: Seat, suit: int) -> bool:
        return (seat, suit) in self.voids and bool(self.hands[seat][TRUMP])

    def _follow(self, seat: Seat, *, is_last: bool) -> None:
        hand, shape = self.hands[seat], self.shape
        held = hand[shape.suit]
        if len(held) < shape.size:
            self.voids.add((seat, shape.suit))
        threat = _NOTHING if is_last else self._threat(seat)
        is_safe = self.winner == partner(seat) and self.best >= threat
        top = None if is_safe and self.left else self._taker(seat, threat)
        if top is not None:
            pool = held or hand[TRUMP]
            self.best, self.winner = top >> STRENGTH, seat
            cards = _fill(cut(pool, top, shape.largest), pool, shape.pairs, shape.size, _DUCKING)
        elif len(held) >= shape.size:
            cards = _fill([], held, shape.pairs, shape.size, _FEEDING if is_safe else _DUCKING)
        else:
            rest = [code for suit in hand if suit is not held for code in suit]
            cards = held + _fill(
                [], rest, 0, shape.size - len(held), _FEEDING if is_safe else _DUCKING
            )
        self._lay(seat, cards)

    def _threat(self, seat: Seat) -> int:
        """The strength that the next seat, an opponent, may be expected to play."""
        shape, foe = self.shape, _AFTER[seat][0]
        suit = TRUMP if self._ruffs(foe, shape.suit) else shape.suit
        if suit == shape.suit and shape.size > shape.largest:
            return _NOTHING
        if shape.size == 1 and (foe, suit) not in self.voids:
            return self._ceiling(seat, suit)
        found = tops(self.hands[foe][suit], shape.largest)
        return found[-1] >> STRENGTH if found else _NOTHING

    def _taker(self, seat: Seat, threat: int) -> Code | None:
        """The top card of the play with which to go ahead, if that is possible and worth it."""
        hand, shape, best = self.hands[seat], self.shape, self.best
        held = hand[shape.suit]
        pool = held or hand[TRUMP]
        if len(pool) < shape.size or (held and shape.size > shape.largest):
            return None
        if shape.pairs > 1 and len(pairs(pool)) < shape.pairs:
            return None
        higher = [top for top in tops(pool, shape.largest) if top >> STRENGTH > best]
        if not higher:
            return None
        if sure := [top for top in higher if top >> STRENGTH >= threat]:
            top = min(sure, key=_FEEDING.__getitem__)
            if not self._is_too_dear(seat, top):
                return top
        if self.winner == partner(seat):
            return None
        top = min(higher, key=_DUCKING.__getitem__)
        return None if self._is_too_dear(seat, top) or (POINTS[top] and shape.size == 1) else top

    def _is_too_dear(self, seat: Seat, top: Code) -> bool:
        if top >> IN_SUIT != TRUMP or self.shape.size > 1 or not self.left:
            return False
        trumps = self.hands[seat][TRUMP]
        if self.left <= 3 and top == trumps[-1] and self.table < 2 * self.buried:
            ceiling = self._ceiling(seat, TRUMP)
            spare = len(trumps) > 1 and trumps[-2] >> STRENGTH >= ceiling
            return top >> STRENGTH >= ceiling and not spare
        if self.table or STEP[top] <= ACE:
            return False
        # A top trump takes an empty trick only for the sake of the lead.
        return not any(held and STEP[held[-1]] == ACE for held in self.hands[seat][:TRUMP])

    def _lay(self, seat: Seat, cards: list[Code]) -> None:
        hand = self.hands[seat]
        for code in cards:
            hand[code >> IN_SUIT].remove(code)
            self.table += POINTS[code]


def _single(code: Code) -> tuple[list[Code], Code, int]:
    return [code], code, 1


def _paired(hand: Hand, top: Code) -> tuple[list[Code], Code, int]:
    """That pair, with any that run down from it."""
    suit, size = hand[top >> IN_SUIT], 2
    while len(suit) >= size + 2 and top in tops(suit, size + 2):
        size += 2
    return cut(suit, top, size), top, size


def _fill(
    chosen: list[Code], pool: list[Code], paired: int, size: int, costs: list[float]
) -> list[Code]:
    """As `following.fill`, but it spares pairs where it can."""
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
