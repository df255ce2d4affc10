"""A hall with a passphrase. tests/access/ walks every route of one."""

import pytest
from django.test import Client
from django.utils import timezone

from accounts import passphrase
from accounts.models import Knock, Player
from lobby.table import seats


@pytest.fixture(autouse=True)
def _closed(db, settings, monkeypatch):
    settings.PASSPHRASE = "Four Winds 恭喜"
    monkeypatch.setattr(passphrase, "MAX_FAILED_ATTEMPTS", 2)


def submit(client, phrase, query=""):
    return client.post(f"/door/{query}", {"passphrase": phrase})


def is_admitted(client):
    return client.get("/rooms/").status_code == 200


def test_the_passphrase_leads_on_however_it_is_typed(client):
    page = client.get("/leaderboard/?a=1").url
    assert "not the passphrase" in client.post(page, {"passphrase": "four winds"}).text
    assert not is_admitted(client)
    assert client.post(page, {"passphrase": " ｆour　winds恭喜"}).url == "/leaderboard/?a=1"
    assert is_admitted(client)


@pytest.mark.parametrize("onward", ["//other.example/", "javascript:1", ""])
def test_the_passphrase_page_redirects_only_within_the_hall(client, onward):
    assert submit(client, "four winds 恭喜", f"?next={onward}").url == "/"


def test_a_new_passphrase_keeps_players_in_and_others_out(settings):
    visitor, player = Client(), Client()
    for client in (visitor, player):
        submit(client, settings.PASSPHRASE)
    player.post("/", {"nickname": "Ann", "game": "tractor_free"})
    settings.PASSPHRASE = "another"
    assert (is_admitted(visitor), is_admitted(player)) == (False, True)


def test_an_invite_link_lets_a_stranger_join_while_its_room_is_open(client, party):
    table = party(start=False)
    link = table.room.get_absolute_url()
    assert client.get(link).status_code == 200
    assert not is_admitted(client)
    assert client.post(link, {"nickname": "Ann", "seat": "any"}).url == link
    assert is_admitted(client)

    for player in Player.objects.all():
        table.do(player, seats.leave)
    assert Client().get(link).url.startswith("/door/")
    assert not Knock.objects.exists()


def test_wrong_phrases_and_codes_shut_one_address_out_for_a_while(client, party, settings):
    link = party(start=False).room.get_absolute_url()
    submit(client, "wrong")
    client.get("/t/AAAAAA/")
    assert submit(client, settings.PASSPHRASE).status_code == 429
    assert client.get(link).url.startswith("/door/")
    assert Client(REMOTE_ADDR="192.0.2.1").get(link).status_code == 200

    Knock.objects.update(made_at=timezone.now() - passphrase.ATTEMPT_WINDOW)
    assert submit(client, settings.PASSPHRASE).url == "/"
