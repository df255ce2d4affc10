"""Which hands count for the rating. A hand is rated from its deal until something rules it out."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.conf import settings

from accounts.coach_timing import CoachTiming
from games.competition import rating
from games.core.inputs import Json
from games.core.results import Result
from games.core.traits import MASTER
from lobby import ratings
from lobby.models import Hand, Move, Seat
from lobby.table.table import Table

Unrated = Hand.Unrated
FORFEIT, DRAW = 0.0, 0.5
"""These are the outcomes of a hand that is given up, for whoever left it and for the others."""


@dataclass(frozen=True)
class RatingStatus:
    """What a table says about the rating of its latest hand, and of the next."""

    is_rated: bool
    reason: Hand.Unrated | None
    """This is why the hand is not rated, if that is known."""
    next_is_rated: bool
    is_held: bool
    """This is True when someone has asked for rated hands, which holds the aids off."""
    changes: Mapping[int, tuple[int, int]]
    """Once the hand is rated, this has each player's new rating and its change."""


def status(table: Table) -> RatingStatus | None:
    """Return None at a table whose hands are never rated."""
    if not _may_be_rated(table):
        return None
    hand, is_held = table.room.hand, table.room.rated_from is not None
    lineup = (hand and hand.lineup) or ()
    ends = {e["player"]: (e["before"][0], e["after"][0]) for e in lineup if e.get("player")}
    return RatingStatus(
        is_rated=bool(hand and hand.is_rated),
        reason=Unrated(hand.unrated_because) if hand and hand.unrated_because else None,
        next_is_rated=not _has_asked_autopilot(table) and (is_held or not _aid_in_use(table)),
        is_held=is_held,
        changes={pk: (round(new), round(new) - round(old)) for pk, (old, new) in ends.items()},
    )


def ask_for_rated_hands(table: Table, player_id: int, wanted: bool) -> None:
    """Hold the coach's advice and open partners off from the next deal on, or stop doing so."""
    seat = table.seat_of(player_id)
    table.require_allowed("rating")
    if not wanted:
        table.room.rated_from = None
        return
    table.room.rated_from = table.room.rated_from or table.hand_number + 1
    if seat.autopilot == Seat.Autopilot.ASKED:
        seat.autopilot = Seat.Autopilot.OFF


def on_deal(table: Table, hand: Hand) -> None:
    """Decide whether a hand that has just been dealt is rated."""
    for seat in table.seats:
        seat.was_advised = False
    if _may_be_rated(table) and table.people:
        is_covered = any(seat.autopilot for seat in table.people)
        hand.unrated_because = _aid_in_use(table) or (Unrated.AUTOPILOT if is_covered else "")
        hand.is_rated = not hand.unrated_because
        hand.save(update_fields=["is_rated", "unrated_because"])


def note_aids(table: Table) -> None:
    """Record the aids that are on after a change, since a page may now be showing them."""
    if not table.in_play:
        return
    for seat in table.people if table.has_coach else ():
        seat.was_advised |= table.coach_timing_of(seat) is CoachTiming.BEFORE
    if table.room.hand and table.room.hand.is_rated and (aid := _aid_in_use(table)):
        rule_out(table, aid)


def rule_out(table: Table, reason: Hand.Unrated) -> None:
    """Make the hand in play, if there is one, count for nobody."""
    if table.in_play and table.room.hand:
        _mark_unrated(table.room.hand, reason)


def on_result(table: Table, hand: Hand, result: Result) -> None:
    """Rate a settled hand. If someone walked away from it, it counts only if they lost."""
    if not hand.is_rated:
        return
    changes = {share.seat: share.change for share in result.shares}
    walkers = [owner["seat"] for owner in _people(hand) if _has_walked_away(table, owner)]
    if any(changes[seat] >= 0 for seat in walkers):
        _mark_unrated(hand, Unrated.AUTOPILOT)
        return
    spread = table.game.rating_spread(table.rules)
    outcomes = {seat: rating.outcome(change, spread) for seat, change in changes.items()}
    ratings.record(hand, _lineup(table, hand, outcomes))


def on_abandoned(table: Table, hand: Hand, is_by_players: bool) -> None:
    """Count a hand as lost if its last player gives it up, after playing a move of it."""
    if not hand.is_rated:
        return
    people = [owner["seat"] for owner in _people(hand)]
    has_begun = hand.moves.filter(by=Move.By.PERSON).exists()
    if not (is_by_players and has_begun and len(people) == 1):
        _mark_unrated(hand, Unrated.ABANDONED)
        return
    outcomes = {seat.number: FORFEIT if seat.number in people else DRAW for seat in table.seats}
    ratings.record(hand, _lineup(table, hand, outcomes))


def on_void(hand: Hand) -> None:
    if hand.rated_at:
        ratings.take_back(hand)
    _mark_unrated(hand, Unrated.VOID)


def _may_be_rated(table: Table) -> bool:
    return bool(table.game.bot_ratings) and "rating" not in table.policy.forbids


def _aid_in_use(table: Table) -> Hand.Unrated | None:
    coached = table.people if table.has_coach else ()
    if any(table.coach_timing_of(seat) is CoachTiming.BEFORE for seat in coached):
        return Unrated.COACH
    if table.has_open_partner:
        return Unrated.OPEN_PARTNER
    return Unrated.AUTOPILOT if _has_asked_autopilot(table) else None


def _has_asked_autopilot(table: Table) -> bool:
    return any(seat.autopilot == Seat.Autopilot.ASKED for seat in table.people)


def _mark_unrated(hand: Hand, reason: Hand.Unrated) -> None:
    if hand.is_rated:
        hand.is_rated, hand.unrated_because = False, reason
        hand.save(update_fields=["is_rated", "unrated_because"])


def _people(hand: Hand) -> list[Json]:
    return [owner for owner in hand.owners if owner["player"]]


def _has_walked_away(table: Table, owner: Json) -> bool:
    seat = table.seats[owner["seat"]]
    return seat.player_id != owner["player"] or bool(seat.autopilot)


def _lineup(table: Table, hand: Hand, outcomes: Mapping[int, float]) -> list[Json]:
    return [
        {"team": table.seating.team(owner["seat"]), "outcome": outcomes[owner["seat"]]}
        | ({"player": owner["player"]} if owner["player"] else _bot(table, owner["seat"]))
        for owner in hand.owners
    ]


def _bot(table: Table, number: int) -> Json:
    level = table.difficulty_of(table.seats[number])
    # Without a search worker, a master plays the expert's every move.
    if level == MASTER and not settings.SEARCH_WORKERS:
        level = table.game.traits.coach
    return {"level": level, "before": rating.Skill(table.game.bot_ratings[level])}
