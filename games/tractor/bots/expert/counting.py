"""The expert's card counting: which cards are winners, who holds what, and who takes a trick."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from games.cards.deck import Card
from games.core.moves import Seat
from games.shengji import tricks, units
from games.shengji.bots import counting
from games.shengji.tricks import Trick
from games.shengji.trumps import STEPS, TRUMPS
from games.shengji.units import Unit
from games.tractor.bots.odds import Odds
from games.tractor.view import TractorView


class TrickChances(NamedTuple):
    """The chances of who takes a trick, once this seat has played to it."""

    mine: float
    partners: float
    partner_ruffs: float
    they_ruff: float

    @property
    def ours(self) -> float:
        return self.mine + self.partners


class CardCount(counting.CardCount, Odds):
    def __init__(self, view: TractorView) -> None:
        super().__init__(view)
        self._tops: dict[tuple[str, int], list[Card]] = {}
        self._chances: dict[tuple[Seat, str, int, int], float] = {}

    def rivals(self, unit: Unit) -> list[Card]:
        """Return the top card of each higher unseen unit that another hand could hold."""
        suit, steps = self.trump.suits[unit[0]], self.trump.steps
        if all(self._lacks(seat, suit, len(unit)) for seat in self.others):
            return []
        return [top for top in self.tops(suit, len(unit)) if steps[top] > steps[unit[0]]]

    def tops(self, suit: str, size: int) -> list[Card]:
        """Return the top card of each unseen unit of that suit and size."""
        if (suit, size) not in self._tops:
            pool = self.outstanding(suit)
            found = pool if size == 1 else [u[0] for u in units.of_size(pool, size, self.trump)]
            self._tops[suit, size] = list(found)
        return self._tops[suit, size]

    def unbeaten(self, unit: Unit) -> float:
        """Return the chance that no other hand, even the partner's, has a higher unit."""
        suit, step = self.trump.suits[unit[0]], self.trump.steps[unit[0]]
        if len(unit) > 1:
            return prod(1 - self.has(seat, suit, len(unit), step) for seat in self.others)
        buried = max(0, 1 - sum(self.share(seat, suit) for seat in self.others))
        return prod(buried * (card not in self.shown) for card in self.rivals(unit))

    def has(self, seat: Seat, suit: str, size: int, step: int = tricks.LOSES) -> float:
        """Return the chance that the seat holds a unit of that suit and size above that step."""
        key = (seat, suit, size, step)
        if key not in self._chances:
            higher = [top for top in self.tops(suit, size) if self.trump.steps[top] > step]
            if self._lacks(seat, suit, size):
                higher = []
            self._chances[key] = 1 - prod(1 - self._owns(seat, top, size) for top in higher)
        return self._chances[key]

    def _owns(self, seat: Seat, top: Card, size: int) -> float:
        """Return the chance that the seat holds the unit with that top card and size."""
        share = self.share(seat, self.trump.suits[top])
        if not (holders := self.shown.get(top)):
            return share**size
        if size == 1:
            return 1 if seat in holders else share * (self.unseen.count(top) > len(holders))
        return share ** (size - len(holders)) if set(holders) == {seat} else 0

    def _lacks(self, seat: Seat, suit: str, size: int) -> bool:
        return (seat, suit) in self.voids or (size > 1 and (seat, suit) in self.pairless)

    def chances(self, trick: Trick, shape: Sequence[Unit]) -> TrickChances:
        """Return the trick's chances. `shape` is the lead's units, and a throw has stood."""
        me, later, trump = self.view.me, self.still_to_play(trick), self.trump
        stands, partner_ruffs, they_ruff, overtakes = 1.0, 0.0, 0.0, 0.0
        if later:
            suit, size = trump.suits[trick.lead[0]], len(shape[0])
            height = tricks.strength(trick.best, trick.lead, trump)
            step = height - STEPS * (suit == TRUMPS)
            over = {s: self.has(s, suit, size, step) * (len(shape) == 1) for s in later}
            ruffs = {s: self._ruffs(s, suit, shape, height) for s in later}
            partner = ruffs.pop(self.partner, 0)
            opponents = 1 - prod(1 - chance for chance in ruffs.values())
            partner_ruffs, they_ruff = partner * (1 - opponents / 2), opponents * (1 - partner / 2)
            unruffed = (1 - partner) * (1 - opponents)
            stands = unruffed * prod(1 - chance for chance in over.values())
            # Each seat that could beat the best play is as likely as the others to win.
            overtakes = (unruffed - stands) * over.get(self.partner, 0) / (sum(over.values()) or 1)
        mine = stands * (trick.winner == me)
        ours = stands * (trick.winner not in self.opponents) + partner_ruffs + overtakes
        return TrickChances(mine, ours - mine, partner_ruffs, they_ruff)

    def _ruffs(self, seat: Seat, suit: str, shape: Sequence[Unit], height: int) -> float:
        """Return the chance that the seat can ruff above that height."""
        if suit == TRUMPS:
            return 0
        top = self.has(seat, TRUMPS, len(shape[0]), max(tricks.LOSES, height - STEPS))
        rest = prod(0.8 * self.has(seat, TRUMPS, len(unit)) for unit in shape[1:])
        return self.void(seat, suit) * top * rest
