"""Deleting a player. Hands and ledger rows stay for the other players' sake, without the name."""

from collections.abc import Collection
from contextlib import suppress
from typing import TypeVar

from axes.utils import reset as forget_failed_sign_ins
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import Model, QuerySet

from accounts.models import ANONYMOUS, Entry, Player
from games.core.inputs import Json
from games.core.text import Refused
from lobby.events import queries as event_queries
from lobby.events import transactions as event_transactions
from lobby.events.kinds import kind_of
from lobby.models import Hand, Line, Pad, Room
from lobby.pads import upkeep as pads
from lobby.privacy import queries
from lobby.table import seats, transactions
from lobby.table.store import reads
from lobby.table.table import CHAT_LINES, Table

BATCH_SIZE = 50
"""A batch of hands is small, so that no table waits long for the database."""
_NAME_FIELDS = ("owners", "seats", "shown_to")

M = TypeVar("M", bound=Model)


def erase(player: Player) -> None:
    """Delete the player. Every step can be repeated, so after a failure they can try again."""
    account = Player.objects.filter(pk=player.pk)
    # From here on no room lets them in, so the rooms that are found below are all that there are.
    account.update(is_being_deleted=True)
    try:
        _erase(player)
    finally:
        account.update(is_being_deleted=False)


def _erase(player: Player) -> None:
    hand_ids = list(queries.hands(player).values_list("pk", flat=True))
    names = _names(player, hand_ids)
    pad_ids = pads.pads_naming(player)
    events = list(event_queries.events_of(player))
    for event in events:
        kind_of(event).remove_player(event.pk, player.pk)
    opened = list(queries.rooms(player).open().values_list("pk", flat=True))
    for room_id in opened:
        with suppress(Refused):
            transactions.change(room_id, _erase_from_open_room, player.pk, names)
    # Each row is read under its lock, since another player of the hand may be deleted meanwhile.
    for start in range(0, len(hand_ids), BATCH_SIZE):
        with transaction.atomic():
            batch = Hand.objects.filter(pk__in=hand_ids[start : start + BATCH_SIZE]).finished()
            for hand in _locked(batch.only(*_NAME_FIELDS)):
                _anonymise_hand(hand, player.pk, names)
    with transaction.atomic():
        for room in _locked(queries.rooms(player).exclude(closed_at=None)):
            _anonymise_room(room, player.pk, names)
            room.save(update_fields=["news"])
        _anonymise_ledger(player)
        pads.anonymise(player, names)
        _delete_account(player)
    # A page that the player still had open may have reconnected meanwhile.
    for room_id in opened:
        transactions.reload(room_id)
    for event in events:
        event_transactions.mark_changed(event.pk)
    Pad.objects.filter(pk__in=pad_ids).mark_changed()


def _locked(rows: QuerySet[M]) -> QuerySet[M]:
    """Lock the rows in order of id, so that two deletions cannot deadlock."""
    return rows.select_for_update(no_key=True).order_by("pk")


def _names(player: Player, hand_ids: Collection[int]) -> set[str]:
    """Return every name that the player has used, because some rows hold a name and no player."""
    names = {player.nickname}
    for rows in (player.entries, player.lines):
        names.update(rows.order_by().values_list("name", flat=True).distinct())
    for owners in Hand.objects.filter(pk__in=hand_ids).values_list("owners", flat=True):
        names.update(owner["name"] for owner in owners if owner["player"] == player.pk)
    return names


def _erase_from_open_room(table: Table, player_id: int, names: Collection[str]) -> None:
    room = table.room
    seats.remove_player(table, player_id)
    if visitor := table.visitors.pop(player_id, None):
        visitor.delete()
    if room.hand:
        room.hand.refresh_from_db(fields=_NAME_FIELDS, from_queryset=_locked(Hand.objects.all()))
        _anonymise_hand(room.hand, player_id, names)
    _anonymise_room(room, player_id, names)
    table.chat = reads.chat(room, CHAT_LINES)


def _anonymise_hand(hand: Hand, player_id: int, names: Collection[str]) -> None:
    seat = hand.shown_to.get(str(player_id))
    # Someone else may have had the seat by the time that the hand ended.
    was_shared = list(hand.shown_to.values()).count(seat) > 1

    def is_theirs(row: Json) -> bool:
        is_named = row["name"] in names if was_shared else row["name"]
        return bool(row["seat"] == seat and is_named)

    hand.seats = [_anonymised(row, is_theirs(row)) for row in hand.seats]
    hand.owners = [_anonymised(row, row["player"] == player_id) for row in hand.owners]
    hand.save(update_fields=["seats", "owners"])


def _anonymise_room(room: Room, player_id: int, names: Collection[str]) -> None:
    said = room.lines.filter(player=player_id)
    said.exclude(kind=Line.Kind.TRANSFER).delete()
    said.update(name=ANONYMOUS)
    room.lines.filter(to_name__in=names).update(to_name=ANONYMOUS)
    room.news = [_anonymised(item, item.get("name") in names) for item in room.news]


def _anonymise_ledger(player: Player) -> None:
    transfers = player.entries.filter(kind=Entry.Kind.TRANSFER).values_list("key", flat=True)
    halves = [f"{key.rpartition('/')[0]}/{way}" for key in transfers for way in ("in", "out")]
    Entry.objects.filter(key__in=halves).exclude(player=player).update(reason=ANONYMOUS)
    player.entries.update(name=ANONYMOUS)


def _delete_account(player: Player) -> None:
    edits = LogEntry.objects.filter(content_type__model="player", object_id=str(player.pk))
    edits.update(object_repr=ANONYMOUS)
    if player.username:
        forget_failed_sign_ins(username=player.username)
    Player.objects.filter(pk=player.pk).delete()


def _anonymised(row: Json, is_theirs: bool) -> Json:
    if not is_theirs:
        return row
    return {key: value for key, value in row.items() if key != "avatar"} | {"name": ANONYMOUS}
