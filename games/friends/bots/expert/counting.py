"""The expert's card counting for up to four decks: who may hold a unit, and who takes a trick."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple

from games.cards.deck import Card
from games.core.moves import Seat
from games.friends.bots.sides import Guess
from games.friends.view import FriendsView
from games.shengji import tricks, units
from games.shengji.bots import counting
from games.shengji.tricks import Trick
from games.shengji.trumps import STEPS, TRUMPS
from games.shengji.units import SINGLE, Form, Shape, Unit

PLAYS_HIGH = 0.85
"""A seat that could go ahead in the led suit does so this often."""
OPPONENT_RUFFS, PARTNER_RUFFS = 0.9, 0.3
"""A seat that could ruff does so this often, by whether it is on the side that is winning."""
OVER_RUFFS = 0.7
"""Of two seats that would ruff, the later goes higher this often."""


class TrickChances(NamedTuple):
    """The chances of who takes a trick, once this seat has played to it."""

    mine: float
    ours: float
    new_friend: float
    """This is the chance that another seat takes it with a card that answers a call."""


class CardCount(counting.CardCount):
    view: FriendsView

    def __init__(self, view: FriendsView) -> None:
        super().__init__(view)
        self.copies = Counter(self.unseen)
        self._due = {call.card for call in view.calls if call.copies_to_go == 1}
        self._shares: dict[str, list[float]] = {}
        self._units: dict[tuple[str, Form], list[Unit]] = {}
        self._holding: dict[tuple[Seat, str, Form, int], float] = {}

    def shares(self, suit: str) -> list[float]:
        """Return each seat's chance of holding a given unseen card of the suit."""
        if suit not in self._shares:
            seats, me = self.view.seating.seats, self.view.me
            self._shares[suit] = [0 if seat == me else self.share(seat, suit) for seat in seats]
        return self._shares[suit]

    def unseen_units(self, suit: str, form: Form) -> list[Unit]:
        """Return the units of that suit and form among the unseen cards, the highest first."""
        if (suit, form) not in self._units:
            self._units[suit, form] = units.of_form(self.outstanding(suit), form, self.trump)
        return self._units[suit, form]

    def higher_units(self, suit: str, form: Form, step: int) -> list[Unit]:
        steps = self.trump.steps
        return [unit for unit in self.unseen_units(suit, form) if steps[unit[0]] > step]

    def rivals(self, unit: Unit) -> list[Card]:
        """Return the top card of each unseen unit that beats this one in its suit."""
        suit, step = self.trump.suits[unit[0]], self.trump.steps[unit[0]]
        return [each[0] for each in self.higher_units(suit, units.form(unit), step)]

    def owns(self, seat: Seat, unit: Unit) -> float:
        """Return the chance that the seat holds that unseen unit."""
        suit = self.trump.suits[unit[0]]
        if len(unit) > 1 and (seat, suit) in self.pairless:
            return 0
        share, width = self.shares(suit)[seat], unit.count(unit[0])
        if self.shown.get(unit[0], []).count(seat) >= len(unit):
            return 1
        return prod(_at_least(width, self.copies[card], share) for card in unit[::width])

    def has(self, seat: Seat, suit: str, form: Form, step: int = tricks.LOSES) -> float:
        """Return the chance that the seat holds a unit of that suit and form above that step."""
        key = (seat, suit, form, step)
        if key not in self._holding:
            higher = self.higher_units(suit, form, step)
            if form == SINGLE:
                lacks = (1 - self.shares(suit)[seat]) ** sum(self.copies[u[0]] for u in higher)
            else:
                lacks = prod(1 - self.owns(seat, unit) for unit in higher)
            self._holding[key] = 1 - lacks
        return self._holding[key]

    def unbeaten(self, unit: Unit) -> float:
        """Return the chance that no other hand has a higher unit of the same suit and form."""
        suit, step = self.trump.suits[unit[0]], self.trump.steps[unit[0]]
        higher = self.higher_units(suit, units.form(unit), step)
        if len(unit) == 1:
            buried = max(0.0, 1 - sum(self.shares(suit)))
            return buried ** sum(self.copies[each[0]] for each in higher)
        return prod(max(0, 1 - sum(self.owns(s, each) for s in self.others)) for each in higher)

    def ruffs(self, seat: Seat, suit: str, shape: Shape, height: int = tricks.LOSES) -> float:
        """Return the chance that the seat can ruff a lead of that suit, above that height."""
        if suit == TRUMPS or (void := self.void(seat, suit)) < 0.005:
            return 0
        top = self.has(seat, TRUMPS, shape[0], max(tricks.LOSES, height - STEPS))
        return void * top * prod(0.8 * self.has(seat, TRUMPS, form) for form in shape[1:])

    def chances(self, trick: Trick, guess: Guess) -> TrickChances:
        """Return the chances of a trick that holds this seat's play. A throw in it has stood."""
        trump, later, with_me = self.trump, self.still_to_play(trick), guess.with_me
        stands, ours, new_friend = 1.0, 0.0, 0.0
        if later:
            suit, shape = trump.suits[trick.lead[0]], units.shape(trick.lead, trump)
            height, ahead = tricks.strength(trick.best, trick.lead, trump), with_me[trick.winner]
            for seat in reversed(later):
                allied = with_me[seat] * ahead + (1 - with_me[seat]) * (1 - ahead)
                willing = OPPONENT_RUFFS + (PARTNER_RUFFS - OPPONENT_RUFFS) * allied
                ruffs = self.ruffs(seat, suit, shape, height) * willing
                # The later seats' ruffs are counted already, and this one may stand above them.
                ours += ruffs * (1 - OVER_RUFFS) * ((1 - stands) * with_me[seat] - ours)
                ours, stands = ours + stands * ruffs * with_me[seat], stands * (1 - ruffs)
            step = height - STEPS * (suit == TRUMPS)
            for unit in self.higher_units(suit, shape[0], step) if len(shape) == 1 else ():
                taken, to_us, to_friend = self._taken_by(unit, later, guess)
                ours, new_friend = ours + stands * to_us, new_friend + stands * to_friend
                stands *= 1 - taken
        mine = stands * (trick.winner == self.view.me)
        return TrickChances(mine, ours + stands * with_me[trick.winner], new_friend)

    def _taken_by(self, unit: Unit, later: Sequence[Seat], guess: Guess) -> tuple[float, ...]:
        """Return the chance that a later seat plays the unit: any, ours, and a new friend."""
        if len(unit) == 1:
            shares = self.shares(self.trump.suits[unit[0]])
            weights = [shares[seat] for seat in later]
            taken = 1 - (1 - PLAYS_HIGH * min(1, sum(weights))) ** self.copies[unit[0]]
        else:
            weights = [self.owns(seat, unit) for seat in later]
            taken = PLAYS_HIGH * min(1, sum(weights))
        if not (total := sum(weights)):
            return 0, 0, 0
        if unit[0] in self._due:
            # Whoever plays the called copy is with the dealers, and this seat has not answered.
            with_them = guess.mine if unit[0] not in self.view.hand else guess.mine**3
            return taken, taken * with_them, taken
        ours = sum(w * guess.with_me[seat] for w, seat in zip(weights, later, strict=True))
        return taken, taken * ours / total, 0


@lru_cache(maxsize=4096)
def _at_least(wanted: int, copies: int, share: float) -> float:
    """Return the chance of holding that many of the copies, if each is held with that chance."""
    held = range(wanted, copies + 1)
    return sum(comb(copies, n) * share**n * (1 - share) ** (copies - n) for n in held)
