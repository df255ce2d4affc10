"""The claim window, which collects the answers to a tile and decides which claim stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from games.core.moves import Action, Allowance, Option, Prompt, Seat
from games.mahjong.seating import SEATING
from games.mahjong.shapes import runs_with
from games.mahjong.tiles import Tile, notation

BEAT_SECONDS = 0.7
"""Every discard is held for this long, which is called the beat, so that a pause never reveals that
a seat could claim.
"""
PASS = "pass"
FALSE_WIN = "false_win"
"""This answer is stored for a wrong call of win, at a table that allows such calls."""

_PRIORITY = {"win": 4, FALSE_WIN: 3, "kong": 2, "pung": 2, "chow": 1, PASS: 0}

Offers = Mapping[Seat, Sequence[Option]]


@dataclass
class Window:
    owner: Seat
    tile: Tile
    robbing: bool = False
    """This is True if the tile is being added to a pung, so it can be taken only to win."""
    beat_over: bool = False
    answers: dict[Seat, Action] = field(default_factory=dict)

    def meld_options(self, seat: Seat, hand: Sequence[Tile]) -> list[Option]:
        """Return the chows, pung and kong that the hand could make. A game may forbid some."""
        if self.robbing:
            return []
        options = []
        if seat == SEATING.next_seat(self.owner):
            options += [Option(f"chow {notation(run)}", run) for run in runs_with(hand, self.tile)]
        for verb, size in (("pung", 3), ("kong", 4)):
            if hand.count(self.tile) >= size - 1:
                options.append(Option(verb, (self.tile,) * size))
        return options

    def prompt(self, seat: Seat, options: Sequence[Option]) -> Prompt | None:
        if seat in self.answers or not options:
            return None
        return Prompt((*options, Option(PASS)), default=PASS, allowance=Allowance.CLAIM)

    def answer_of(self, seat: Seat | None) -> Action | None:
        return None if seat is None else self.answers.get(seat)

    def best(self) -> tuple[Seat, Action] | None:
        """Return the strongest claim so far. The order of answering does not matter."""
        claims = [(seat, action) for seat, action in self.answers.items() if action != PASS]
        return max(claims, key=lambda claim: self._rank(*claim), default=None)

    def is_decided(self, offers: Offers) -> bool:
        """Return whether the beat is over and no missing answer could change the result."""
        best = self.best()
        return self.beat_over and not any(
            best is None or self._rank(seat, option.action) > self._rank(*best)
            for seat, options in offers.items()
            if seat not in self.answers
            for option in options
        )

    def _rank(self, seat: Seat, action: Action) -> tuple[int, int]:
        return _PRIORITY[action.partition(" ")[0]], -SEATING.distance(self.owner, seat)
