"""Playing a finished deal again against bots, alone or as a challenge to others."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from django.db import transaction
from django.db.models import Min, Q, QuerySet

from accounts.models import Player
from games.core.inputs import Json
from games.core.text import Reason, Refused, gettext_noop
from games.registry import GAMES
from lobby import rooms, searches
from lobby.models import MOST_HOSTED, Attempt, Challenge, Hand, Room, Seat
from lobby.refusals import Why as TableWhy
from lobby.table import dealing, players, seats, transactions
from lobby.table.policies import Policy, register
from lobby.table.table import Table

MAX_RESULTS = 100


class Why(Reason):
    TOO_MANY = gettext_noop("You are in the middle of %(most)s deals. Finish or leave one first.")
    NO_MASTERS = gettext_noop("This challenge is against masters, which this hall has turned off.")


class ChallengePolicy(Policy):
    """One person plays one known deal, with no aids and nobody looking on."""

    name = "challenge"
    title = gettext_noop("The same deal")
    is_practice = True
    has_host = False
    host_settings = frozenset()
    forbids = frozenset(
        {"autopilot", "follow", "rating", "redeal", "sit", "transfer", "void", "watch"}
    )
    deals_fresh_hands = True
    buttons_template = "practice/challenge_buttons.html"

    def require_may_deal(self, table: Table, seat: Seat) -> None:
        raise Refused(TableWhy.NOT_HERE)

    def deals_when_ready(self, table: Table) -> bool:
        return False

    def prepare_deal(self, table: Table) -> bool:
        return not table.hand_number

    def make_deal(self, table: Table, seats: Sequence[int], rng: Random) -> Json:
        deal: Json = Hand.objects.get(challenges__attempts__room=table.room).deal
        return deal


CHALLENGE = register(ChallengePolicy())


@dataclass(frozen=True)
class Outcome:
    """How one playing of the deal ended for the challenge's seat."""

    player: Player | None
    hand: Hand
    share: Json | None
    """This is None for a hand that was given up."""


def of_hand(hand: Hand, seat: int, level: str) -> Challenge:
    """Return the one challenge for that deal, seat and level, so that results can be compared."""
    source = Challenge.objects.filter(attempts__room__hand=hand).values_list("hand", flat=True)
    return Challenge.objects.get_or_create(
        hand_id=source.first() or hand.pk, seat=seat, level=level
    )[0]


def take(challenge: Challenge, player: Player) -> Room:
    """Return the player's table for the challenge: the one in play, or else a new one."""
    game = GAMES[challenge.hand.game]
    if challenge.level not in searches.playable_levels(game):
        raise Refused(Why.NO_MASTERS)
    own = Room.objects.open().filter(attempt__player=player)
    for finished in own.filter(hand__ended_at__isnull=False):
        with suppress(Refused):
            transactions.change(finished.pk, seats.close, Room.ClosedBecause.REPLACED)
    with transaction.atomic():
        # The lock keeps a double tap from opening two tables.
        players.lock(player.pk)
        if not (room := own.filter(attempt__challenge=challenge).first()):
            if own.count() >= MOST_HOSTED:
                raise Refused(Why.TOO_MANY, most=MOST_HOSTED)
            room = _open_table(challenge, player)
    transactions.change(room.pk, dealing.deal)
    return room


def _open_table(challenge: Challenge, player: Player) -> Room:
    hand = challenge.hand
    room = Room(game=hand.game, rules=hand.rules, policy_name=CHALLENGE.name)
    room.listed = room.coach = room.open_partner = False
    size = len(hand.owners)
    rooms.create(room, {challenge.seat: player}, [challenge.level] * size, size)
    Attempt.objects.create(challenge=challenge, player=player, room=room)
    return room


def may_see_results(challenge: Challenge, player_id: int | None) -> bool:
    """Return whether the player has finished the deal, here or when it was first played."""
    finished = _finished(challenge).filter(player=player_id or 0)
    return str(player_id) in challenge.hand.shown_to or finished.exists()


def hiding(player_id: int | None, **attempt: object) -> Challenge | None:
    """Return the challenge of that finished attempt, if the player has yet to play it."""
    found = Attempt.objects.filter(Q(**attempt), room__hand__ended_at__isnull=False)
    one = found.select_related("challenge__hand").first()
    return one.challenge if one and not may_see_results(one.challenge, player_id) else None


def outcomes(challenge: Challenge) -> list[Outcome]:
    """Return each player's first try, the best first. A later one is made knowing the deal."""
    firsts = challenge.attempts.values("player").annotate(first=Min("pk")).values("first")
    attempts = _finished(challenge).filter(pk__in=firsts, player__is_active=True)
    found = [
        outcome_of(challenge, attempt.room.hand, attempt.player)
        for attempt in attempts.select_related("player", "room__hand").order_by("pk")[:MAX_RESULTS]
        if attempt.room.hand
    ]
    return sorted(found, key=lambda each: (not each.share, -(each.share or {}).get("change", 0)))


def outcome_of(challenge: Challenge, hand: Hand, player: Player | None = None) -> Outcome:
    shares = (hand.result or {}).get("shares", ())
    return Outcome(player, hand, next((s for s in shares if s["seat"] == challenge.seat), None))


def _finished(challenge: Challenge) -> QuerySet[Attempt]:
    return challenge.attempts.filter(room__hand__ended_at__isnull=False)
