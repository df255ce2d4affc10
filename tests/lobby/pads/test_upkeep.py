"""Score pads in tidying, a player's export and deletion, and the admin."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import ANONYMOUS, Player
from lobby import cleanup
from lobby.models import Event, Pad
from lobby.privacy import erase, export
from tests.support.evenings import Gathering
from tests.support.pads import Phone, real_table
from tests.support.party import client_of, guest

pytestmark = pytest.mark.django_db

WIN = "winner=1 payer=3 fan=3"


def own_pad(player):
    client = client_of(player)
    client.post("/pads/new/hongkong/", {"name0": player.nickname, "name1": "Gran"})
    return Phone(player.pads.get(), client)


def test_tidying_deletes_idle_pads_unless_an_evening_counts_them():
    family, long_ago = Gathering("AB"), timezone.now() - timedelta(days=40)
    counted = real_table(family, ["A", "B", "X", "Y"])
    real_table(family, ["P", "Q", "R", "S"])
    idle, used = Phone.at_new_pad(), own_pad(keeper := guest("Keeper"))
    for phone in (counted, idle):
        phone.enter(WIN)
    for _ in range(2):
        Event.objects.update(active_at=long_ago)
        Event.objects.exclude(closed_at=None).update(closed_at=long_ago)
        Player.objects.update(joined_at=long_ago, last_login=long_ago)
        Pad.objects.exclude(pk=used.pad.pk).update(active_at=long_ago)
        cleanup.tidy(30)

    assert set(Pad.objects.all()) == {counted.pad, used.pad}
    assert family.totals == {"A": 0, "B": 32, "X": 0, "Y": -32}
    assert Player.objects.filter(pk=keeper.pk).exists()


def test_a_players_export_has_their_pads_and_their_hands_at_an_evenings():
    family = Gathering("AB")
    real_table(family, ["A", "B", "X", "Y"]).enter(WIN)
    own_pad(family.people["B"]).enter(WIN)

    data = export.player_data(family.people["B"], str)

    [pad], [score] = data["score_pads"], data["score_pad_hands"]
    assert (pad["names"], pad["hands"][0]["changes"]) == (["B", "Gran", "", ""], [0, 16, 0, -16])
    assert (score["evening"], score["amount"]) == (family.event.code, 32)


def test_a_deleted_players_pad_stays_without_their_name():
    phone = own_pad(player := guest("Mei"))

    erase.erase(player)

    shown = phone.shown
    assert (shown.names[:2], shown.pad.owner, shown.pad.address) == ((ANONYMOUS, "Gran"), None, "")


def test_the_admin_deletes_a_pad_but_not_one_that_an_evening_counts():
    admin = client_of(Player.objects.create_superuser("boss"))
    counted, alone = real_table(Gathering("A"), ["A", "X", "Y", "Gran"]), Phone.at_new_pad()
    alone.enter(WIN)

    assert "Gran" in admin.get("/admin/lobby/pad/").text
    assert "A · B · C · D" in admin.get(f"/admin/lobby/pad/{alone.pad.pk}/change/").text
    for phone in (counted, alone):
        admin.post(f"/admin/lobby/pad/{phone.pad.pk}/delete/", {"post": "yes"})
    assert list(Pad.objects.all()) == [counted.pad]
