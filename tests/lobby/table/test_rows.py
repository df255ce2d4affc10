from django.forms import model_to_dict
from django.utils import timezone

from lobby.models import Move, Room
from lobby.table import gate, rows


def test_ready_sql_stores_what_the_orm_would(party):
    table = party()
    fields = {"hand": table.hand, "by": Move.By.BOT, "action": "出 '%s", "saw_partner": True}
    fields |= {"events": [{"kind": "牌", "seat": None}], "made_at": timezone.now()}
    ours = Move.objects.get(pk=rows.insert(Move(number=1, **fields)))
    theirs = Move.objects.get(pk=Move.objects.create(number=2, **fields).pk)
    assert model_to_dict(ours, fields) == model_to_dict(theirs, fields)

    room = Room.objects.get(pk=table.room.pk)
    room.standing, room.due, room.host_id, room.name = None, {"a": 1.5}, None, "unsaved"
    rows.update(room, ["host_id", "due", "standing"])
    stored = Room.objects.get(pk=room.pk, standing__isnull=True)
    assert (stored.due, stored.host_id, stored.name) == ({"a": 1.5}, None, "")


def test_the_lock_raises_the_version_once_whatever_was_expected(party):
    table = party()
    version = table.snapshot.version
    assert rows.lock(table.room.pk, 1, expected=version) == version
    assert rows.lock(table.room.pk, 1, expected=version) == version + 1
    assert gate.read(table.room.pk).version == version + 2
