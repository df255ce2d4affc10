"""The scorer's page: its address, its link preview, its limits and the ways to it."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.registry import GAMES
from lobby import saved_rules
from lobby.pads.opening import open_pad
from tests.support.party import client_of, guest

pytestmark = pytest.mark.django_db

PAGE = "/score/hongkong/"
FLUSH = "12345678912355m"
HONGKONG = GAMES["hongkong"]


def query(address):
    return dict(parse_qsl(urlsplit(address).query))


def summary(response):
    return unescape(re.search(r'id="summary"[^>]*>(.*?)</p>', response.text, re.S)[1]).strip()


def meta(response, name):
    return unescape(re.search(rf'property="og:{name}" content="([^"]*)"', response.text)[1])


def test_a_stranger_is_scored_without_a_cookie_or_the_database(client):
    with CaptureQueriesContext(connection) as queries:
        page = client.get(PAGE, {"hand": FLUSH, "rules": "old_style", "by": "self_draw"})
    assert summary(page) == "10 fan. The winner gets 768."
    assert not queries.captured_queries and not client.session.keys()


@pytest.mark.parametrize(("language", "rules"), [("zh-hant", "old_style"), ("en", "house")])
def test_the_address_is_completed_with_the_rules_and_cleaned(client, language, rules):
    sent = client.get(PAGE, {"hand": "一二三万", "utm": "x"}, headers={"accept-language": language})
    assert query(sent.url) == {"hand": "123m", "rules": rules}


def test_words_that_a_chat_joined_to_the_address_are_dropped(client):
    sent = client.get(PAGE, {"hand": FLUSH, "rules": "old_style.stake-2，你看看。"})
    assert query(sent.url) == {"hand": FLUSH, "rules": "old_style.stake-2"}


def test_an_address_shows_its_own_rules_whatever_the_reader_has_saved():
    player = guest()
    own = HONGKONG.rules.from_json({"preset": "old_style", "stake": 10})
    saved_rules.save(player, HONGKONG, "<b>Ours</b>", own, is_default=True)
    theirs = client_of(player).get(PAGE, {"hand": FLUSH}, follow=True)
    assert "&lt;b&gt;Ours" in theirs.text and "<b>Ours" not in theirs.text
    sent_on = Client().get(meta(theirs, "url"))
    assert summary(sent_on) == summary(theirs) == "9 fan. The winner gets 3840."
    plain = client_of(player).get(PAGE, {"hand": FLUSH, "rules": "old_style"})
    assert summary(plain) == "9 fan. The winner gets 384."


def test_the_link_preview_states_the_result(client):
    page = client.get(PAGE, {"hand": FLUSH, "rules": "old_style"})
    assert meta(page, "title") == "9 fan. The winner gets 384."
    assert "Full flush 7" in meta(page, "description")


def test_taps_are_applied_in_order_and_lead_to_an_address_without_them(client):
    taps = ["key 1m", "mode pung", "key 7z", "key 2m", "remove 1m"]
    sent = client.get(PAGE, {"rules": "house", "tap": taps})
    assert query(sent.url) == {"hand": "2m", "melds": "777z", "rules": "house"}


def test_text_that_cannot_be_read_stays_in_its_field_as_text(client):
    page = client.get(PAGE, {"hand": '123m "><i>', "rules": "house"})
    assert "is not a tile" in summary(page)
    assert 'value="123m &quot;&gt;&lt;i&gt;"' in page.text and "><i>" not in page.text


def test_rules_that_cannot_be_read_are_named_and_the_hand_is_kept(client):
    page = client.get(PAGE, {"hand": FLUSH, "rules": "old_style.stake-0"})
    assert page.status_code == 400 and "cannot be read" in summary(page)
    assert f'name="hand" value="{FLUSH}"' in page.text


@pytest.mark.parametrize("params", [{"hand": "1" * 9000}, {"tap": ["key 1m"] * 41}])
def test_an_oversized_address_is_refused(client, params):
    page = client.get(PAGE, params)
    assert page.status_code == 414 and "too long" in summary(page)


@pytest.mark.parametrize("game_id", ["hongkong", "taojiang"])
def test_no_value_of_any_parameter_breaks_the_page(client, game_id):
    hand = {"hand": FLUSH, "king": "9s" * (game_id == "taojiang")}
    taps = ["answer", "answer by", "answer dealer 9", "key", "key 0m", "mode king", "remove", "\0"]
    odd = dict.fromkeys(GAMES[game_id].scorer.keys, "\0²")
    for params in (odd, odd | hand | {"melds": "", "kongs": "", "flowers": ""}, {"tap": taps}):
        assert client.get(f"/score/{game_id}/", params, follow=True).status_code == 200


def test_the_link_to_a_hand_for_a_pad_holds_what_the_pad_knew_but_not_its_key(client):
    pad = open_pad(HONGKONG, HONGKONG.rules.from_json({"preset": "old_style"}), list("ABCD"))
    page = client.get(PAGE, {"hand": FLUSH, "pad": pad.key, "rules": "house"}, follow=True)
    assert query(meta(page, "url")) == {
        "hand": FLUSH,
        "dealer": "0",
        "round": "1z",
        "rules": "old_style",
    }


def test_a_passphrase_guards_the_scorer(client, settings):
    settings.PASSPHRASE = "four winds"
    page = client.get(PAGE, {"hand": FLUSH, "rules": "house"}, follow=True)
    assert page.resolver_match.view_name == "door" and "The winner gets" not in page.text
    assert query(query(page.redirect_chain[0][0])["next"]) == {"hand": FLUSH, "rules": "house"}


@pytest.mark.parametrize("path", ["/", "/rules/"])
def test_a_page_leads_to_each_scorer_from_its_menu_and_its_list_of_games(client, path):
    links = re.findall(r'href="/score/(\w+)/"', client.get(path).text)
    assert sorted(links) == ["hongkong", "hongkong", "taojiang", "taojiang"]
