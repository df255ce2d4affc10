"""What the ledger adds up to: a player's record, and the leaderboard."""

from collections import Counter
from dataclasses import dataclass, fields
from typing import Any

from accounts.models import Entry, Player, Total

LEADERS = 50
RECENT_HANDS = 10

_LEADER = ("player", "player__nickname", "total", "hands", "wins")


@dataclass(frozen=True)
class Record:
    """One player in one game."""

    game: str
    total: int
    """Corrections and the player's own edits included."""
    hands: int
    wins: int
    best: int | None
    outcomes: list[tuple[str, int]]
    recent: list[Entry]
    matches: int = 0
    """Those played to the end."""
    matches_won: int = 0
    scored_hands: int = 0
    """Those that a referee scored. Without any there are no wins to tell of."""

    @property
    def win_percent(self) -> int:
        return round(100 * self.wins / self.hands) if self.hands else 0


_SUMS = [field.name for field in fields(Record) if field.name != "recent"]


def records(player: Player) -> list[Record]:
    found = []
    for row in player.totals.order_by("game").values(*_SUMS):
        outcomes = Counter(row.pop("outcomes")).most_common()
        hands = player.entries.filter(kind=Entry.Kind.HAND, game=row["game"])
        found.append(Record(**row, outcomes=outcomes, recent=list(hands[:RECENT_HANDS])))
    return found


def leaderboards() -> dict[str, list[Any]]:
    """The best people at each game that has been played. Only refereed hands count."""
    ranked = Total.objects.filter(scored_hands__gt=0, player__is_active=True).order_by(
        "-scored_total", "-scored_wins", "player"
    )
    rows = ranked.values_list(
        "player", "player__nickname", "scored_total", "scored_hands", "scored_wins"
    )
    return {
        game: [dict(zip(_LEADER, row, strict=True)) for row in rows.filter(game=game)[:LEADERS]]
        for game in ranked.order_by("game").values_list("game", flat=True).distinct()
    }
