from collections import deque

import pytest

from accounts import pagination
from accounts.models import Player
from lobby import admin
from lobby.live import latency
from lobby.models import Hand
from tests.support.party import client_of, words


@pytest.fixture
def boss(db):
    return client_of(Player.objects.create_superuser("boss"))


def test_the_first_page_shows_live_tables_players_and_latency(party, boss, monkeypatch):
    monkeypatch.setattr(latency, "recent", deque(ms / 1000 for ms in range(1, 101)))
    party((0, 1)).connect(0)
    party(online=False)
    page = words(boss.get("/admin/").text)
    assert "Live tables 1 Players and watchers 2" in page
    assert "50.0 ms median, 99.0 ms p99" in page


def test_a_long_list_is_counted_only_so_far_and_every_page_can_be_reached(boss, monkeypatch):
    monkeypatch.setattr(admin.HandAdmin, "list_per_page", 2)
    monkeypatch.setattr(pagination, "PAGES_AHEAD", 1)
    blank = {"game": "hongkong", "revision": 1, "deal": {}, "owners": [], "shown_to": {}}
    Hand.objects.bulk_create(Hand(number=number, **blank) for number in range(7))
    first, last = (words(boss.get(f"/admin/lobby/hand/?p={page}").text) for page in (1, 4))
    assert "4 hands" in first
    assert "The count stops here" in first
    assert "7 hands" in last
    assert "The count stops here" not in last
