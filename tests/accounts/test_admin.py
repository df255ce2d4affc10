"""No ordinary action in the admin loses an account, and the admin is translated into Chinese."""

import re
from html import unescape

import pytest
from axes.models import AccessAttempt
from django.contrib import admin
from django.contrib.auth.models import Group
from django.test import Client
from django.urls import reverse

from accounts.auth import issue_link, link_owner
from accounts.models import Player
from tests.support.party import client_of, guest, won_by_seat_1, words

SECRET = {"password1": "four winds 8", "password2": "four winds 8"}
NO_ROWS = {"entries-TOTAL_FORMS": 0, "entries-INITIAL_FORMS": 0}


@pytest.fixture
def boss(db):
    return client_of(Player.objects.create_superuser("boss"))


def address(player, page):
    return f"/admin/accounts/player/{player.pk}/{page}/"


@pytest.mark.parametrize(
    ("nickname", "typed", "username"),
    [("婆婆", "", "婆婆"), ("Boss", "", "boss2"), ("🀄", "", "player"), ("婆婆", " Popo", "popo")],
)
def test_a_guest_who_is_given_a_password_can_sign_in(boss, nickname, typed, username):
    player = guest(nickname)
    phone = client_of(player)
    shown = boss.post(address(player, "password"), SECRET | {"username": typed}, follow=True).text
    assert f"sign in with the user name {username} and" in shown
    assert f"Sign in again as {username}." in phone.get("/").text
    phone.post("/sign-in/", {"username": username, "password": SECRET["password1"]})
    assert phone.get("/me/").context["user"] == player


def test_a_password_cannot_be_taken_away_nor_a_taken_name_given(boss):
    player = guest()
    assert "is taken" in boss.post(address(player, "password"), SECRET | {"username": "BOSS"}).text
    boss.post(address(player, "password"), SECRET)
    boss.post(address(player, "password"), {"usable_password": "false", "unset-password": "1"})
    player.refresh_from_db()
    assert player.check_password(SECRET["password1"])


def test_a_new_password_cancels_a_device_link_whoever_sets_it(boss):
    player = guest()
    token = issue_link(player)
    player.nickname = "Renamed"
    player.save()
    assert link_owner(token) == player
    boss.post(address(player, "password"), SECRET)
    assert link_owner(token) is None

    player.refresh_from_db()
    token, new = issue_link(player), "three dragons 9"
    form = {"old_password": SECRET["password1"], "new_password1": new, "new_password2": new}
    client_of(player).post("/me/password/", form)
    assert link_owner(token) is None


def test_an_admin_cannot_lock_themselves_out(boss):
    boss.post(address(Player.objects.get(), "change"), {"nickname": "Renamed", **NO_ROWS})
    assert "Renamed" in boss.get("/admin/accounts/player/").text


def test_a_guest_is_warned_before_signing_in_to_the_admin(db):
    assert "playing as a guest" in client_of(guest()).get("/admin/login/").text


def test_a_barred_players_seat_goes_to_a_bot_and_they_are_told(
    party, boss, django_capture_on_commit_callbacks
):
    table = party((0, 1))
    barred = table.players[0]
    phone = client_of(barred)
    assert "CARDHALL_PASSPHRASE" in boss.get(address(barred, "change")).text
    with django_capture_on_commit_callbacks(execute=True):
        boss.post(address(barred, "change"), {"nickname": "P0", **NO_ROWS})
    public = table.public
    assert ([s.nickname for s in public.people], public.host.nickname) == (["P1"], "P1")
    assert (public.in_play, public.audience.watchers) == (True, ())
    again = phone.post("/", {"nickname": "New", "game": "guandan"})
    assert (again.status_code, "You are barred" in again.text) == (403, True)


def test_a_room_that_the_admin_closed_says_so(party, boss):
    room = party().room
    boss.post("/admin/lobby/room/", {"action": "close", "_selected_action": room.pk})
    said = "Whoever runs the hall closed it. Its unfinished hand was not scored."
    assert said in words(Client().get(room.get_absolute_url()).text)


def test_the_correction_form_says_that_the_leaderboard_will_not_change(boss):
    assert "does not change the leaderboard" in boss.get("/admin/accounts/entry/add/").text


def test_a_long_search_is_refused(boss):
    page = boss.get("/admin/accounts/player/", {"q": "a " * 2000}).text
    assert "A search is at most 200 characters." in page


NOT_WORDS = {"boss", "Cookie", "CSV", "CARDHALL_PASSPHRASE", "GET", "POST", "HTTP"}
# django-axes titles a failed sign-in in English, in a method that cannot be translated.
NOT_WORDS |= {"Attempted", "Access"}
# This pattern matches stored notation, and markup that the browser never shows.
NOT_PROSE = (
    r'<(script|code|svg)\b.*?</\1>|<div class="readonly">[\[{].*?</div>|field-action">.*?</td>'
)


@pytest.mark.parametrize("language", ["zh-hans", "zh-hant"])
def test_every_page_of_the_admin_is_in_chinese(party, boss, language):
    won_by_seat_1(party, levels=["expert"] * 4)
    Group.objects.create(name="家人")
    AccessAttempt.objects.create(username="boss", failures_since_start=1)
    pages = ["/admin/", "/admin/password_change/", address(Player.objects.last(), "password")]
    pages += ["/admin/accounts/entry/add/", "/admin/auth/group/add/"]
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        pages.append(reverse(f"{name}_changelist"))
        pages += [reverse(f"{name}_change", args=[row.pk]) for row in model.objects.all()[:1]]
    found = {}
    for page in pages:
        html = boss.get(page, headers={"Accept-Language": language}).text
        text = unescape(words(re.sub(NOT_PROSE, "", html, flags=re.S)))
        text = re.sub(r"hand/\w+|discard \w+|\b[A-Z]{6}\b", "", text)
        if english := set(re.findall(r"\b[A-Za-z_]{3,}\b", text, re.ASCII)) - NOT_WORDS:
            found[page] = english
    assert found == {}
