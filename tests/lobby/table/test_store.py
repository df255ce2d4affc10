import pytest
from django.forms import model_to_dict
from django.utils import timezone

from lobby.models import Move, Room
from lobby.table import transactions
from lobby.table.social import chat
from lobby.table.store import reads, writes


def test_ready_sql_stores_what_the_orm_would(party):
    table = party()
    fields = {"hand": table.hand, "by": Move.By.BOT, "action": "出 '%s", "saw_partner": True}
    fields |= {"events": [{"kind": "牌", "seat": None}], "made_at": timezone.now()}
    ours = Move.objects.get(pk=writes.insert(Move(number=1, **fields)))
    theirs = Move.objects.get(pk=Move.objects.create(number=2, **fields).pk)
    assert model_to_dict(ours, fields) == model_to_dict(theirs, fields)

    room = Room.objects.get(pk=table.room.pk)
    room.standing, room.due, room.host_id, room.name = None, {"a": 1.5}, None, "unsaved"
    writes.update(room, ["host_id", "due", "standing"])
    stored = Room.objects.get(pk=room.pk, standing__isnull=True)
    assert (stored.due, stored.host_id, stored.name) == ({"a": 1.5}, None, "")


def test_the_lock_raises_the_version_once_whatever_was_expected(party):
    table = party()
    version = table.snapshot.version
    assert writes.lock(table.room.pk, 1, expected=version) == version
    assert writes.lock(table.room.pk, 1, expected=version) == version + 1
    assert transactions.read(table.room.pk).version == version + 2


def test_ready_sql_reads_what_the_orm_would(party, django_assert_num_queries):
    table = party((0, 1))
    table.run()
    for words in ("one", "二", "three"):
        transactions.change(table.room.pk, chat.say, table.player(0).pk, words)
    stored = Room.objects.get(pk=table.room.pk)
    stored.seats.filter(number=2).update(claimant=table.player(1))

    def fields(found):
        return [row and model_to_dict(row, exclude=["groups", "user_permissions"]) for row in found]

    def everything(room, seats, visitors):
        players = [row.player for row in (*seats, *visitors)] + [seat.claimant for seat in seats]
        return [room, room.hand, *seats, *visitors, *players]

    with django_assert_num_queries(5):
        room = reads.room(stored.pk)
        ours = everything(room, *reads.people(room))
    assert fields(ours) == fields(everything(stored, stored.seats.all(), stored.visitors.all()))
    assert [line.text for line in reads.chat(room, 2)] == ["二", "three"]


def test_a_room_that_is_gone_cannot_be_locked_or_read(db):
    with pytest.raises(Room.DoesNotExist):
        writes.lock(10**6, 1, expected=0)
    with pytest.raises(Room.DoesNotExist):
        reads.room(10**6)
