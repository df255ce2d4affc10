"""An evening's pages and buttons over HTTP, and its limits."""

import pytest
from django.test import Client

from accounts.models import Player
from games.registry import GAMES
from lobby import rooms
from lobby.events import opening
from lobby.events.evening import lifecycle, members, tables
from lobby.models import MOST_HOSTED, Evening, Event, Room
from tests.support.party import client_of, faces, guest, words

pytestmark = pytest.mark.django_db

NEW = "/evenings/new/"


def join(event, nickname):
    client = Client()
    return client, client.post(event.get_absolute_url(), {"nickname": nickname})


def test_a_newcomer_opens_an_evening_with_a_nickname_alone_and_a_guest_joins_with_one(client):
    opened = client.post(NEW, {"nickname": "Lan"})

    event = Event.objects.get()
    assert opened.url == f"/e/{event.code}/#invite"
    assert (event.name, event.evening.rotation) == ("Family evening", "in_turn")
    assert "Lan invites you to" in words(Client().get(event.get_absolute_url()).text)
    other, _ = join(event, "Bo")
    assert "2 people here" in other.get(event.get_absolute_url()).text


@pytest.mark.parametrize(("typed", "rate"), [("５", 5), (" 12 ", 12), ("0", 0), ("", 1)])
def test_a_rate_is_read_as_people_type_it(client, typed, rate):
    client.post(NEW, {"nickname": "Lan", "rate_hongkong": typed})

    assert Evening.objects.get().rates["hongkong"] == rate


@pytest.mark.parametrize("typed", ["1.5", "-1", "1001", "two", "9" * 5000])
def test_a_rate_that_is_not_a_whole_number_in_range_is_refused_and_nothing_is_lost(client, typed):
    page = client.post(NEW, {"nickname": "Lan", "name": "Feast", "rate_guandan": typed}).text

    assert "Type a whole number from 0 to 1000." in page
    assert 'value="Feast"' in page
    assert not Player.objects.exists()


def test_the_code_box_finds_an_evening_by_its_code_or_its_pasted_invitation(evening, client):
    event = evening().event
    for typed in (event.code.lower(), f"来打牌：https://hall.example/e/{event.code}/ 快来"):
        assert client.get("/find/", {"code": typed}).url == event.get_absolute_url()


def test_the_home_page_leads_back_to_the_evening(evening):
    family = evening("AB")
    link = f'href="{family.event.get_absolute_url()}"'

    assert f'class="banner way-back" {link}' in family.client("B").get("/").text
    assert link not in client_of(guest()).get("/").text


def test_the_buttons_lead_to_the_table_or_stay_on_the_page(evening):
    family = evening("ABCDE")

    opened = family.press("A", "open hongkong")["HX-Redirect"]
    code = Room.objects.get().code

    assert opened == family.press("B", "seat")["HX-Redirect"] == f"/t/{code}/"
    assert family.post("C", f"sit {code} 3").url == opened
    assert "Someone else has that seat." in family.press("D", f"sit {code} 3").text
    family.press("D", "seat")
    assert "HX-Redirect" not in family.press("E", f"wait {code}")
    assert family.waiting == "E"
    family.press("E", "dequeue")
    assert family.waiting == ""


@pytest.mark.parametrize(
    "command", ["", "sit", "open chess", "partner x", "partner " + "9" * 30, "wait \0", "x" * 999]
)
def test_a_malformed_command_is_refused_and_changes_nothing(evening, command):
    family = evening("AB")
    version = family.snapshot.event.version

    assert words(family.press("B", command).text)
    assert family.snapshot.event.version == version


def test_only_the_host_runs_the_evening(evening):
    family = evening("ABC")
    code, other = family.open("C").room.code, family.people["C"].pk
    commands = ["close", "close_now", "again", f"close_table {code}"]

    for command in [*commands, f"remove {other}", f"send_home {other}"]:
        assert "Only the host can do that." in family.press("B", command).text
    settings = f"{family.event.get_absolute_url()}settings/"
    assert family.client("B").post(settings, {"name": "Mine"}).status_code == 403

    family.client("A").post(settings, {"rotation": "none", "rate_tractor": "3"})
    saved = family.snapshot
    assert (saved.event.name, saved.evening.rotation) == ("Dinner", "none")
    assert saved.evening.rates["tractor"] == 3


def test_someone_whom_the_host_keeps_out_cannot_come_back_until_let_in(evening):
    family = evening("AB")
    table, link = family.open("AB"), family.event.get_absolute_url()

    family.press("A", f"remove {family.people['B'].pk}")

    assert table.names == "A---"
    assert family.client("B").post(link).status_code == 403
    assert "removed you" in family.press("B", "come").text
    family.press("A", f"readmit {family.people['B'].pk}")
    family.press("B", "come")
    assert len(family.snapshot.here) == 2


def test_a_tables_link_leads_to_the_evening_unless_one_sits_or_watches(evening):
    family = evening("AB")
    table = family.open("A").room.get_absolute_url()

    assert family.client("B").get(table, follow=True).redirect_chain[-1][0].startswith("/e/")
    assert family.client("B").get(table + "?watch").status_code == 200
    assert family.event.get_absolute_url() in family.client("A").get(table).text
    assert family.client("A").post(table + "leave/").url == family.event.get_absolute_url()


def test_the_television_needs_no_sign_in_and_its_page_does_not_depend_on_the_deal(evening):
    family = evening("AB")
    table, tv = family.open("AB").start(), f"{family.event.get_absolute_url()}tv/"

    def shown():
        page = Client().get(tv).text
        return faces(page), page[page.index('id="standings"') : page.index('id="call"')]

    before = shown()
    table.await_discard()

    assert shown() == before
    assert "Hand 1" in before[1]
    assert Player.objects.count() == 2


def test_names_stay_text_on_every_page(evening):
    family, name = evening("A"), "<i>x</i>"
    family.people["B"] = guest(name)
    family.do("B", members.join)
    Event.objects.update(name=name)
    code = family.open("B").room.code
    link = family.event.get_absolute_url()

    pages = [Client().get(link), family.client("A").get("/")]
    pages += [family.client("A").get(link + part) for part in ("", "tv/", "people/", "scores/")]
    pages += [family.client("A").get(f"{link}tables/{code}/")]

    assert {(name in page.text, "&lt;i&gt;x" in page.text) for page in pages} == {(False, True)}


def test_a_company_at_one_address_counts_against_the_evening_and_not_the_address(evening, settings):
    settings.GUESTS_PER_HOUR = 1
    event = evening("A").event

    assert {join(event, f"G{number}")[1].status_code for number in range(3)} == {302}
    assert Client().post("/", {"nickname": "Solo", "game": "guandan"}).status_code == 302


def test_an_evenings_tables_do_not_count_against_their_openers_rooms(evening):
    family = evening("A")
    for _ in range(MOST_HOSTED + 1):
        family.do("A", tables.open_table, GAMES["guandan"])
    Room.objects.update(host=family.people["A"])

    rooms.open_room(family.people["A"], GAMES["guandan"], GAMES["guandan"].rules(), name="Own")

    assert Room.objects.open().count() == MOST_HOSTED + 2


@pytest.mark.parametrize(
    ("module", "limit", "told"),
    [
        (members, "MAX_PEOPLE", "it has room for 2 people"),
        (opening, "MAX_NEW_GUESTS", "has let in its 2 new guests"),
    ],
)
def test_past_a_limit_of_people_no_guest_is_made(evening, monkeypatch, module, limit, told):
    monkeypatch.setattr(module, limit, 2)
    event = evening("A").event

    last = [join(event, f"G{number}")[1] for number in range(3)][-1]

    assert told in last.text
    assert not Player.objects.filter(nickname="G2").exists()


def test_a_host_has_a_limit_of_open_events_and_of_events_in_a_day(monkeypatch):
    monkeypatch.setattr(opening, "MAX_A_DAY", opening.MAX_OPEN + 1)
    client = client_of(guest())
    for _ in range(opening.MAX_OPEN):
        client.post(NEW)
    assert "You already host 5 open events." in client.post(NEW).text

    for event in Event.objects.all():
        lifecycle.close_now(event.pk)
    assert client.post(NEW).status_code == 302
    assert "can open 6 events in a day" in client.post(NEW).text


def test_an_open_evenings_link_admits_a_guest_to_a_hall_with_a_passphrase(evening, settings):
    family = evening("A")
    settings.PASSPHRASE = "four winds"

    client, _ = join(family.event, "Bo")

    assert client.get(family.event.get_absolute_url() + "people/").status_code == 200
    lifecycle.close_now(family.event.pk)
    assert Client().get(family.event.get_absolute_url()).url.startswith("/door/")


@pytest.mark.parametrize("game", ["hongkong", "guandan", "tractor"])
def test_a_tables_card_says_how_far_its_match_has_come(evening, game):
    family = evening("A")
    table = family.open("A", game).start()
    table.finish()
    table.all_ready()

    level = table.hand.room.hands.get(number=1).result["details"].get("next_level")
    shown = words(family.client("A").get(family.event.get_absolute_url()).text)
    assert f"Hand 2 · {f'Level {level}' if level else 'East round'}" in shown
