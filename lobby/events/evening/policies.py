"""The policies of an evening's tables."""

from collections.abc import Sequence

from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import Entry, Player
from games.core.game import AnyGame
from lobby.events import transactions
from lobby.events.evening import members, seating
from lobby.events.policies import EventPolicy, event_id_of
from lobby.models import Evening, Member, Room, Score
from lobby.table import seats
from lobby.table.policies import FreePolicy, Policy, register
from lobby.table.table import Table


class EveningPolicy(EventPolicy):
    """An ordinary table whose seats the evening fills, and whose scores it counts."""

    name = "evening"
    # A hand counts for whoever it was dealt to, so a newcomer would be playing for a bot.
    joins_mid_hand = False
    score_follows_player = True

    def require_may_sit(self, table: Table, player_id: int) -> None:
        event_id = event_id_of(table)
        transactions.lock(event_id)
        members.present(event_id, player_id)
        members.require_unseated(event_id, player_id)

    def on_seated(self, table: Table, player_id: int) -> None:
        members.mark_seated(event_id_of(table), [player_id])

    def on_handed_over(self, table: Table, former_id: int, player_id: int) -> None:
        members.merge(event_id_of(table), former_id, player_id)

    def queued_players(self, table: Table) -> list[Player]:
        # A move must not cost a query, and the queue is served only between hands.
        return [] if table.in_play else [m.player for m in seating.queue(table) if m.player]

    def enqueue(self, table: Table, player_id: int) -> None:
        member = Member.objects.filter(event=event_id_of(table), player=player_id)
        member.update(queued_at=timezone.now())

    def between_hands(self, table: Table) -> None:
        if not _locked_evening(table).is_closing:
            seating.fill(table)

    def prepare_deal(self, table: Table) -> bool:
        evening = _locked_evening(table)
        seating.dismiss_no_shows(table)
        if evening.is_closing or not table.people:
            seats.close(table, Room.ClosedBecause.EVENT)
            return False
        # The deal waits for newcomers, who have only just been called.
        has_newcomers = seating.rotate(table, evening)
        seats.reassign_host(table)
        return not has_newcomers

    def on_ledger_rows(self, table: Table, entries: Sequence[Entry]) -> None:
        if not self.keeps_score:
            return
        event_id = event_id_of(table)
        keys = {entry.pk: _player_key(table, entry) for entry in entries}
        found = Member.objects.filter(event=event_id, player_key__in=set(keys.values()) - {None})
        member_ids = dict(found.values_list("player_key", Coalesce("replaced_by", "pk")))
        Score.objects.bulk_create(
            Score(entry=entry, event_id=event_id, member_id=member_ids.get(keys[entry.pk] or 0))
            for entry in entries
        )
        transactions.mark_changed(event_id)


class FreeEveningPolicy(EveningPolicy, FreePolicy):
    """A table without a referee. Its typed scores need not sum to zero, so they do not count."""

    name = "evening_free"


EVENING, FREE_EVENING = register(EveningPolicy()), register(FreeEveningPolicy())


def policy_for(game: AnyGame) -> Policy:
    return EVENING if game.traits.refereed else FREE_EVENING


def _locked_evening(table: Table) -> Evening:
    return transactions.lock(event_id_of(table)).evening


def _player_key(table: Table, entry: Entry) -> int | None:
    """Return the id of the row's player, even if they were deleted while the hand was in play."""
    hand = table.room.hand
    if entry.player_id or not (hand and hand.key == entry.hand_key):
        return entry.player_id
    return next((owner["player"] for owner in hand.owners if owner["seat"] == entry.seat), None)
