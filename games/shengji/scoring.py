"""From the attackers' points to the next hand's levels and dealer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from games.cards.deck import RANKS, Card, Rank, read_rank
from games.core.inputs import Json, read, within
from games.core.moves import Seat
from games.shengji import units
from games.shengji.trumps import Trump
from games.teams import SEATS, TEAMS, partner, team
from games.tractor.rules import Rules

FIRST = RANKS[0]
TO_WIN = 80
BAND = 40
LEAST_POINTS = 5


@dataclass(frozen=True)
class Standing:
    levels: tuple[Rank, ...] = (FIRST, FIRST)
    dealer: Seat | None = None
    """None in a first hand, until the declaring settles it."""

    @property
    def level(self) -> Rank:
        return self.levels[team(self.dealer or 0)]

    def to_json(self) -> Json:
        return {f"level{side}": self.levels[side] for side in TEAMS} | {"dealer": self.dealer}

    @classmethod
    def from_json(cls, data: Json, rules: Rules) -> Self:
        levels = tuple(read_level(data, f"level{side}", rules) for side in TEAMS)
        if data.get("dealer") is None and len(set(levels)) == 1:
            return cls(levels)
        return cls(levels, within(read(data, "dealer", int), SEATS, "dealer"))


@dataclass(frozen=True)
class Outcome:
    dealers_won: bool
    gain: int
    """From the table, before stops."""
    match_over: bool
    after: Standing


def ladder(rules: Rules) -> tuple[Rank, ...]:
    return RANKS[: RANKS.index(rules.last_level) + 1]


def read_level(data: Json, key: str, rules: Rules) -> Rank:
    return read_rank(data, key, ladder(rules))


def multiplier(last_lead: Sequence[Card], trump: Trump, rules: Rules) -> int:
    return unit_multiplier(len(units.split(last_lead, trump)[0]), rules)


def unit_multiplier(size: int, rules: Rules) -> int:
    """For a last lead whose largest unit has so many cards."""
    return {"unit": 2 * size, "flat": 2, "power": 1 << size}[rules.kitty_multiplier]


def gain(total: int) -> int:
    """In levels, for whichever side that total makes the winner."""
    if total >= TO_WIN:
        return (total - TO_WIN) // BAND
    return 1 if total >= BAND else 2 if total else 3


def next_threshold(total: int) -> int:
    """The next total that changes the result."""
    return (total // BAND + 1) * BAND if total else LEAST_POINTS


def outcome(levels: tuple[Rank, ...], dealer: Seat, total: int, rules: Rules) -> Outcome:
    held, after = total < TO_WIN, list(levels)
    side = team(dealer if held else dealer + 1)
    stops = {*rules.stops, rules.last_level}
    match_over = held and levels[side] == rules.last_level
    if not match_over and (held or levels[side] not in stops):
        for _ in range(gain(total)):
            after[side] = RANKS[RANKS.index(after[side]) + 1]
            if after[side] in stops:
                break
    following = partner(dealer) if held else (dealer + 1) % len(SEATS)
    return Outcome(held, gain(total), match_over, Standing(tuple(after), following))
