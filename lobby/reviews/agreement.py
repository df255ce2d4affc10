"""How often a player has agreed with the coach, in the reviews whose losses are unknown.

Those were made without a search, or are of hands from before the coach's advice was recorded.
"""

from dataclasses import dataclass

from accounts import charts as plotting
from accounts.models import Entry, Player
from games.registry import GAMES
from lobby.events.tournament import hidden_deals
from lobby.models import Hand, Review
from lobby.reviews import records

MAX_CHARTED_HANDS = 50
AUTO_REVIEWED_HANDS = 10
"""A visit to the profile has this many of the player's latest hands reviewed."""
TREND_HANDS = 5
WIDTH, HEIGHT = plotting.WIDTH, plotting.HEIGHT


@dataclass(frozen=True)
class Point:
    review: Review
    x: int
    y: int
    trend: int
    """This is the `y` of this hand averaged with the few before it."""


@dataclass(frozen=True)
class Chart:
    game: str
    points: list[Point]
    percent: int
    """This is the agreement over all of the chart's hands."""


def charts(player: Player) -> list[Chart]:
    found = []
    finished = player.reviews.filter(decisions__gt=0, losses__isnull=True).select_related("hand")
    finished = finished.only("seat", "agreed", "decisions", "player", "hand__key", "hand__ended_at")
    for game in _coached():
        if reviews := list(
            finished.filter(hand__game=game).order_by("-hand__ended_at")[:MAX_CHARTED_HANDS]
        ):
            reviews.reverse()
            points = [_point(reviews, index) for index in range(len(reviews))]
            found.append(Chart(game, points, round(100 * _share(reviews))))
    return found


def unreviewed(player: Player) -> list[Review]:
    """Return the unfinished reviews of the player's latest hands, creating any that are missing."""
    rows = player.entries.filter(kind=Entry.Kind.HAND, game__in=_coached())[:AUTO_REVIEWED_HANDS]
    seats = dict(rows.values_list("hand_key", "seat"))
    begun = Review.objects.filter(hand__key__in=seats).defer("findings")
    by_hand = {(review.hand_id, review.seat): review for review in begun}
    pending = []
    shown = Hand.objects.filter(~hidden_deals.is_hidden(), key__in=seats)
    for hand in shown.only("key", "shown_to").order_by("-pk"):
        seat = seats[hand.key] or 0
        pending.append(by_hand.get((hand.pk, seat)) or records.get_or_create(hand, seat))
    return [review for review in pending if review.player_id and not review.is_finished]


def _coached() -> list[str]:
    return [game.id for game in GAMES.values() if game.traits.coach]


def _point(reviews: list[Review], index: int) -> Point:
    x = plotting.x_of(index, len(reviews))
    lately = reviews[max(0, index + 1 - TREND_HANDS) : index + 1]
    y, trend = (round(HEIGHT * (1 - _share(some))) for some in (lately[-1:], lately))
    return Point(reviews[index], x, y, trend)


def _share(reviews: list[Review]) -> float:
    return sum(r.agreed for r in reviews) / sum(r.decisions or 0 for r in reviews)
