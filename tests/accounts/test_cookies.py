import re
from datetime import timedelta

import pytest
from django.conf import settings
from django.test import Client
from django.utils import timezone

from tests.support.party import client_of, guest, words

pytestmark = pytest.mark.django_db

DJANGOS_NAMES = {"sessionid", "csrftoken", "django_language", "messages"}


def is_signed_in(client):
    return client.get("/me/").status_code == 200


def holding_a_legacy_cookie(player):
    client = Client(enforce_csrf_checks=True)
    client.cookies["sessionid"] = client_of(player).cookies[settings.SESSION_COOKIE_NAME].value
    return client


def test_another_sites_cookies_leave_a_guest_alone(client):
    client.post("/", {"nickname": "Ming", "game": "hongkong"})
    client.post("/language/", {"language": "zh-hant"})
    client.post("/me/", {"nickname": "Ming Ming"})
    assert not DJANGOS_NAMES & client.cookies.keys()

    client.cookies.load(dict.fromkeys(DJANGOS_NAMES, "x" * 32) | {"django_language": "en"})
    response = client.get("/me/")

    assert "Ming Ming" in response.text and 'lang="zh-hant"' in response.text
    assert not DJANGOS_NAMES & response.cookies.keys()


def test_another_sites_session_is_neither_copied_nor_deleted(client):
    client.cookies["sessionid"] = "x" * 32
    assert client.get("/").cookies.keys() == {settings.CSRF_COOKIE_NAME}


def test_a_legacy_cookie_moves_to_its_new_name_at_the_first_visit():
    client = holding_a_legacy_cookie(guest())
    client.cookies["django_language"] = "zh-hans"
    client.get("/leaderboard/")

    client.cookies.load({"sessionid": "x" * 32, "django_language": "en"})

    assert is_signed_in(client)
    assert 'lang="zh-hans"' in client.get("/").text


def test_a_form_from_before_the_upgrade_is_taken():
    client = holding_a_legacy_cookie(guest())
    client.cookies["csrftoken"] = "t" * 32
    response = client.post("/me/", {"nickname": "Ming", "csrfmiddlewaretoken": "t" * 32})
    assert response.status_code == 302 and response.url == "/me/"


def test_a_legacy_cookie_does_not_outlive_signing_out():
    client = holding_a_legacy_cookie(guest())
    token = re.search(r'csrfmiddlewaretoken" value="(\w+)', client.get("/me/").text)[1]
    client.post("/sign-out/", {"csrfmiddlewaretoken": token})
    assert not is_signed_in(client)


def test_a_clock_that_is_years_ahead_does_not_cost_a_guest_the_cookie(monkeypatch):
    client = client_of(guest("Ming"))
    later = timezone.now() + timedelta(days=800)
    with monkeypatch.context() as patch:
        patch.setattr(timezone, "now", lambda: later)
        assert not is_signed_in(client)
    assert "Ming" in client.get("/me/").text


def test_a_device_is_told_that_a_new_password_signed_it_out():
    player = guest()
    client = client_of(player)
    player.set_password("correct horse")
    player.save()
    assert "Your password was changed" in words(client.get("/", follow=True).text)
