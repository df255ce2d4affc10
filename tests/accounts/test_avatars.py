"""Choosing an avatar, and where it is shown, exported and erased."""

import re

import pytest

from accounts.avatars import Avatar
from accounts.models import Player
from lobby import bot_personas
from lobby.models import Hand
from lobby.privacy import erase
from tests.support.party import won_by_seat_1
from tests.support.servers import ROOT

pytestmark = pytest.mark.django_db


def avatars(html):
    return re.findall(r'data-avatar="(\w+)"', html)


def test_every_avatar_is_drawn_and_no_person_can_look_like_a_bot():
    drawn = {file.stem for file in (ROOT / "static/avatars").glob("*.svg")}
    assert drawn == {*Avatar.values, *bot_personas.AVATARS, "coach"}
    assert not bot_personas.AVATARS & set(Avatar.values)


def test_a_newcomer_chooses_one_and_it_is_exported(client):
    client.post("/", {"nickname": "Lan", "avatar": "dragon", "game": "hongkong"})
    assert Player.objects.get().avatar == "dragon"
    assert b'"avatar": "dragon"' in client.get("/me/export/").getvalue()


@pytest.mark.parametrize("avatar", ["fox", "coach", "../icon", "x" * 5000])
def test_only_an_offered_avatar_is_taken(client, avatar):
    page = client.post("/", {"nickname": "Lan", "avatar": avatar, "game": "hongkong"})
    assert "Choose one of the avatars shown." in page.text
    assert not Player.objects.exists()


def test_a_change_reaches_the_table_where_bots_are_marked(
    party, client, django_capture_on_commit_callbacks
):
    table = party((0, 1))
    client.force_login(table.players[1], "django.contrib.auth.backends.ModelBackend")
    with django_capture_on_commit_callbacks(execute=True):
        client.post("/me/identity/", {"nickname": "P1", "avatar": "snake"})
    seats = table.page(0)["seats"]
    assert avatars(seats)[1:] == ["snake", "cat", "bear"]
    assert seats.count("bot-badge") == 2


def test_a_deleted_players_avatar_leaves_their_hands(party):
    table = won_by_seat_1(party)
    assert "avatar" in Hand.objects.get().seats[1]
    erase.erase(table.players[1])
    assert ["avatar" in seat for seat in Hand.objects.get().seats[:2]] == [True, False]
