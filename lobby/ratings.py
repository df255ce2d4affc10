"""Storing ratings. Each rated hand keeps its `lineup`, from which all of them can be rebuilt.

A lineup has an entry for each seat, with its `team`, its `outcome` and its skill `before` the hand.
A person's entry has their `player` too, and their skill `after` it. The id outlives a deleted
player, so that their opponents' ratings come out the same in a rebuild.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import groupby
from operator import itemgetter

from django.db import transaction
from django.utils import timezone

from accounts.models import Player, Rating, RatingPoint
from games.competition import rating
from games.competition.rating import NEWCOMER, Skill
from games.core.inputs import Json
from games.core.seating import Seating
from lobby.models import Hand

BATCH_SIZE = 500


def record(hand: Hand, lineup: Sequence[Json]) -> None:
    """Rate a hand in the transaction that ends it. Only a bot's entry has its `before` yet."""
    living = _living(entry.get("player") for entry in lineup)
    # Ratings are locked in sorted order, so that tables which settle at once cannot deadlock.
    rows = {pk: _locked_rating(pk, hand.game) for pk in sorted(living)}
    known = {pk: Skill(row.mu, row.sigma) for pk, row in rows.items()}
    # Someone who was deleted during the hand has no rating left, and stands in as a newcomer.
    lineup = [
        entry | {"player": None, "before": NEWCOMER}
        if entry.get("player") and entry["player"] not in living
        else entry
        for entry in lineup
    ]
    hand.lineup = _rated(lineup, known)
    # A rebuild takes the hands by this time, so it must rise even if the clock is set back.
    after = (row.rated_at + timedelta(microseconds=1) for row in rows.values() if row.rated_at)
    hand.rated_at = max([timezone.now(), *after])
    hand.save(update_fields=["lineup", "rated_at"])
    for pk, row in rows.items():
        (row.mu, row.sigma), row.hands, row.rated_at = known[pk], row.hands + 1, hand.rated_at
        row.save()
    RatingPoint.objects.bulk_create(_points(hand, living))


def take_back(hand: Hand) -> None:
    """Undo a hand that was rated, and rate the game's later hands again without it."""
    assert hand.rated_at
    _lock_game(hand.game)
    # The hand may have been rated again since it was read, after another void.
    hand.refresh_from_db(fields=["lineup"])
    before = {e["player"]: Skill(*e["before"]) for e in hand.lineup or () if e.get("player")}
    since, hand.lineup, hand.rated_at = hand.rated_at, None, None
    hand.save(update_fields=["lineup", "rated_at"])
    _rate_again(hand.game, before, since)


@transaction.atomic
def rebuild(game_id: str) -> int:
    """Work out a game's ratings from its hands alone, and return how many hands count."""
    _lock_game(game_id)
    rated = Rating.objects.filter(game=game_id).values_list("player", flat=True)
    return _rate_again(game_id, dict.fromkeys(rated, NEWCOMER), since=None)


def _rate_again(game_id: str, known: dict[int, Skill], since: datetime | None) -> int:
    """Rate the hands from that time on. A player who is not `known` starts as they stood then."""
    hands = Hand.objects.filter(game=game_id, rated_at__isnull=False).order_by("rated_at", "pk")
    points = RatingPoint.objects.filter(game=game_id)
    if since:
        hands, points = hands.filter(rated_at__gte=since), points.filter(rated_at__gte=since)
    points.delete()
    ids = list(hands.values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH_SIZE):
        batch = hands.filter(pk__in=ids[start : start + BATCH_SIZE])
        batch = batch.only("key", "game", "lineup", "rated_at")
        for hand in batch:
            for entry in hand.lineup or ():
                if entry.get("player"):
                    first = Skill(*entry["before"]) if since else NEWCOMER
                    known.setdefault(entry["player"], first)
            hand.lineup = _rated(hand.lineup or (), known)
        Hand.objects.bulk_update(batch, ["lineup"])
        living = _living(entry.get("player") for hand in batch for entry in hand.lineup or ())
        RatingPoint.objects.bulk_create(p for hand in batch for p in _points(hand, living))
    for pk in sorted(_living(known)):
        row = _locked_rating(pk, game_id)
        own = RatingPoint.objects.filter(player=pk, game=game_id)
        (row.mu, row.sigma), row.hands = known[pk], own.count()
        row.save()
    return len(ids)


def _rated(lineup: Sequence[Json], known: dict[int, Skill]) -> list[Json]:
    """Return the lineup with each person's skill before and after, and move `known` on."""
    skills = [known[e["player"]] if e.get("player") else Skill(*e["before"]) for e in lineup]
    seating, rated = _seating(lineup), []
    for seat, entry in enumerate(lineup):
        entry = entry | {"before": list(skills[seat])}
        if player := entry.get("player"):
            known[player] = rating.rate(seat, skills, seating, entry["outcome"])
            entry["after"] = list(known[player])
        rated.append(entry)
    return rated


def _seating(lineup: Sequence[Json]) -> Seating:
    by_team = sorted((entry["team"], seat) for seat, entry in enumerate(lineup))
    teams = (tuple(seat for _, seat in team) for _, team in groupby(by_team, itemgetter(0)))
    return Seating(len(lineup), tuple(teams))


def _points(hand: Hand, living: set[int]) -> list[RatingPoint]:
    assert hand.rated_at
    of_hand = {"game": hand.game, "hand_key": hand.key, "rated_at": hand.rated_at}
    return [
        RatingPoint(player_id=entry["player"], rating=round(entry["after"][0]), **of_hand)
        for entry in hand.lineup or ()
        if entry.get("player") in living
    ]


def _living(ids: Iterable[int | None]) -> set[int]:
    return set(Player.objects.filter(pk__in=set(filter(None, ids))).values_list("pk", flat=True))


def _locked_rating(player_id: int, game_id: str) -> Rating:
    rows = Rating.objects.select_for_update()
    return rows.get_or_create(player_id=player_id, game=game_id, defaults=NEWCOMER._asdict())[0]


def _lock_game(game_id: str) -> None:
    list(Rating.objects.filter(game=game_id).select_for_update().order_by("player").values("pk"))
