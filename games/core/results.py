"""The result of a finished hand."""

from dataclasses import dataclass

from games.core.inputs import Json
from games.core.moves import Seat

ABANDONED: Json = {"abandoned": True}
"""This is stored in place of a result when a hand is given up."""


@dataclass(frozen=True)
class Share:
    """One seat's part of a result."""

    seat: Seat
    change: int
    won: bool
    outcome: str
    """This is a key of the game's `outcomes`, which profiles count."""


@dataclass(frozen=True)
class Result:
    shares: tuple[Share, ...]
    standing: Json
    """The next deal of the match starts from this."""
    next_dealer: Seat | None
    match_over: bool
    details: Json
    """This holds all that the settlement shows, since a stored result is never recomputed."""
    champions: tuple[Seat, ...] | None = None
    """These seats won the match, in a game where they need not have won its last hand."""

    def won_match(self, share: Share) -> bool | None:
        if not self.match_over:
            return None
        return share.won if self.champions is None else share.seat in self.champions

    def to_json(self) -> Json:
        data = {**vars(self), "shares": [dict(vars(share)) for share in self.shares]}
        champions = data.pop("champions")
        return data if champions is None else data | {"champions": list(champions)}
