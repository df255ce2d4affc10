"""The match: each team's level, who owns the next hand, and passing A."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from games.cards.deck import RANKS, Rank, read_rank
from games.core.inputs import BadInput, Json, read, read_list, within
from games.core.moves import Seat
from games.guandan.ranks import RANK_INDEX
from games.guandan.rules import SEATING, TEAMS, Rules

FIRST_LEVEL, LAST_LEVEL = RANKS[0], RANKS[-1]
MAX_FAILS = 3


@dataclass(frozen=True)
class Standing:
    """Where the match stands before a hand."""

    levels: tuple[Rank, ...] = (FIRST_LEVEL, FIRST_LEVEL)
    fails: tuple[int, ...] = (0, 0)
    owner: int | None = None
    """This team won the last hand. It is None in the first hand of a match."""

    @property
    def level(self) -> Rank:
        """Return the level that the hand is played at."""
        return self.levels[self.owner or 0]

    @property
    def at_stake(self) -> bool:
        """Return whether the owning team can pass A in this hand."""
        return self.owner is not None and self.level == LAST_LEVEL

    def to_json(self) -> Json:
        levels = {f"level{side}": self.levels[side] for side in TEAMS}
        return levels | {f"fails{side}": self.fails[side] for side in TEAMS} | {"owner": self.owner}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        counts, has_owner = range(MAX_FAILS), data.get("owner") is not None
        return cls(
            tuple(read_rank(data, f"level{s}") for s in TEAMS),
            tuple(within(read(data, f"fails{s}", int, 0), counts, f"fails{s}") for s in TEAMS),
            within(read(data, "owner", int), TEAMS, "owner") if has_owner else None,
        )


def opening(rules: Rules, rng: Random) -> Standing:
    level = rng.choice(RANKS[:-1]) if rules.random_start else FIRST_LEVEL
    return Standing((level, level))


def read_order(data: Json) -> tuple[Seat, ...]:
    """Return the finishing order in outside data. A double win keeps only its two seats."""
    order = [within(seat, SEATING.seats, "each of order") for seat in read_list(data, "order", int)]
    if len(order) not in (2, SEATING.size) or len(set(order)) != len(order):
        raise BadInput("order must be two partners, or all four seats, each once")
    if order[1] == SEATING.partner(order[0]):
        return tuple(order[:2])
    if len(order) == 2:
        raise BadInput("an order of two seats must be partners")
    return tuple(order)


def rise(order: Sequence[Seat]) -> int:
    """Return the levels won: 3, 2 or 1 as the winner's partner came second, third or last."""
    return SEATING.size - order.index(SEATING.partner(order[0]))


def passes_ace(standing: Standing, order: Sequence[Seat]) -> bool:
    return standing.at_stake and standing.owner == SEATING.team(order[0]) and rise(order) > 1


def advance(standing: Standing, order: Sequence[Seat], rules: Rules) -> Standing:
    """Return the standing after a hand that did not end the match."""
    levels, fails, winners = list(standing.levels), list(standing.fails), SEATING.team(order[0])
    levels[winners] = RANKS[min(RANK_INDEX[levels[winners]] + rise(order), RANK_INDEX[LAST_LEVEL])]
    if rules.three_fails and standing.at_stake and (owner := standing.owner) is not None:
        fails[owner] += 1
        if fails[owner] == MAX_FAILS:
            levels[owner], fails[owner] = FIRST_LEVEL, 0
    return Standing(tuple(levels), tuple(fails), winners)


def was_sent_back(before: Standing, after: Standing, side: int) -> bool:
    return RANK_INDEX[after.levels[side]] < RANK_INDEX[before.levels[side]]
