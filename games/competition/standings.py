"""A tournament's meetings, and the standings that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

WIN_POINTS, DRAW_POINTS, LOSS_POINTS = 2, 1, 0


@dataclass(frozen=True)
class Meeting:
    """Two pairs at one table for one round, or a bye if there is no second pair."""

    first: int
    second: int | None
    difference: Fraction | int | None = None
    """This is the first pair's level difference. It is None until the meeting is played."""
    forfeited: frozenset[int] = frozenset()

    @property
    def pairs(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def is_finished(self) -> bool:
        return self.second is None or bool(self.forfeited) or self.difference is not None

    def opponent_of(self, pair: int) -> int | None:
        if pair not in self.pairs:
            raise ValueError(f"Pair {pair} is not in this meeting.")
        return self.second if pair == self.first else self.first

    def difference_for(self, pair: int) -> Fraction | int:
        if self.opponent_of(pair) is None or self.forfeited or self.difference is None:
            return 0
        return self.difference if pair == self.first else -self.difference

    def points(self, pair: int) -> int:
        """Return the pair's match points, which are none while the meeting is unfinished."""
        difference = self.difference_for(pair)
        if not self.is_finished or pair in self.forfeited or difference < 0:
            return LOSS_POINTS
        if self.second is None or self.forfeited or difference > 0:
            return WIN_POINTS
        return DRAW_POINTS


@dataclass(frozen=True)
class Standing:
    pair: int
    place: int
    points: int
    opponents_points: int
    difference: Fraction | int
    wins: int
    """A bye and an opponent's forfeit count as wins."""
    draws: int
    losses: int


def places(keys: Sequence[object]) -> list[int]:
    """Number keys that are sorted best first. Equal keys share a place, as in 1, 2, 2, 4."""
    result: list[int] = []
    for index, key in enumerate(keys):
        result.append(result[-1] if index and key == keys[index - 1] else index + 1)
    return result


def standings(pairs: Sequence[int], meetings: Iterable[Meeting]) -> list[Standing]:
    """Rank by match points, then opponents' points, then level difference.

    A pair that is left out of `pairs` still counts towards its opponents' tie-break.
    """
    played: defaultdict[int, list[Meeting]] = defaultdict(list)
    for meeting in meetings:
        if meeting.is_finished:
            for pair in meeting.pairs:
                played[pair].append(meeting)
    points = {pair: sum(each.points(pair) for each in own) for pair, own in played.items()}

    def key(pair: int) -> tuple[int, int, Fraction | int]:
        opponents = [each.opponent_of(pair) for each in played[pair]]
        return (
            points.get(pair, 0),
            sum(points[opponent] for opponent in opponents if opponent is not None),
            sum(each.difference_for(pair) for each in played[pair]),
        )

    keys = {pair: key(pair) for pair in pairs}
    ranked = sorted(pairs, key=keys.__getitem__, reverse=True)
    rows = []
    for pair, place in zip(ranked, places([keys[pair] for pair in ranked]), strict=True):
        results = Counter(each.points(pair) for each in played[pair])
        record = results[WIN_POINTS], results[DRAW_POINTS], results[LOSS_POINTS]
        rows.append(Standing(pair, place, *keys[pair], *record))
    return rows
