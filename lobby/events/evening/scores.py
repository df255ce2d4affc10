"""An evening's points, summed from its ledger rows and its score pads at its games' rates."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import BigIntegerField, Case, Count, F, Q, Sum, When

from accounts.models import Entry
from games.competition.settling import share_out
from games.core.game import AnyGame
from games.registry import GAMES
from lobby.models import Evening, PadScore, Score

CHIP_RATE = 1
LEVEL_RATE = 10
MAX_RATE = 1000
_COUNTED_HAND = Q(entry__kind=Entry.Kind.HAND, entry__reversal=None)


@dataclass(frozen=True)
class Tally:
    hands: int = 0
    won: int = 0
    """This is what the person won or lost at the tables."""
    bot_share: int = 0

    @property
    def total(self) -> int:
        return self.won + self.bot_share


@dataclass(frozen=True)
class BestHand:
    member_ids: tuple[int, ...]
    """There are several if partners won it together."""
    points: int
    game_id: str
    outcome: str
    hand_key: str
    """This is "" for a hand on a score pad, which has no replay."""
    ended_at: datetime


def scored_games() -> list[AnyGame]:
    return [game for game in GAMES.values() if game.traits.refereed]


def rates(evening: Evening) -> dict[str, int]:
    """Return, by game, the points for a chip or a level."""
    return {
        game.id: evening.rates.get(
            game.id, LEVEL_RATE if game.traits.plays_for_levels else CHIP_RATE
        )
        for game in scored_games()
    }


def tallies(evening: Evening) -> tuple[dict[int, Tally], int]:
    """Return the tally of each member who has a score, and the bots' total."""
    rows = _with_points(evening).values_list("member")
    sums = rows.annotate(Sum("points"), hands=Count("pk", filter=_COUNTED_HAND))
    won = {member: (int(points), hands) for member, points, hands in sums.order_by("member")}
    at_pads = _pad_scores(evening).values_list("member").annotate(Sum("points"), Count("pk"))
    for member, points, hands in at_pads.order_by("member"):
        online_points, online_hands = won.get(member, (0, 0))
        won[member] = (online_points + int(points), online_hands + hands)
    bots, _ = won.pop(None, (0, 0))
    shares = _bot_shares(bots, {member: hands for member, (_, hands) in won.items()})
    return {
        member: Tally(hands, points, shares[member]) for member, (points, hands) in won.items()
    }, bots


def best_hand(evening: Evening) -> BestHand | None:
    """Return the most that a person won in one hand, the earliest of equals."""
    found = filter(None, (_best_online(evening), _best_at_a_pad(evening)))
    return min(found, key=lambda best: (-best.points, best.ended_at), default=None)


def _best_at_a_pad(evening: Evening) -> BestHand | None:
    wins = _pad_scores(evening).filter(points__gt=0).order_by("-points", "pk")
    if not (best := wins.select_related("hand__pad").first()):
        return None
    hand = best.hand
    member_ids = tuple(wins.filter(hand=hand, points=best.points).values_list("member", flat=True))
    return BestHand(member_ids, best.points, hand.pad.game, best.outcome, "", hand.created_at)


def _best_online(evening: Evening) -> BestHand | None:
    wins = _with_points(evening).filter(_COUNTED_HAND, points__gt=0)
    wins = wins.exclude(member=None).order_by("-points", "pk")
    if not (best := wins.select_related("entry").first()):
        return None
    entry = best.entry
    winners = wins.filter(entry__hand_key=entry.hand_key, points=best.points)
    member_ids = tuple(winners.values_list("member", flat=True))
    return BestHand(
        member_ids, best.points, entry.game, entry.outcome, entry.hand_key, entry.created_at
    )


def _bot_shares(amount: int, hands: Mapping[int, int]) -> dict[int, int]:
    # Someone may give points to a bot before any hand is over.
    weights = hands if any(hands.values()) else dict.fromkeys(hands, 1)
    return share_out(amount, weights) if weights else {}


def _with_points(evening: Evening) -> Any:
    """Return the evening's scores, each with its `points`, which a queryset's type cannot say."""
    points = _points(evening, "entry__game", "entry__amount")
    return Score.objects.filter(event=evening.pk).annotate(points=points)


def _pad_scores(evening: Evening) -> Any:
    points = _points(evening, "hand__pad__game", "amount")
    return PadScore.objects.filter(hand__pad__event=evening.pk).annotate(points=points)


def _points(evening: Evening, game_field: str, amount_field: str) -> Case:
    priced = (
        When(Q((game_field, game_id)), then=F(amount_field) * rate)
        for game_id, rate in rates(evening).items()
    )
    return Case(*priced, default=0, output_field=BigIntegerField())
