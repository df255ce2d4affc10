"""What an earlier release stored opens in this one."""

import json

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts import standings
from accounts.models import Player
from lobby import stored_hands
from lobby.models import Hand
from lobby.table import transactions
from tests.support.servers import ROOT

FIRST = [("accounts", "0001_initial"), ("lobby", "0001_initial")]


@pytest.mark.django_db(transaction=True)
@pytest.mark.journey
def test_a_room_and_its_hand_from_the_first_schema_open_whole():
    record = json.loads((ROOT / "tests/hands/hongkong-1.json").read_text())
    executor = MigrationExecutor(connection)
    try:
        executor.migrate(FIRST)
        store(executor.loader.project_state(FIRST).apps.get_model, record)
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())

    hand = Hand.objects.get()
    stored_hands.verify_stored(hand)
    assert (hand.match.number, hand.match.ended_at) == (1, None)
    public = transactions.read(hand.room_id).public
    assert (public.ending.result, public.coach.is_on) == (record["result"], True)
    assert list(standings.leaderboards()) == [record["game"]]
    assert [seat.own_level for seat in public.seats] == [1] * 4
    assert [(r.hands, r.matches) for r in standings.records(Player.objects.get())] == [(1, 0)]


def store(model, record):
    player = model("accounts.Player").objects.create(nickname="Lan")
    room = model("lobby.Room").objects.create(game=record["game"], host=player)
    owners = [{"seat": n, "player": None if n else player.pk, "name": ""} for n in range(4)]
    kept = {key: record[key] for key in ("key", "game", "revision", "deal", "seats", "result")}
    room.hand = model("lobby.Hand").objects.create(
        room=room, number=1, owners=owners, shown_to={}, ended_at=room.created_at, **kept
    )
    room.save()
    for number, move in enumerate(record["moves"], start=1):
        room.hand.moves.create(number=number, **move)
    for share, owner in zip(record["result"]["shares"], owners, strict=True):
        room.seats.create(number=share["seat"], player_id=owner["player"])
        model("accounts.Entry").objects.create(
            key=str(share["seat"]),
            kind="hand",
            player_id=owner["player"],
            game=record["game"],
            hand_key=record["key"],
            amount=share["change"],
            **{key: share[key] for key in ("seat", "won", "outcome")},
        )
