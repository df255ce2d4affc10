"""Each player's record and the leaderboard, read from the ledger's totals."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Q

from accounts import charts
from accounts.avatars import default_avatar
from accounts.models import Entry, Player, Rating, Total

MAX_LEADERBOARD_ROWS = 50
MAX_RECENT_HANDS = 10
MAX_CHARTED_RATINGS = 200
RATING_TICK = 50

_LEADERBOARD_KEYS = ("player", "player__nickname", "total", "hands", "wins", "avatar")


@dataclass(frozen=True)
class Record:
    """One player's results in one game."""

    game: str
    total: int
    """The total includes corrections and the player's own edits."""
    hands: int
    wins: int
    best: int | None
    outcomes: list[tuple[str, int]]
    recent: list[Entry]
    matches: int = 0
    """Only matches that were played to the end are counted."""
    matches_won: int = 0
    scored_hands: int = 0
    """These hands were refereed. A record with none has no wins to show."""

    @property
    def win_percent(self) -> int:
        return round(100 * self.wins / self.hands) if self.hands else 0


_TOTAL_FIELDS = [field.name for field in fields(Record) if field.name != "recent"]


def records(player: Player) -> list[Record]:
    sums = list(player.totals.order_by("game").values(*_TOTAL_FIELDS))
    hands = player.entries.filter(kind=Entry.Kind.HAND).values("pk")
    latest = [Q(pk__in=hands.filter(game=row["game"])[:MAX_RECENT_HANDS]) for row in sums]
    recent = (
        list(Entry.objects.filter(reduce(or_, latest)).select_related("reversal")) if sums else []
    )
    found = []
    for row in sums:
        outcomes = Counter(row.pop("outcomes")).most_common()
        own = [entry for entry in recent if entry.game == row["game"]]
        found.append(Record(**row, outcomes=outcomes, recent=own))
    return found


def ratings(player: Player) -> list[tuple[Rating, charts.Plot]]:
    """Return each of the player's ratings, with the chart of its latest values."""
    found = []
    for rating in player.ratings.filter(hands__gt=0).order_by("game"):
        points = player.rating_points.filter(game=rating.game).order_by("-rated_at")
        values = list(points.values_list("rating", flat=True)[:MAX_CHARTED_RATINGS])[::-1]
        low, high = min(values) // RATING_TICK, max(values) // RATING_TICK + 1
        found.append((rating, charts.plot(values, low * RATING_TICK, high * RATING_TICK)))
    return found


def leaderboards() -> dict[str, list[Any]]:
    """Return the top players of each game that has been played, counting only refereed hands."""
    ranked = Total.objects.filter(scored_hands__gt=0, player__is_active=True).order_by(
        "-scored_total", "-scored_wins", "player"
    )
    rows = ranked.values_list(
        *("player", "player__nickname", "scored_total", "scored_hands", "scored_wins"),
        "player__chosen_avatar",
    )
    return {
        game: _with_ratings(game, map(_leader, rows.filter(game=game)[:MAX_LEADERBOARD_ROWS]))
        for game in ranked.order_by("game").values_list("game", flat=True).distinct()
    }


def _with_ratings(game: str, rows: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    leaders = {row["player"]: row for row in rows}
    for rating in Rating.objects.filter(game=game, player__in=leaders, hands__gt=0):
        leaders[rating.player_id]["rating"] = rating
    return list(leaders.values())


def _leader(row: tuple[Any, ...]) -> dict[str, Any]:
    leader = dict(zip(_LEADERBOARD_KEYS, row, strict=True))
    return leader | {"avatar": leader["avatar"] or default_avatar(leader["player"])}
