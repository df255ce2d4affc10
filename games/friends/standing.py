"""The players' levels and the dealer, and how a hand's outcome changes them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Self

from games.cards.deck import Rank
from games.core.inputs import BadInput, Json, read, within
from games.core.moves import Seat
from games.friends.rules import Rules
from games.shengji import scoring
from games.shengji.scoring import FIRST_LEVEL


@dataclass(frozen=True)
class Standing:
    levels: tuple[Rank, ...]
    """Each seat has a level of its own."""
    dealer: Seat | None = None
    """This is None in a first hand, where declaring decides the dealer."""

    @classmethod
    def opening(cls, rules: Rules) -> Self:
        return cls((FIRST_LEVEL,) * rules.players)

    @property
    def level(self) -> Rank:
        """Return the level that the hand is played at, which is the dealer's."""
        return self.levels[self.dealer or 0]

    def to_json(self) -> Json:
        return {"levels": list(self.levels), "dealer": self.dealer}

    @classmethod
    def from_json(cls, data: Json, rules: Rules) -> Self:
        written = read(data, "levels", list)
        if len(written) != rules.players:
            raise BadInput(f"levels must have {rules.players} entries")
        levels = tuple(scoring.read_level({"levels": each}, "levels", rules) for each in written)
        if any(len({levels[seat] for seat in team}) > 1 for team in rules.seating.teams):
            raise BadInput("levels must be the same throughout each fixed team")
        if data.get("dealer") is None and len(set(levels)) == 1:
            return cls(levels)
        return cls(levels, within(read(data, "dealer", int), rules.seating.seats, "dealer"))


@dataclass(frozen=True)
class Outcome:
    dealers_won: bool
    winners: tuple[Seat, ...]
    bonus: int
    """A short team earned this many of its levels by being short."""
    gain: int
    """The winners earned this many levels, though a stop may have halted them."""
    scores: tuple[int, ...]
    champions: tuple[Seat, ...]
    """These seats won the match. There are none while it goes on."""
    after: Standing


def fines(failed_throws: Iterable[Seat], dealers: Collection[Seat], rules: Rules) -> int:
    """Return what the failed throws add to the attackers' total, which may be negative."""
    return sum(rules.throw_fine * (1 if seat in dealers else -1) for seat in failed_throws)


def outcome(
    levels: tuple[Rank, ...], dealer: Seat, dealers: Collection[Seat], total: int, rules: Rules
) -> Outcome:
    """Return what follows a hand in which the attackers took that total from those dealers."""
    seats = rules.seating.seats
    dealers_won = total < scoring.points_to_win(rules.deck_count)
    winners = tuple(seat for seat in seats if (seat in dealers) == dealers_won)
    bonus = int(dealers_won and rules.short_team_bonus and len(dealers) <= rules.call_count)
    gain = scoring.gain(total, rules.deck_count) + bonus

    scores = [max(1, gain) * (1 if seat in winners else -1) for seat in seats]
    scores[dealer] -= sum(scores)

    champions = tuple(seat for seat in winners if dealers_won and levels[seat] == rules.last_level)
    raised = list(levels)
    for seat in () if champions else winners:
        raised[seat] = scoring.level_after_win(levels[seat], gain, rules, as_dealers=dealers_won)
    after = Standing(tuple(raised), scoring.next_dealer(rules.seating, dealer, winners))
    return Outcome(dealers_won, winners, bonus, gain, tuple(scores), champions, after)
