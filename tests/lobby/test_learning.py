"""The tutorial's pages, the way into a demo, and a room form with presets."""

import pytest

from games.registry import GAMES
from lobby.models import Room
from tests.support.party import words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("number", range(1, 6))
def test_a_chapter_needs_no_account_and_has_an_exercise(client, number, language):
    page = client.get(f"/learn/guandan/{number}/", headers={"accept-language": language})
    assert 'name="piece"' in page.text
    assert ("试一试" in page.text) == (language == "zh-hans")


@pytest.mark.parametrize(
    "path", ["learn/guandan/0", "learn/guandan/6", "learn/x", "demo/tractor_free"]
)
def test_what_does_not_exist_is_not_found(client, path):
    assert client.get(f"/{path}/").status_code == 404


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("verb=play&piece=5C&piece=6D&piece=7S&piece=8H&piece=9C", "Five cards gone"),
        ("verb=play&piece=5C&piece=6D&piece=7S&piece=8H", "A straight is exactly five cards."),
        ("verb=play", "Choose some cards first."),
        ("verb=pass", "You lead, so you must play something."),
        ("verb=play&piece=<b>", "You do not hold those cards."),
        ("verb=%00+as+%F0", "That cannot be done"),
    ],
)
@pytest.mark.parametrize("headers", [{}, {"hx-request": "true"}])
def test_the_engine_judges_an_answer_with_or_without_script(client, answer, said, headers):
    assert said in words(client.get(f"/learn/guandan/2/?exercise=1&{answer}", headers=headers).text)


def test_the_switch_that_opens_the_coach_follows_quick_play_to_the_table(client):
    assert 'action="/?coach"' in client.get("/?coach=1").text
    assert client.post("/?coach", {"nickname": "Lan", "game": "guandan"}).url.endswith("/?coach")


def test_a_nickname_opens_a_demo(client):
    assert "Type a nickname" in client.post("/demo/guandan/").text
    page = client.post("/demo/guandan/", {"nickname": "Lan"}, follow=True)
    assert page.text.count("data-face=") == 27
    assert "Pause" in page.text


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({}, {}),
        ({"preset": "competition"}, {"preset": "competition"}),
        (
            {"preset": "competition", "tribute": "False", "max_bomb": "8"},
            {"preset": "competition", "tribute": False, "max_bomb": 8},
        ),
    ],
)
def test_the_room_form_takes_a_preset_and_changes_to_it(client, fields, rules):
    usual = {
        "nickname": "Lan",
        "name": "R",
        "report_at": "１０",
        "level": "expert",
        "coach": "True",
    }
    ticked = dict.fromkeys(["ace_low", "joker_pair", "show_score"], "on")
    assert client.post("/rooms/new/guandan/", usual | ticked | fields).status_code == 302
    room = Room.objects.get()
    assert room.rules == GAMES["guandan"].rules.from_json(rules).to_json()
    assert (room.coach, room.open_partner, room.seats.last().level) == (True, None, "expert")
