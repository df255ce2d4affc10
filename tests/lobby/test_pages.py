import re

import pytest
from django.test import Client
from django.utils.html import escape

from accounts.models import Player
from lobby.models import Room
from lobby.rendering import room_cards
from lobby.table import dealing, host, presence, seats, transactions
from tests.support.hongkong_deals import stacked
from tests.support.party import client_of, faces, guest, won_by_seat_1, words

pytestmark = pytest.mark.django_db

NEW_ROOM = "/rooms/new/hongkong/"
FORM = {"nickname": "Lan", "name": "New Year", "claim_seconds": 30}
FORM |= {"min_fan": 1, "limit_fan": 7, "kong_chips": 1}


def quick_play(client, nickname="Lan"):
    return client.post("/", {"nickname": nickname, "game": "hongkong"}, follow=True)


def test_a_nickname_and_one_tap_deal_a_hand(client):
    home = client.get("/").text
    assert 'name="nickname"' in home
    assert 'name="game" value="hongkong"' in home
    page = quick_play(client).text
    assert len(faces(page)) == 14
    assert f"http://testserver/t/{Room.objects.get().code}/" in page
    assert 'class="segno"' in page


def test_an_unknown_game_makes_no_guest(client):
    assert "poker" in client.post("/", {"nickname": "Lan", "game": "poker"}).text
    assert not Player.objects.exists()


def test_a_player_hosts_ten_open_rooms(client):
    for _ in range(10):
        quick_play(client)
        transactions.change(Room.objects.last().pk, seats.sit, guest().pk)
    assert "You already host 10 open rooms" in quick_play(client).text
    assert "You already host 10 open rooms" in client.post(NEW_ROOM, FORM).text
    client.post(f"/t/{Room.objects.first().code}/leave/")
    assert faces(quick_play(client).text)


def test_the_oldest_idle_solo_room_gives_way_and_its_host_is_told(client):
    for _ in range(10):
        quick_play(client)
    attended, oldest = Room.objects.order_by("pk")[:2]
    transactions.change(attended.pk, presence.acquire_lease, attended.host_id)
    Room.objects.filter(pk=attended.pk).update(active_at=attended.created_at)
    page = quick_play(client).text
    assert faces(page)
    assert f"your idle room {oldest.code} was closed" in page
    assert "opened a new one in its place" in client.get(oldest.get_absolute_url()).text
    assert client.post(NEW_ROOM, FORM).status_code == 302
    assert Room.objects.open().count() == 10
    assert Room.objects.open().filter(pk=attended.pk).exists()


def test_rooms_that_await_their_guests_stay_open_and_never_block_play_now(client):
    for _ in range(10):
        client.post(NEW_ROOM, FORM)
    assert "You already host 10 open rooms" in client.post(NEW_ROOM, FORM).text
    for _ in range(3):
        assert faces(quick_play(client).text)
    assert Room.objects.open().filter(name=FORM["name"]).count() == 10
    assert Room.objects.open().count() == 11


def test_play_now_is_unlisted_and_its_link_works(client):
    quick_play(client)
    room, stranger = Room.objects.get(), Client()
    assert room.code not in stranger.get("/").text
    assert "Sit down" in stranger.get(room.get_absolute_url()).text
    transactions.change(room.pk, host.set_listed, room.host_id, True)
    assert room.code in stranger.get("/").text


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"name": "长" * 41}, "A room's name is at most 40 characters."),
        ({"min_fan": 9, "limit_fan": 3}, "The minimum of 9 fan is above the limit of 3 fan."),
    ],
)
def test_the_room_form_refuses_in_a_players_words(client, typed, said):
    assert escape(said) in client.post(NEW_ROOM, FORM | typed).text
    assert not Room.objects.exists()


def test_the_room_form_sets_the_games_switches(client):
    typed = {"min_fan": " ３ ", "kong_chips": "1 0", "strict_terminals": "on", "turn_seconds": 0}
    page = client.post(NEW_ROOM, FORM | typed, follow=True)
    room = Room.objects.get()
    assert room.rules == {
        "min_fan": 3,
        "limit_fan": 7,
        "kong_chips": 10,
        "thirteen_orphans": False,
        "strict_terminals": True,
        "concealed_kong_ok": False,
    }
    assert (room.listed, room.turn_seconds, room.hand) == (False, 0, None)
    assert "Minimum fan 3" in words(page.text)


@pytest.mark.parametrize(
    "typed",
    [
        {"min_fan": 14},
        {"min_fan": "x"},
        {"kong_chips": -1},
        {"name": "长" * 41},
        {"name": "a\u202eb"},
    ],
)
def test_a_bad_room_form_says_so_and_keeps_what_was_typed(client, typed):
    page = client.post(NEW_ROOM, FORM | {"limit_fan": 9} | typed).text
    assert 'class="error"' in page
    assert 'name="limit_fan" value="9"' in page
    assert not Room.objects.exists()


def test_the_list_shows_players_status_and_live_balances(party, client):
    table = party((0, 1), stacked({0: "5555m147p147s1234z"}), name="Open")
    party((0,), name="Secret", listed=False)
    table.act(0, "kong 5m")
    listing = words(client.get("/rooms/").text)
    assert "Open Hong Kong mahjong · 2/4 · Playing hand 1 Watch Join P0 1003 P1 999" in listing
    assert "Secret" not in listing


def test_polls_share_one_reading_and_a_card_is_rendered_once_for_each_change(
    party, client, monkeypatch, django_assert_num_queries
):
    def poll(language="en"):
        before = room_cards._render.cache_info().misses
        page = client.get("/rooms/", headers={"HX-Request": "true", "Accept-Language": language})
        return room_cards._render.cache_info().misses - before, words(page.text).count("1003")

    table, _ = party((0, 1), stacked({0: "5555m147p147s1234z"})), party((0,))
    monkeypatch.setattr(room_cards, "SHARED_FOR_SECONDS", 0)
    assert [poll(), poll(), poll("zh-hans")] == [(2, 0), (0, 0), (2, 0)]
    table.act(0, "kong 5m")
    assert poll() == (1, 1)
    monkeypatch.setattr(room_cards, "SHARED_FOR_SECONDS", 3600)
    with django_assert_num_queries(0):
        assert poll() == (0, 1)


def test_ones_own_rooms_offer_rejoin_even_unlisted_and_finished(party):
    table = won_by_seat_1(party, listed=False)
    client = client_of(table.players[1])
    assert "Between hands Rejoin P0 968" in words(client.get("/").text)
    assert client.get("/rejoin/").url == table.room.get_absolute_url()


def test_a_room_code_is_found_however_it_is_typed(party, client):
    room = party((0,), listed=False).room
    wide = " ".join(chr(ord(letter) + 0xFEE0) for letter in room.code.lower())
    assert client.get("/find/", {"code": wide}).url == room.get_absolute_url()
    for code in ("", "ZZZZZZZ", "\0"):
        assert "No room has that code" in client.get("/find/", {"code": code}).text


def test_an_invite_link_reveals_no_hand(party, client):
    table = party((0,))
    link, other = table.room.get_absolute_url(), client_of(guest())
    for page in (client.get(link), client.get(f"{link}?watch"), other.get(link)):
        assert "tiles/" not in page.text
    shown = set(re.findall(r"tiles/(\w+)\.svg", other.get(f"{link}?watch&seat=0").text))
    assert all(face.endswith("f") for face in shown)
    for address in (f"/hands/{table.hand.key}/", f"/hands/{table.hand.key}.json"):
        assert client_of(table.players[0]).get(address).status_code == 404


def test_a_relative_types_a_name_and_sits(party, client):
    table = party((0,))
    link = table.room.get_absolute_url()
    assert "Type a nickname first" in client.post(link, {"seat": "any"}).text
    assert "Someone else has that seat" in client.post(link, {"nickname": "婆婆", "seat": 0}).text
    page = client.post(link, {"seat": 2}, follow=True).text
    assert sorted(faces(page)) == sorted(table.view(2).hand)
    assert table.seat(2).player.nickname == "婆婆"


def test_a_closed_room_and_a_missing_one_say_so(party, client):
    table = party((0,))
    table.do(0, seats.leave)
    assert client.get(table.room.get_absolute_url()).status_code == 410
    assert "Nothing here" in client.get("/t/NOROOM/").text


def test_a_replay_steps_both_ways_with_all_hands_open(party, client):
    address = won_by_seat_1(party).hand.get_absolute_url()

    def held(step):
        page = client.get(address, {"step": step}, headers={"HX-Request": "true"}).text
        return [hand.count("<img") for hand in re.findall(r'group held">(.*?)</div>', page)]

    assert [held(step) for step in (2, 1, 0)] == [[13, 14, 13, 13], [13] * 4, [14, 13, 13, 13]]
    assert (held(999), held("-x")) == (held(2), held(0))
    assert "P1 wins" in client.get(address, {"step": 2}).text


def test_markup_in_names_stays_text_on_every_page(party):
    nickname, name = "<img src=x>'\"&%s", '"><script>alert(1)</script>{{1}}'
    table = party((0, 1), start=False, name=name)
    boss = client_of(Player.objects.create_superuser("boss"))
    player = table.players[0]
    player.nickname = nickname
    player.save()
    mine, link = client_of(player), table.room.get_absolute_url()
    transactions.reload(table.room.pk)
    pages = [mine.get(link), Client().get(link)]
    table.do(0, dealing.start, 0)
    table.do(0, dealing.vote_redeal, 1, True)
    pages.append(client_of(table.players[1]).get(link))
    table.finish()
    replay = table.hand.get_absolute_url()
    for address in (link, f"{link}results/", "/", "/me/", "/leaderboard/", f"{replay}?step=999"):
        pages.append(mine.get(address))
    for address in (
        "lobby/room/",
        f"lobby/room/{table.room.pk}/change/",
        f"lobby/hand/{table.hand.pk}/change/",
        "accounts/player/",
        f"accounts/player/{player.pk}/change/",
        "accounts/entry/",
    ):
        pages.append(boss.get(f"/admin/{address}"))
    for page in pages:
        assert escape("<img src=x>") in page.text
        assert "<img src=x" not in page.text
        assert "<script>" not in page.text
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("accepted", "shown"),
    [("zh-CN,zh;q=0.9", "马上开打"), ("zh-HK", "立即開打"), ("fr", "Play now")],
)
def test_the_language_comes_from_the_browser(client, accepted, shown):
    assert shown in client.get("/", headers={"Accept-Language": accepted}).text


def test_the_switch_overrides_the_browser(client):
    client.post("/language/", {"language": "zh-hans"})
    assert "马上开打" in client.get("/", headers={"Accept-Language": "en"}).text
