"""Every route, as a stranger, a watcher, a player and the host. A new one goes in `ROUTES`."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse

from accounts.auth import issue_link
from accounts.models import Player
from lobby.table import dealing
from tests.support.party import client_of, faces, guest, won_by_seat_1

pytestmark = pytest.mark.usefixtures("reviews_in_place")

# What each of the four gets: a status, or the name of the route to which they are sent.
ANYONE = (200, 200, 200, 200)
PLAYERS = ("sign_in", 200, 200, 200)
ROLES = ("stranger", "watcher", "player", "host")


def all_get(answer):
    return (answer,) * len(ROLES)


ROUTES = {
    "home": ANYONE,
    "room_list": ANYONE,
    "new_room": ANYONE,
    "find_room": all_get(404),
    "rejoin": ("sign_in", "home", "table", "table"),
    "tutorial": ANYONE,
    "lesson": ANYONE,
    "rules": ANYONE,
    "demo": ANYONE,
    "table": ANYONE,
    "results": ANYONE,
    "whole_log": all_get(404),
    "replay": ANYONE,
    "download": ANYONE,
    "sealed_deal": ANYONE,
    "review": all_get("review_seat"),
    "review_seat": ANYONE,
    "agreement": PLAYERS,
    "sign_in": ANYONE,
    "profile": PLAYERS,
    "ledger": PLAYERS,
    "password": PLAYERS,
    "export_data": PLAYERS,
    "delete_account": PLAYERS,
    "use_link": ANYONE,
    "leaderboard": ANYONE,
    "door": all_get("home"),
    "set_language": all_get("home"),
    "health": ANYONE,
    "manifest": ANYONE,
    "service_worker": ANYONE,
    "offline": ANYONE,
    "favicon": all_get("static"),
    # Last, because they change who is where.
    "make_link": PLAYERS,
    "leave": ("sign_in", "home", "home", "home"),
    "sign_out": all_get("home"),
}
POST_ONLY = {"make_link", "leave", "sign_out"}
OUTSIDE_THE_DOOR = {
    *("table", "door", "sign_in", "sign_out", "use_link", "set_language"),
    *("health", "manifest", "service_worker", "offline", "favicon"),
}


def patterns(resolver, namespace=None):
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver):
            yield from patterns(entry, entry.namespace or namespace)
        else:
            yield namespace, entry


OURS = {entry.name: entry for namespace, entry in patterns(get_resolver()) if not namespace}


class Walk:
    """A room with a finished hand, and another in play."""

    def __init__(self, party):
        self.table = table = won_by_seat_1(party)
        self.parts = {"key": table.hand.key, "code": table.room.code, "token": issue_link(guest())}
        self.parts |= {"game_id": "guandan", "language": "en", "number": 1, "seat": 1}
        table.do(0, dealing.start, 1)
        table.connect(watcher := guest())
        self.clients = [Client(), *map(client_of, (watcher, table.players[1], table.players[0]))]

    def path(self, name, **parts):
        wanted = OURS[name].pattern.converters
        return reverse(name, kwargs={part: (self.parts | parts)[part] for part in wanted})

    def visit(self, client, name, **parts):
        send = client.post if name in POST_ONLY else client.get
        return outcome(send(self.path(name, **parts)))


def outcome(answer):
    if answer.status_code != 302:
        return answer.status_code
    path = answer.url.partition("?")[0]
    return "static" if path.startswith("/static/") else resolve(path).view_name


@pytest.fixture
def walk(party):
    return Walk(party)


def test_every_route_is_listed():
    assert set(OURS) == set(ROUTES)


def test_who_may_take_each_route(walk):
    for name in POST_ONLY:
        assert walk.clients[-1].get(walk.path(name)).status_code == 405
    found = {name: tuple(walk.visit(client, name) for client in walk.clients) for name in ROUTES}
    assert found == ROUTES


def test_nobody_gets_a_hand_in_play_or_any_pieces_but_their_own(walk):
    key = walk.table.hand.key
    by_key = [name for name, entry in OURS.items() if "key" in entry.pattern.converters]
    found = {walk.visit(client, name, key=key) for name in by_key for client in walk.clients[1:]}
    assert found == {404}
    held = [[], [], *(sorted(walk.table.view(seat).hand) for seat in (1, 0))]
    pages = [client.get(walk.path("table") + "?watch").text for client in walk.clients]
    assert [sorted(faces(page)) for page in pages] == held


def test_a_passphrase_shuts_all_but_the_ways_in_and_no_form_is_taken_from_elsewhere(walk, settings):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = walk.clients[-1].cookies
    assert {forged.post(walk.path(name)).status_code for name in OURS} == {403}

    settings.PASSPHRASE = "four winds"
    assert {name for name in OURS if walk.visit(Client(), name) != "door"} == OUTSIDE_THE_DOOR
    shut = set(OURS) - OUTSIDE_THE_DOOR
    assert {outcome(Client().post(walk.path(name))) for name in shut} == {"door"}


def test_the_admin_is_for_staff_alone(walk):
    paths = {"/admin/no-such-page/"}
    for namespace, entry in patterns(get_resolver()):
        if namespace and entry.name not in (None, "login", "logout"):
            parts = dict.fromkeys(re.compile(entry.pattern.regex).groupindex, "1")
            parts |= {"app_label": "lobby"} if "app_label" in parts else {}
            paths.add(reverse(f"{namespace}:{entry.name}", kwargs=parts))
    assert {outcome(client.get(path)) for path in paths for client in walk.clients} == {
        "admin:login"
    }
    assert client_of(Player.objects.create_superuser("boss")).get("/admin/").status_code == 200
