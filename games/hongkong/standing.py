"""What carries from one hand of a match to the next, and how a deal stores it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from games.core.inputs import BadInput, Json, one_of, read, read_list, within
from games.core.moves import Seat
from games.hongkong import payments
from games.hongkong.rules import Rules
from games.mahjong.asks import read_seat
from games.mahjong.seating import SEATING
from games.mahjong.tiles import WINDS, Tile

NO_GAINS = (0,) * SEATING.size


@dataclass(frozen=True)
class Standing:
    dealer: Seat = 0
    round_wind: Tile = WINDS[0]
    dealer_run: int = 0
    """The dealer has kept the deal this many times in a row."""
    gains: tuple[int, ...] = NO_GAINS
    """These are the chips that each seat has gained in the match."""

    @classmethod
    def from_json(cls, rules: Rules, data: Json) -> Self:
        dealer = read_seat(data, "dealer")
        round_wind = one_of(read(data, "round_wind", str), WINDS, "round_wind")
        if not rules.rounds:
            return cls(dealer, round_wind)
        run = within(read(data, "dealer_run", int, 0), range(10**6), "dealer_run")
        gains = tuple(read_list(data, "gains", int, list(NO_GAINS)))
        if len(gains) != SEATING.size:
            raise BadInput("gains must have four entries")
        return cls(dealer, round_wind, run, gains)

    def to_json(self, rules: Rules) -> Json:
        """Return what is stored. Play that has no fixed end keeps neither a run nor gains."""
        match = {"dealer_run": self.dealer_run, "gains": list(self.gains)} if rules.rounds else {}
        return {"dealer": self.dealer, "round_wind": self.round_wind, **match}

    def gains_after(self, changes: Sequence[int]) -> tuple[int, ...]:
        return tuple(gain + change for gain, change in zip(self.gains, changes, strict=True))

    def after(
        self, rules: Rules, winners: Collection[Seat], changes: Sequence[int]
    ) -> "Standing | None":
        """Return the standing after a hand, or None if that hand ends the match."""
        if not (following := payments.deal_after(rules, self.dealer, self.round_wind, winners)):
            return None
        run = self.dealer_run + 1 if following[0] == self.dealer else 0
        return Standing(*following, run, self.gains_after(changes))
