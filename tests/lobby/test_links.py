"""Codes and links, with whatever a chat app puts around them."""

import json
import os
import subprocess
import sys
from urllib.parse import quote

import pytest
from django.core.management import CommandError, call_command

from lobby.models import Room
from lobby.table.store import cache
from tests.support.party import won_by_seat_1
from tests.support.servers import ROOT

WRAPPINGS = [
    "{}",
    " <{}>\n",
    "来打麻将！{}。快点",
    "[Join us]({})",
    "“{}”, thanks",
    "{}?from=singlemessage&isappinstalled=0#wechat_redirect",
    "\u200e{}\u200b",
    "x" * 300 + " {}",
]


@pytest.fixture
def room(party):
    Room.objects.filter(pk=party((0,)).room.pk).update(code="AB2CD3")
    cache.clear()
    return Room.objects.get()


@pytest.mark.parametrize(
    "typed",
    [
        *(wrapping.format("https://hall.example:8443/t/AB2CD3/") for wrapping in WRAPPINGS),
        "hall.example/t/ab2cd3",
        "https://hall.example/t/AB2\nCD3/?watch",
        "https://chat.example/out?u=" + quote("https://hall.example/t/AB2CD3/", safe=""),
        "ａｂ２　ｃｄ３",
        "AB2-CD3",
        "房号：ab2cd3。",
        "thanks, the code is AB2CD3!",
    ],
)
def test_the_code_box_finds_the_room(client, room, typed):
    assert client.get("/find/", {"code": typed}).url == "/t/AB2CD3/"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/t/AB2CD3/ or /t/EF4GH5/", "more than one room code"),
        ("AB2CD3" + "\u0301" * 5000, "too long"),
        ("AB2CD34", "No room has that code"),
    ],
)
def test_the_code_box_says_why_it_found_nothing(client, room, typed, cause):
    assert cause in client.get("/find/", {"code": typed}).text


@pytest.mark.parametrize("tail", ["/。", "/，快来", "/)", "/ see you", "/>", "。", ").", "/\u200b"])
def test_a_link_opens_with_the_words_that_followed_it(client, room, tail):
    page = client.get(quote(f"/t/AB2CD3{tail}"), follow=True)
    assert (page.status_code, page.context["room"].code) == (200, "AB2CD3")


def test_an_unknown_page_is_still_not_found(client, db):
    assert client.get("/no/such/page/。").status_code == 404


@pytest.mark.parametrize("ending", ["/", "/review/", "/review/2/", ".json", ".txt"])
def test_replay_takes_any_link_to_a_hand(party, capsys, ending):
    key = won_by_seat_1(party).hand.key
    for wrapping in WRAPPINGS:
        call_command("replay", wrapping.format(f"http://hall/hands/{key}{ending}"), "--export")
        assert json.loads(capsys.readouterr().out)["key"] == key


def test_replay_refuses_two_links():
    with pytest.raises(CommandError, match="2 hands"):
        call_command("replay", f"/hands/{'a' * 16}/ /hands/{'b' * 16}/")


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", "阿　明👩‍🔬?[2J"), ("gbk", "阿　明\\U0001f469"), ("cp1252", "\\u963f")],
)
def test_replay_prints_a_name_in_any_locale_and_replaces_only_controls(tmp_path, encoding, shown):
    record = json.loads((ROOT / "tests/hands/hongkong-1.json").read_text())
    record["seats"][0]["name"] = "阿　明👩‍🔬\x1b[2J"
    (path := tmp_path / "hand.json").write_text(json.dumps(record))
    command = [sys.executable, ROOT / "manage.py", "replay", path]
    env = os.environ | {"PYTHONIOENCODING": encoding}
    assert shown in subprocess.check_output(command, env=env).decode(encoding)
