"""Every route, as a stranger, a watcher, a player and the host. New routes go in `ROUTES`."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse

from accounts.auth import issue_link
from accounts.models import Player
from games.puzzles import library
from games.registry import GAMES
from lobby import saved_rules
from lobby.events.evening.lifecycle import open_evening
from lobby.pads.opening import open_pad
from lobby.practice import challenges
from lobby.reviews import records
from lobby.table import dealing
from tests.support.party import client_of, faces, guest, won_by_seat_1

pytestmark = pytest.mark.usefixtures("reviews_in_place")

# Each tuple holds the outcome for each role: a status code, or the route it is redirected to.
ANYONE = (200, 200, 200, 200)
PLAYERS = ("sign_in", 200, 200, 200)
ROLES = ("stranger", "watcher", "player", "host")


def for_all_roles(expected):
    return (expected,) * len(ROLES)


TOURNAMENT_ROUTES = (
    *("pair_link", "tournament_round", "tournament_sheet", "tournament_csv", "tournament_links"),
    *("tournament_paste", "tournament_pair", "tournament_table", "tournament_direct"),
)
ROUTES = {
    "home": ANYONE,
    "room_list": ANYONE,
    "new_room": ANYONE,
    "find_room": for_all_roles(404),
    "rejoin": ("sign_in", "home", "table", "table"),
    "tutorial": ANYONE,
    "lesson": ANYONE,
    "rules": ANYONE,
    "demo": ANYONE,
    # The game of this scenario has no scorer. tests/lobby/test_scorer.py opens one as a stranger.
    "scorer": for_all_roles(404),
    "table": ANYONE,
    "edit_rules": PLAYERS,
    "switch_rules": ("sign_in", "table", "table", "table"),
    "my_rules": ANYONE,
    "new_rule_set": ANYONE,
    "edit_rule_set": ("sign_in", 404, 404, 200),
    "rule_set_act": ("sign_in", "my_rules", "my_rules", "my_rules"),
    "rule_fields": ANYONE,
    "rule_example": ANYONE,
    "rule_sheet": ANYONE,
    "results": ANYONE,
    "whole_log": for_all_roles(404),
    "replay": ANYONE,
    "replay_text": ANYONE,
    "play_deal": ANYONE,
    "challenge": ANYONE,
    "table_challenge": for_all_roles(404),
    "practice": ANYONE,
    "daily_puzzle": ANYONE,
    "puzzle": ANYONE,
    "more_puzzles": ANYONE,
    "next_puzzle": for_all_roles("puzzle"),
    "mistakes": ANYONE,
    "mistake": ("sign_in", 404, 404, 200),
    "drop_mistake": ("sign_in", "mistakes", "mistakes", "mistakes"),
    "download": ANYONE,
    "sealed_deal": ANYONE,
    "review": for_all_roles("review_seat"),
    "review_seat": ANYONE,
    "agreement": PLAYERS,
    "new_tournament": ANYONE,
    # A room's code is no tournament's. tests/lobby/events/tournament tries each role with one.
    **dict.fromkeys(TOURNAMENT_ROUTES, for_all_roles(404)),
    "new_evening": ANYONE,
    "event": ANYONE,
    "event_tv": ANYONE,
    "evening_people": ANYONE,
    "evening_scores": ANYONE,
    "evening_table": ANYONE,
    "evening_settings": (403, 403, 403, 200),
    "evening_act": ("sign_in", "event", "event", "event"),
    "evening_pad": ANYONE,
    "evening_new_pad": ("event", "event", "event", 200),
    "new_pad": ANYONE,
    "pad": ANYONE,
    "pad_hand": ANYONE,
    "pad_names": ANYONE,
    "pad_act": for_all_roles("pad"),
    # This pad has no scorer and no evening. tests/lobby/pads tries both routes on one that has.
    **dict.fromkeys(("pad_tiles", "pad_places"), for_all_roles(404)),
    "table_event": for_all_roles(404),
    "sign_in": ANYONE,
    "profile": PLAYERS,
    "identity": PLAYERS,
    "ledger": PLAYERS,
    "password": PLAYERS,
    "export_data": PLAYERS,
    "delete_account": PLAYERS,
    "use_link": ANYONE,
    "leaderboard": ANYONE,
    "door": for_all_roles("home"),
    "set_language": for_all_roles("home"),
    "health": ANYONE,
    "manifest": ANYONE,
    "service_worker": ANYONE,
    "offline": ANYONE,
    "favicon": for_all_roles("static"),
    # These routes come last, because they change who is signed in or seated.
    "make_link": PLAYERS,
    "leave": ("sign_in", "home", "home", "home"),
    "sign_out": for_all_roles("home"),
}
POST_ONLY = {"evening_act", "tournament_direct", "make_link", "leave", "sign_out"}
POST_ONLY |= {"pad_act", "pad_tiles"}
POST_ONLY |= {"switch_rules", "rule_set_act", "drop_mistake"}
PASSPHRASE_EXEMPT = {
    *("table", "event", "event_tv", "door", "sign_in", "sign_out", "use_link", "set_language"),
    *("health", "manifest", "service_worker", "offline", "favicon", "pad"),
}


def patterns(resolver, namespace=None):
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver):
            yield from patterns(entry, entry.namespace or namespace)
        else:
            yield namespace, entry


OWN_ROUTES = {entry.name: entry for namespace, entry in patterns(get_resolver()) if not namespace}


class Scenario:
    """A room with one finished hand and one in play, and a test client for each role."""

    def __init__(self, party):
        self.table = table = won_by_seat_1(party)
        self.parts = {"key": table.hand.key, "code": table.room.code, "token": issue_link(guest())}
        self.parts |= {"game_id": "guandan", "language": "en", "number": 1, "seat": 1}
        self.parts["room_code"] = table.room.code
        saved = saved_rules.save(table.players[0], table.game, "Ours", table.game.rules())
        self.parts |= {"set_id": saved.pk, "rules": "competition.ace_low-no"}
        self.parts["challenge_key"] = challenges.of_hand(table.hand, 0, "expert").key
        self.parts["puzzle_key"] = next(iter(library.entries("guandan")))
        records.get_or_create(table.hand, 0)
        self.parts["mistake_id"] = (
            table.players[0].mistakes.create(hand=table.hand, seat=0, move=1).pk
        )
        self.evening = open_evening(table.players[0], "Dinner")
        self.pad = open_pad(GAMES["guandan"], GAMES["guandan"].rules())
        table.do(0, dealing.start, 1)
        table.connect(watcher := guest())
        self.clients = [Client(), *map(client_of, (watcher, table.players[1], table.players[0]))]

    def path(self, name, **parts):
        wanted = OWN_ROUTES[name].pattern.converters
        if name.startswith(("event", "evening_")):
            parts = {"code": self.evening.code} | parts
        if name.startswith("pad"):
            parts = {"code": self.pad.key} | parts
        return reverse(name, kwargs={part: (self.parts | parts)[part] for part in wanted})

    def visit(self, client, name, **parts):
        send = client.post if name in POST_ONLY else client.get
        return outcome(send(self.path(name, **parts)))


def outcome(response):
    if response.status_code != 302:
        return response.status_code
    path = response.url.partition("?")[0]
    return "static" if path.startswith("/static/") else resolve(path).view_name


@pytest.fixture
def scenario(party):
    return Scenario(party)


def test_every_route_is_listed():
    assert set(OWN_ROUTES) == set(ROUTES)


def test_no_route_has_the_address_of_another(scenario):
    assert [name for name in OWN_ROUTES if resolve(scenario.path(name)).view_name != name] == []


def test_who_may_take_each_route(scenario):
    for name in POST_ONLY:
        assert scenario.clients[-1].get(scenario.path(name)).status_code == 405
    found = {
        name: tuple(scenario.visit(client, name) for client in scenario.clients) for name in ROUTES
    }
    assert found == ROUTES


def test_nobody_gets_a_hand_in_play_or_any_pieces_but_their_own(scenario):
    key = scenario.table.hand.key
    by_key = [name for name, entry in OWN_ROUTES.items() if "key" in entry.pattern.converters]
    found = {
        scenario.visit(client, name, key=key) for name in by_key for client in scenario.clients[1:]
    }
    assert found == {404}
    held = [[], [], *(sorted(scenario.table.view(seat).hand) for seat in (1, 0))]
    pages = [client.get(scenario.path("table") + "?watch").text for client in scenario.clients]
    assert [sorted(faces(page)) for page in pages] == held


def test_a_passphrase_shuts_all_but_the_ways_in_and_no_form_is_taken_from_elsewhere(
    scenario, settings
):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = scenario.clients[-1].cookies
    assert {forged.post(scenario.path(name)).status_code for name in OWN_ROUTES} == {403}

    settings.PASSPHRASE = "four winds"
    assert {
        name for name in OWN_ROUTES if scenario.visit(Client(), name) != "door"
    } == PASSPHRASE_EXEMPT
    protected = set(OWN_ROUTES) - PASSPHRASE_EXEMPT
    assert {outcome(Client().post(scenario.path(name))) for name in protected} == {"door"}


def test_the_admin_is_for_staff_alone(scenario):
    paths = {"/admin/no-such-page/"}
    for namespace, entry in patterns(get_resolver()):
        if namespace and entry.name not in (None, "login", "logout"):
            parts = dict.fromkeys(re.compile(entry.pattern.regex).groupindex, "1")
            parts |= {"app_label": "lobby"} if "app_label" in parts else {}
            paths.add(reverse(f"{namespace}:{entry.name}", kwargs=parts))
    assert {outcome(client.get(path)) for path in paths for client in scenario.clients} == {
        "admin:login"
    }
    assert client_of(Player.objects.create_superuser("boss")).get("/admin/").status_code == 200
