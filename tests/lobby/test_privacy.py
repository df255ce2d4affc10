"""Taking one's data away, and deleting an account."""

import json

from django.apps import apps

from accounts.models import Entry, Player
from games.registry import GAMES
from lobby import rooms, stored_hands
from lobby.models import Hand, Room
from lobby.privacy import erase
from lobby.table import dealing, seats
from lobby.table.social import chat, transfers
from tests.support.party import client_of, guest, won_by_seat_1


def tables_holding(text):
    return [m.__name__ for m in apps.get_models() if text in str(list(m.objects.values()))]


def rename(player, nickname):
    player.nickname = nickname
    player.save()


def give(table, giver, taker):
    typed = {"to": f"{taker} {table.players[taker].pk}", "token": "12345678", "amount": "5"}
    table.do(giver, transfers.give, typed)


def test_an_export_has_ones_own_record_and_nothing_of_a_hand_in_play(party):
    table = won_by_seat_1(party)
    finished = table.hand
    table.do(0, dealing.start, 1)
    table.do(0, chat.say, "not mine")
    table.do(1, chat.say, "我的话")
    text = client_of(table.players[1]).get("/me/export/").text
    data = json.loads(text)
    assert data["account"]["nickname"] == "P1"
    assert [row["amount"] for row in data["ledger"]] == [32]
    assert [hand["replay"] for hand in data["hands"]] == [
        f"http://testserver/hands/{finished.key}/"
    ]
    assert [line["text"] for line in data["chat"]] == ["我的话"]
    assert table.hand.key not in text
    assert "password" not in text


def test_a_deleted_host_leaves_no_name_and_the_others_lose_nothing(party):
    table = won_by_seat_1(party)
    host, finished = table.players[0], table.hand
    give(table, 0, 1)
    give(table, 1, 0)
    rename(host, "Second Name")
    elsewhere = rooms.open_room(host, table.game, table.game.rules())
    table.do(0, dealing.start, 1)
    table.restack(**finished.deal)
    table.act(0, "discard 5m")
    table.do(0, chat.say, "my secret")
    table.do(1, chat.emote, 0, "tea")
    demo = rooms.open_demo(host, GAMES["guandan"])
    ledger = list(Entry.objects.values_list("key", "amount"))
    assert tables_holding("'P0'")

    client = client_of(host)
    assert client.post("/me/delete/", {"sure": "on"}).url == "/"
    assert client.get("/me/").status_code == 302
    assert not Player.objects.filter(pk=host.pk).exists()
    assert list(Entry.objects.values_list("key", "amount")) == ledger
    assert not Room.objects.open().filter(pk__in=[elsewhere.pk, demo.pk]).exists()
    assert table.public.host.nickname == "P1"
    assert [line.kind for line in table.public.chat] == ["transfer", "transfer", "emote"]

    table.finish()
    assert [tables_holding(text) for text in ("'P0'", "Second Name", "my secret")] == [[], [], []]
    for hand in Hand.objects.filter(room=table.room):
        stored_hands.verify_stored(hand)
    replay = client_of(table.players[1]).get(finished.get_absolute_url()).text
    assert erase.ANONYMOUS in replay
    assert "P1" in replay


def test_whoever_took_the_seat_later_keeps_their_name(party):
    table, heir = party((0, 1)), guest("Heir")
    table.do(1, seats.leave)
    table.do(heir, seats.sit, 1)
    table.do(0, seats.leave)
    table.do(heir, dealing.vote_redeal, 1, True)
    erase.erase(table.players[1])
    hand = Hand.objects.get(number=1)
    assert (hand.owners[1]["name"], hand.seats[1]["name"]) == (erase.ANONYMOUS, "Heir")


def test_a_deleted_watcher_is_gone_from_the_room_which_plays_on(party):
    table, watcher = party(), guest("Watcher")
    table.connect(watcher)
    table.do(watcher, chat.say, "hello")
    erase.erase(watcher)
    table.do(0, chat.say, "bye")
    assert table.public.audience.watchers == ()
    assert tables_holding("'Watcher'") == []


def test_deleting_takes_a_tick_and_the_password(db):
    player = Player.objects.create_superuser("ann", "four winds 8")
    client = client_of(player)
    for form in ({"password": "four winds 8"}, {"sure": "on"}, {"sure": "on", "password": "x"}):
        assert client.post("/me/delete/", form).status_code == 200
        assert Player.objects.exists()
    client.post("/me/delete/", {"sure": "on", "password": "four winds 8"})
    assert not Player.objects.exists()
