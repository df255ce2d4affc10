import re

import pytest
from django.contrib.auth.models import Permission
from django.db import connection

from accounts.models import Entry, Player
from lobby.models import Hand, Move
from lobby.table import arrangement
from tests.support.hongkong_deals import PUNGS_5M, discarding_5m
from tests.support.party import client_of, guest, won_by_seat_1


@pytest.fixture
def boss(db):
    return client_of(Player.objects.create_superuser("boss"))


def test_every_list_opens_searches_and_filters(party, boss):
    won_by_seat_1(party)
    for model in ("lobby/room", "lobby/hand", "lobby/move", "accounts/player", "accounts/entry"):
        address = f"/admin/{model}/"
        page = boss.get(address).text
        filters = re.findall(r'href="(\?\w+__\w+=[^"]*)"', page.replace("&amp;", "&"))
        assert filters
        for query in [*filters, "?q=P0"]:
            assert boss.get(address + query).status_code == 200
        first = re.search(rf'href="({address}\d+/change/)', page)[1]
        assert boss.get(first).status_code == 200


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It counts SQLite's instructions.")
def test_the_list_of_moves_does_not_read_every_hand(party, boss):
    def instructions():
        steps = []
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        boss.get("/admin/lobby/move/")
        connection.connection.set_progress_handler(None, 1)
        return len(steps)

    won_by_seat_1(party)
    before, room = instructions(), Hand.objects.get().room
    blank = {"room": room, "game": room.game, "revision": 1, "deal": {}, "owners": []}
    Hand.objects.bulk_create(Hand(number=n, shown_to={}, **blank) for n in range(2, 1000))
    assert 0 < instructions() < before + 1000


def test_a_hand_in_play_shows_no_hidden_tile_and_no_secret_answer(party, boss):
    table = party((0, 1, 2), discarding_5m(seat2=PUNGS_5M))
    table.do(1, arrangement.set_order, ["8s", "2p"])
    table.act(0, "discard 5m")
    table.act(2, "pung")
    pages = [
        boss.get(f"/admin/lobby/{address}", follow=True).text
        for address in (
            f"room/{table.room.pk}/change/",
            f"hand/{table.hand.pk}/change/",
            f"move/?hand={table.hand.pk}",
            f"move/{Move.objects.last().pk}/change/",
        )
    ]
    assert "discard 5m" in pages[1]
    for page in pages:
        assert set(re.findall(r"\b[1-9][mpszf]\b", page)) <= {"5m"}
        assert "pung" not in page


@pytest.mark.parametrize(
    "query",
    ["hand/?deal__wall__startswith=1m", "hand/?room__seats__order__0=8s", "room/?due__has_key=x"],
)
def test_a_list_cannot_be_filtered_by_a_secret(boss, query):
    assert boss.get(f"/admin/lobby/{query}").status_code == 400


@pytest.mark.parametrize(
    "address",
    [
        "accounts/entry/add/?player=abc",
        f"accounts/entry/?player__id__exact={'9' * 30}",
        f"lobby/hand/?room={'9' * 30}",
        "lobby/room/?active_at__gte=9999-12-31 23:59:59-12:00",
    ],
)
def test_a_mangled_address_is_no_server_error(boss, address):
    assert boss.get(f"/admin/{address}", follow=True).status_code == 200


def test_a_finished_hand_shows_its_deal_and_moves(party, boss):
    hand = won_by_seat_1(party).hand
    page = boss.get(f"/admin/lobby/hand/{hand.pk}/change/").text
    assert hand.deal["wall"] in page
    assert "discard 5m" in page


def test_results_and_ledger_rows_cannot_be_changed_or_deleted(party, boss):
    hand = won_by_seat_1(party).hand
    for address in (f"lobby/hand/{hand.pk}", f"accounts/entry/{Entry.objects.first().pk}"):
        for verb in ("change", "delete"):
            assert boss.post(f"/admin/{address}/{verb}/", {"post": "yes"}).status_code == 403


def test_a_correction_is_one_new_row_with_a_reason(party, boss):
    player = won_by_seat_1(party).players[0]
    address = "/admin/accounts/entry/add/"
    token = re.search(r'name="token" value="(.*?)"', boss.get(address).text)[1]
    form = {"player": player.pk, "game": "hongkong", "amount": 30, "token": token}
    assert "required" in boss.post(address, form).text
    for _ in range(2):
        boss.post(address, form | {"reason": "A misdeal"})
    rows = player.entries.values_list("kind", "amount", "author__username")
    assert list(rows) == [("correction", 30, "boss"), ("hand", -32, None)]
    assert "A misdeal" in client_of(player).get("/me/ledger/").text


def test_closing_a_room_takes_the_permission_to_change_it(party, boss):
    table, reader = party((0,)), guest()
    reader.is_staff = True
    reader.save()
    reader.user_permissions.add(Permission.objects.get(codename="view_room"))
    action = {"action": "close", "_selected_action": table.room.pk}
    client_of(reader).post("/admin/lobby/room/", action)
    assert not table.public.closed
    boss.post("/admin/lobby/room/", action)
    assert table.public.closed


def test_an_admin_can_rename_a_guest_and_set_a_forgotten_password(boss):
    player = guest()
    address = f"/admin/accounts/player/{player.pk}"
    rows = {"entries-TOTAL_FORMS": 0, "entries-INITIAL_FORMS": 0}
    boss.post(f"{address}/change/", {"nickname": "Polite", "is_active": "on", **rows})
    secret = {"password1": "four winds 8", "password2": "four winds 8", "usable_password": "true"}
    boss.post(f"{address}/password/", secret)
    player.refresh_from_db()
    assert (player.nickname, player.username) == ("Polite", "polite")
    assert player.check_password("four winds 8")
