"""What the ledger adds up to: a player's record, and the leaderboard."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Max, Q, Sum

from accounts.models import Entry, Player

LEADERS = 50
RECENT_HANDS = 10

_HANDS = Q(kind=Entry.Kind.HAND)
_WINS = Count("id", filter=Q(won=True))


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


def records(player: Player) -> list[Record]:
    by_game = player.entries.order_by("game").values("game")
    sums = by_game.annotate(
        total=Sum("amount"),
        hands=Count("id", filter=_HANDS),
        wins=_WINS,
        best=Max("amount", filter=_HANDS),
        matches=Count("won_match"),
        matches_won=Count("id", filter=Q(won_match=True)),
        scored_hands=Count("id", filter=_HANDS & Q(scored=True)),
    )
    found = []
    for row in sums:
        hands = player.entries.filter(_HANDS, game=row["game"])
        outcomes = hands.values_list("outcome").annotate(times=Count("id")).order_by("-times")
        found.append(Record(**row, outcomes=list(outcomes), recent=list(hands[:RECENT_HANDS])))
    return found


def leaderboards() -> dict[str, list[Any]]:
    """The best people at each game that has been played. Only refereed hands count."""
    hands = Entry.objects.filter(_HANDS, scored=True, player__is_active=True)
    return {
        game: list(
            hands.filter(game=game)
            .values("player", "player__nickname")
            .annotate(total=Sum("amount"), hands=Count("id"), wins=_WINS)
            .order_by("-total", "-wins", "player")[:LEADERS]
        )
        for game in hands.order_by("game").values_list("game", flat=True).distinct()
    }
