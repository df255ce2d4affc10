"""An error page, and the log, name the true cause."""

import re

import pytest
from django.db import connection, transaction
from django.test import Client

from accounts.models import Entry, Player
from tests.cardhall.http_client import status
from tests.support.party import client_of, won_by_seat_1
from tests.support.servers import Hall

TUNNEL = "https://blue-fox.tunnel.example"


def test_behind_a_tunnel_the_page_names_the_one_setting(client):
    page = client.get("/", headers={"Host": "blue-fox.tunnel.example"})
    assert (page.status_code, re.findall("CARDHALL_[^<]+", page.text)) == (
        400,
        [f"CARDHALL_URL={TUNNEL}"],
    )


def test_that_page_is_in_the_visitors_language(client):
    page = client.get("/", headers={"Host": "blue-fox.tunnel.example", "Accept-Language": "zh-CN"})
    assert "牌馆" in page.text
    assert "does not answer" not in page.text


@pytest.mark.parametrize(("site", "is_named"), [("same-origin", True), ("cross-site", False)])
def test_a_tunnel_that_rewrites_the_host_is_named_at_the_first_form(db, site, is_named):
    headers = {"Origin": TUNNEL, "Sec-Fetch-Site": site}
    page = Client(enforce_csrf_checks=True).post("/", headers=headers)
    assert (page.status_code, f"CARDHALL_URL={TUNNEL}" in page.text) == (403, is_named)


def test_another_bad_request_does_not_blame_the_address(db):
    boss = client_of(Player.objects.create_superuser("boss"))
    page = boss.get("/admin/lobby/hand/?deal__wall=1")
    assert (page.status_code, "CARDHALL_" in page.text) == (400, False)


def test_a_read_only_database_gives_503_with_the_cause_in_the_log(party, caplog):
    table = party()
    client = client_of(table.players[0])
    client.raise_request_exception = False
    asks = [
        lambda: client.get("/healthz"),
        lambda: client.get(table.room.get_absolute_url()),
        lambda: client.post("/", {"game": "guandan"}),
    ]
    connection.cursor().execute("pragma query_only = on")
    try:
        for ask in asks:
            caplog.clear()
            with transaction.atomic():
                assert ask().status_code == 503
            assert "readonly database" in caplog.text
    finally:
        connection.cursor().execute("pragma query_only = off")


@pytest.mark.journey
def test_health_fails_while_the_database_is_locked(tmp_path):
    with Hall(tmp_path) as hall:
        with hall.database() as other:
            other.execute("begin immediate")
            assert status(f"{hall.url}/healthz") == 503
        assert "database does not work: it is locked" in hall.log.read_text()
        assert status(f"{hall.url}/healthz") == 200


def test_exports_use_the_halls_time_zone(party, settings):
    settings.TIME_ZONE = "Asia/Hong_Kong"
    player = won_by_seat_1(party).players[0]
    Entry.objects.update(created_at="2026-01-01 20:00Z")
    rows = {"action": "export_ledger", "_selected_action": Entry.objects.first().pk}
    sheet = client_of(Player.objects.create_superuser("boss")).post("/admin/accounts/entry/", rows)
    assert '"time (Asia/Hong_Kong)"' in sheet.text
    assert "2026-01-02 04:00:00" in sheet.text
    assert "2026-01-02T04:00:00+08:00" in client_of(player).get("/me/export/").text
