import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import DeviceLink, Entry, Player
from tests.support.party import client_of, guest, won_by_seat_1, words

pytestmark = pytest.mark.django_db

SECRET = "four winds 8"


def play_as(nickname, client=None, **request):
    return (client or Client()).post("/", {"nickname": nickname, "game": "hongkong"}, **request)


def register(client, username="Lan", password=SECRET):
    form = {"username": username, "new_password1": password, "new_password2": password}
    return client.post("/me/password/", form)


def sign_in(client, username="lan", password=SECRET, **request):
    return client.post("/sign-in/", {"username": username, "password": password}, **request)


def current_user(client):
    return client.get("/").wsgi_request.user


def make_link(client):
    return re.search(r'value="http://testserver(/move/.*?)"', client.post("/me/link/").text)[1]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  阿明\u3000", "阿明"),
        ("e\u0301" * 20, "é" * 20),
        ("🀄" * 20, "🀄" * 20),
        ("👩\u200d🍳 مريم", "👩\u200d🍳 مريم"),
    ],
)
def test_a_nickname_is_trimmed_and_composed_in_any_script(typed, stored):
    play_as(typed)
    assert Player.objects.get().nickname == stored


@pytest.mark.parametrize(
    "typed", ["", "   ", "x" * 21, "a\nb", "a\0b", "a\u202eb", "a\u2066b", "\u200b", "\u3164"]
)
def test_a_bad_nickname_is_refused_with_a_reason(typed):
    assert 'class="error"' in play_as(typed).text
    assert not Player.objects.exists()


def test_two_people_may_share_a_nickname():
    play_as("Ming")
    play_as("Ming")
    assert Player.objects.filter(nickname="Ming").count() == 2


def test_new_guests_are_limited_by_address_and_hour(settings, client):
    settings.GUESTS_PER_HOUR = 2
    assert [play_as("A", c).status_code for c in (client, Client(), client)] == [302] * 3
    assert "Too many new players" in play_as("C").text
    assert play_as("D", REMOTE_ADDR="127.0.0.2").status_code == 302
    Player.objects.update(joined_at=timezone.now() - timedelta(minutes=61))
    assert play_as("E").status_code == 302


def test_a_guest_adds_a_password_and_keeps_everything(party, client):
    player = won_by_seat_1(party).players[1]
    first = client_of(player)
    register(first)
    assert current_user(first) == player
    first.post("/sign-out/")
    assert not current_user(first).is_authenticated
    sign_in(client, " ＬＡＮ")
    assert "Total +32" in words(client.get("/me/").text)
    assert "Rejoin" in client.get("/").text


@pytest.mark.parametrize(
    ("username", "password", "cause"),
    [("LAN", SECRET, "taken"), ("demo:1", SECRET, "Use letters"), ("mei", "short", "too short")],
)
def test_a_bad_user_name_or_password_leaves_a_guest_a_guest(username, password, cause):
    register(client_of(guest()))
    client = client_of(guest())
    assert cause in register(client, username, password).text
    assert current_user(client).is_guest


def test_changing_the_password_needs_the_old_one_and_signs_other_devices_out(client):
    first = client_of(guest())
    register(first)
    sign_in(client)
    change = {"new_password1": "three dragons 9", "new_password2": "three dragons 9"}
    assert "incorrectly" in first.post("/me/password/", change | {"old_password": "x"}).text
    first.post("/me/password/", change | {"old_password": SECRET})
    assert current_user(first).is_authenticated
    assert not current_user(client).is_authenticated


def test_failed_sign_ins_are_throttled_however_the_name_is_spelt(client):
    register(client_of(guest()))
    for username in ("lan", "LAN", "Lan", "ｌａｎ", "lAn"):
        sign_in(client, username, "wrong")
    assert "Too many failed sign-ins" in sign_in(client).text
    assert not current_user(client).is_authenticated
    assert sign_in(client, REMOTE_ADDR="127.0.0.2").status_code == 302


def test_a_nickname_can_be_changed_but_not_emptied():
    client = client_of(guest("Old"))
    assert "Type a nickname" in client.post("/me/", {"nickname": " "}).text
    client.post("/me/", {"nickname": "New"})
    assert current_user(client).nickname == "New"


def test_a_link_survives_previews_and_works_once(party, client):
    table = party((0,))
    link = make_link(client_of(table.players[0]))
    for fetch in (client.get, client.head, client.get):
        assert fetch(link).status_code == 200
    assert not current_user(client).is_authenticated
    assert client.post(link, follow=True).redirect_chain[-1][0] == table.room.get_absolute_url()
    assert current_user(client) == table.players[0]
    late = Client()
    assert late.post(link).status_code == 410
    assert not current_user(late).is_authenticated


def test_a_link_expires_gives_way_to_a_newer_one_and_is_not_stored(client):
    owner = client_of(guest())
    older, newer = make_link(owner), make_link(owner)
    assert client.post(older).status_code == 410
    assert DeviceLink.objects.get().digest not in newer
    DeviceLink.objects.update(expires_at=timezone.now())
    assert client.post(newer).status_code == 410


def test_the_profile_counts_a_correction_and_the_leaderboard_does_not(party, client):
    table = won_by_seat_1(party)
    loser = table.players[0]
    Entry.objects.create(key="k", kind="correction", player=loser, game="hongkong", amount=100)
    profile = client_of(loser).get("/me/").text
    assert "Total +68 Hands 1 Wins 0 0% Best −32 Gave the winning tile 1" in words(profile)
    assert table.hand.get_absolute_url() in profile
    assert "1 P1 1 1 1529? +32 2 P0 1 0 1471? −32" in words(client.get("/leaderboard/").text)


@pytest.mark.parametrize("address", ["/me/", "/me/ledger/", "/me/password/", "/admin/"])
def test_private_pages_ask_a_stranger_to_sign_in(client, address):
    assert client.get(address).status_code == 302
