"""The endgame: the chance of making every remaining play before an opponent goes out."""

from functools import cache

from games.guandan.bots.expert.odds import Odds
from games.guandan.readings import Kind, Reading

MAX_PLAYS = 6
"""A hand of more plays than this is too far from going out to be searched."""

Remaining = tuple[Reading, ...]


class Endgame:
    def __init__(self, odds: Odds, threat: float) -> None:
        self.odds, self.weights = odds, odds.weights
        self.survival = self.weights.survival * (1 - self.weights.survival_threat * threat)
        """This is the chance that the opponents do not go out, each time that they lead."""
        self.leading = cache(self._leading)
        self.waiting = cache(self._waiting)
        self._chances = cache(self._find_chances)

    def after(self, played: Reading, left: Remaining) -> float:
        """Return the chance of going out after making a play, with the plays `left` in hand."""
        if not left:
            return 1
        keeps, safe, _ = self._chances(played)
        return keeps * self.leading(left) + (1 - keeps) * safe * self.waiting(left, played.kind)

    def _leading(self, left: Remaining) -> float:
        if len(left) > MAX_PLAYS:
            return 0
        return max(self.after(play, left[:i] + left[i + 1 :]) for i, play in enumerate(left))

    def _waiting(self, left: Remaining, kind: Kind | None) -> float:
        """Return the chance of going out without the lead, in a trick of that kind."""
        if len(left) > MAX_PLAYS:
            return 0
        best = 0.0
        for index, play in enumerate(left):
            entry = self._chances(play)[2]
            if play.kind is kind and not play.is_bomb:
                entry = max(entry, self.weights.enters_in_kind * self.odds.rank_among_unseen(play))
            best = max(best, entry * self.after(play, left[:index] + left[index + 1 :]))
        return self.survival * best

    def _find_chances(self, play: Reading) -> tuple[float, float, float]:
        """Return the chances that a play keeps the lead, lets nobody out, and gets to follow."""
        odds, weights = self.odds, self.weights
        keeps = odds.stands(play) * (1 - weights.gets_bombed * (1 - odds.escapes_bombs(play)))
        safe = 1 - max((odds.goes_out(seat, play) for seat in odds.opponents), default=0)
        if play.is_bomb:
            return keeps, safe, 1
        is_common = play.kind in (Kind.SINGLE, Kind.PAIR)
        often = weights.enters_common if is_common else weights.enters_rare
        return keeps, safe, weights.enters_anyhow + often * odds.rank_among_unseen(play)
