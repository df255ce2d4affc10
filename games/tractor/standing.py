"""The teams' levels and the dealer, which are carried from one hand to the next."""

from dataclasses import dataclass
from typing import Self

from games.cards.deck import Rank
from games.core.inputs import Json, read, within
from games.core.moves import Seat
from games.shengji import scoring
from games.shengji.scoring import FIRST_LEVEL, POINTS_TO_WIN, read_level
from games.tractor.rules import SEATING, Rules, attacking_team

_LEVEL_KEYS = tuple(f"level{team}" for team in range(len(SEATING.teams)))


@dataclass(frozen=True)
class Standing:
    levels: tuple[Rank, ...] = (FIRST_LEVEL,) * len(SEATING.teams)
    dealer: Seat | None = None
    """This is None in a first hand, where declaring decides the dealer."""

    @property
    def level(self) -> Rank:
        """Return the level that the hand is played at, which is the dealers' level."""
        return self.levels[SEATING.team(self.dealer or 0)]

    def to_json(self) -> Json:
        return {**dict(zip(_LEVEL_KEYS, self.levels, strict=True)), "dealer": self.dealer}

    @classmethod
    def from_json(cls, data: Json, rules: Rules) -> Self:
        levels = tuple(read_level(data, key, rules) for key in _LEVEL_KEYS)
        if data.get("dealer") is None and len(set(levels)) == 1:
            return cls(levels)
        return cls(levels, within(read(data, "dealer", int), SEATING.seats, "dealer"))


@dataclass(frozen=True)
class Outcome:
    dealers_won: bool
    gain: int
    """The winners earned this many levels, though a stop may have halted them."""
    match_over: bool
    after: Standing


def outcome(levels: tuple[Rank, ...], dealer: Seat, total: int, rules: Rules) -> Outcome:
    """Return what follows a hand in which the attackers took that total."""
    dealers_won, gain = total < POINTS_TO_WIN, scoring.gain(total)
    winners = SEATING.team(dealer) if dealers_won else attacking_team(dealer)
    match_over = dealers_won and levels[winners] == rules.last_level
    raised = list(levels)
    raised[winners] = scoring.level_after_win(levels[winners], gain, rules, as_dealers=dealers_won)
    next_dealer = scoring.next_dealer(SEATING, dealer, SEATING.teams[winners])
    return Outcome(dealers_won, gain, match_over, Standing(tuple(raised), next_dealer))
