"""What a chat app's crawler reads at a room's link."""

import re

import pytest
from django.contrib.staticfiles import finders

from games.registry import GAMES
from lobby import rooms
from lobby.table import seats, transactions
from tests.support.party import guest


def open_graph(response):
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)"', response.text))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_rooms_link_names_its_host_and_game_and_has_the_games_picture(party, client, game_id):
    table = party((0,), game=game_id, start=False)
    tags = open_graph(client.get(table.room.get_absolute_url()))
    assert tags["title"] == f"P0 invites you to play {GAMES[game_id].name}"
    assert tags["url"].startswith("http") and table.room.code in tags["url"]
    assert re.fullmatch(rf"http.*/previews/{game_id}\.jpg", tags["image"])
    assert finders.find(f"previews/{game_id}.jpg")


def test_a_nickname_stays_text_in_the_tags(db, client):
    room = rooms.open_room(host := guest('"><b>'), GAMES["hongkong"], GAMES["hongkong"].rules())
    transactions.change(room.pk, seats.sit, host.pk)
    title = open_graph(client.get(room.get_absolute_url()))["title"]
    assert title.startswith("&quot;&gt;&lt;b&gt; invites")
