"""How much a player loses with a decision, hand by hand, on the turns that they played unaided."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from accounts import charts as plotting
from accounts.models import Player
from games.core.text import Text
from games.core.themes import Theme
from games.puzzles import library
from games.registry import GAMES
from games.search.game import SearchGame
from lobby.models import Review
from lobby.reviews.agreement import MAX_CHARTED_HANDS, TREND_HANDS

LEAST_TOP = 0.02
"""The axis reaches at least this high, so that faultless hands still have a chart."""


@dataclass(frozen=True)
class LossChart:
    game: str
    plot: plotting.Plot
    points: list[tuple[plotting.Dot, Review, Text]]
    mean: Text
    costliest: Theme | None
    """This theme has lost the most in all, over the chart's hands."""
    has_puzzles: bool
    """This is True if there are puzzles on that theme."""


def charts(player: Player) -> list[LossChart]:
    # A deal that is played again is left out, since its player may remember the hidden pieces.
    known = player.reviews.filter(losses__isnull=False, hand__is_practice=False).exclude(losses={})
    known = known.select_related("hand").order_by("-hand__ended_at")
    known = known.only("seat", "losses", "player", "hand__key", "hand__ended_at")
    found = []
    for game in GAMES.values():
        reviews = list(known.filter(hand__game=game.id)[:MAX_CHARTED_HANDS])[::-1]
        if reviews and isinstance(game, SearchGame):
            found.append(_chart(game.id, game.unit.value, reviews))
    return found


def _chart(game_id: str, unit: str, reviews: Sequence[Review]) -> LossChart:
    def worth(some: Sequence[Review]) -> Text:
        return Text(unit, amount=f"{_mean(some):.{3 if _mean(some) < 0.1 else 2}f}")

    means = [_mean([review]) for review in reviews]
    plot = plotting.plot(means, 0, plotting.round_up(max(LEAST_TOP, *means)), TREND_HANDS)
    points = [(dot, one, worth([one])) for dot, one in zip(plot.dots, reviews, strict=True)]
    costliest = _costliest(reviews)
    has_puzzles = any(entry.theme is costliest for entry in library.entries(game_id).values())
    return LossChart(game_id, plot, points, worth(reviews), costliest, has_puzzles)


def _mean(reviews: Sequence[Review]) -> float:
    sums = [pair for review in reviews for pair in (review.losses or {}).values()]
    return float(sum(loss for loss, _ in sums) / sum(count for _, count in sums))


def _costliest(reviews: Sequence[Review]) -> Theme | None:
    totals: dict[str, float] = defaultdict(float)
    for review in reviews:
        for theme, (loss, _) in (review.losses or {}).items():
            totals[theme] += loss
    theme = max(totals, key=totals.__getitem__)
    return Theme(theme) if totals[theme] > 0 else None
