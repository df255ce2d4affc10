"""A score pad through its pages: opening one, entering hands, undo, and its limits."""

import html
import re

import pytest
from django.test import Client

from accounts.models import Entry, Player
from games.registry import GAMES
from lobby import saved_rules
from lobby.models import Pad
from lobby.pads import hands, opening
from lobby.pads.refusals import Why
from tests.support.evenings import at_once
from tests.support.pads import Phone, answers
from tests.support.party import client_of, guest, words

pytestmark = pytest.mark.django_db

B_WINS = "winner=1 payer=2 fan=3"
HALF_FLUSH = "hand=123m456m789m111z22z winner=0 by=discard from=2"


@pytest.fixture
def phone():
    return Phone.at_new_pad(preset="old_style")


def test_a_pad_needs_no_account_and_is_found_again(client):
    made = client.post("/pads/new/guandan/", {"name1": " 阿明 ", "name2": "阿明"}, follow=True)

    pad = Pad.objects.get()
    assert all(name in words(made.text) for name in ("Player 1", "阿明", "②阿明"))
    assert not Player.objects.exists()
    assert pad.key in client.get("/").text
    assert pad.key not in Client().get("/").text
    pasted = f"来记分 HTTP://hall.test/P/{pad.key[:9].upper()}\n{pad.key[9:]}/。"
    assert Client().get("/find/", {"code": pasted}).url == pad.get_absolute_url()


def test_a_pad_starts_from_the_persons_own_rules():
    game, player = GAMES["hongkong"], guest()
    ours = game.rules.from_json({"preset": "old_style", "stake": 5})
    saved_rules.save(player, game, "Ours", ours, is_default=True)

    client_of(player).post("/pads/new/hongkong/")
    Client(headers={"accept-language": "zh-hk"}).post("/pads/new/hongkong/")
    Client().post("/pads/new/hongkong/")

    own, traditional, other = (opening.rules_of(pad)[1] for pad in Pad.objects.order_by("pk"))
    assert (own, traditional.book, other.book) == (ours, "old_style", "house")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"name0": "名" * 21}, "at most 20 characters"),
        ({"name0": "a\u202eb"}, "control characters"),
        ({"rules": "no_such_preset"}, "Choose one of the rules"),
        ({"rules": "house.min_fan-9"}, "above the limit"),
    ],
)
def test_a_bad_form_opens_no_pad(client, data, message):
    assert message in client.post("/pads/new/hongkong/", data).text
    assert not Pad.objects.exists()


def test_new_pads_are_limited_by_address_and_by_player(monkeypatch):
    monkeypatch.setattr(opening, "MAX_AN_HOUR", 1)
    mine = client_of(guest())

    def is_refused(client, address):
        response = client.post("/pads/new/tractor/", REMOTE_ADDR=address)
        return "1 score pads in an hour" in response.text

    tries = [
        (mine, "192.0.2.1"),
        (mine, "192.0.2.2"),
        *[(Client(), f"192.0.2.{n}") for n in (1, 2)],
    ]
    assert [is_refused(*each) for each in tries] == [False, True, True, False]


def test_names_can_be_changed_and_stay_text(phone):
    phone.enter(B_WINS)
    phone.client.post(f"{phone.url}names/", {"name1": "<i>%(fan)s"})

    for page in (phone.page, phone.client.get(f"{phone.url}hand/").text):
        assert "&lt;i&gt;%(fan)s" in page
        assert "<i>%" not in page


def test_a_hand_is_shown_and_stays_out_of_the_ledger(phone):
    page = words(phone.enter(B_WINS).text)

    assert "0 +32 −32 0 B won, 3 fan · C gave the tile" in page
    assert "Hand 2 · East round" in page
    assert not Entry.objects.exists()


def test_a_refused_hand_keeps_its_answers(phone):
    page = phone.enter("winner=1 payer=self fan=2 liable=3").text

    assert "below this table’s minimum of 3" in page
    assert re.findall(r'value="(\w+)" (?:checked|selected)', page) == ["1", "self", "2", "3"]
    assert phone.shown.hands == ()


def test_a_hand_that_is_sent_twice_is_added_once_and_the_loser_is_told(phone):
    phone.enter(B_WINS, step=0)

    assert "on the pad once" in phone.enter(B_WINS, step=0).text
    other = phone.enter("winner=1 payer=2 fan=4", step=0).text
    assert "Check its latest hand first. B won, 3 fan" in words(other)
    assert 'name="step" value="1"' in other
    assert phone.totals == [0, 32, -32, 0]


def test_a_form_from_before_an_undo_is_refused(phone):
    phone.enter(B_WINS)
    phone.press("undo")

    assert "nothing was done" in phone.enter(B_WINS, step=0).text
    assert phone.shown.hands == ()


@pytest.mark.django_db(transaction=True)
def test_of_two_phones_at_the_same_instant_one_enters_the_hand(phone):
    def enter():
        hands.add(phone.pad, 0, answers(B_WINS))

    assert at_once(enter, enter) == [Why.ENTERED_ALREADY]
    assert at_once(*[lambda: hands.undo(phone.pad, 1)] * 2) == [Why.CHANGED]


def test_undo_goes_back_through_a_new_match_to_the_start():
    phone = Phone.at_new_pad("tractor", last_level="3")
    boards = [phone.shown.board]
    for hand in ("dealer=1 points=40", "points=40"):
        phone.enter(hand)
        boards.append(phone.shown.board)
    assert "The match goes to B · D" in words(phone.page)
    assert "Start a new one first" in phone.enter("points=40").text

    phone.press("new_match")
    assert (phone.shown.pad.match, phone.shown.board) == (2, boards[0])
    assert "no hands yet" in phone.press("new_match").text
    phone.enter("dealer=0 points=0")
    phone.press("undo")

    for board in boards[1::-1]:
        phone.press("undo")
        assert (phone.shown.pad.match, phone.shown.board) == (1, board)
    assert "no hand to take back" in phone.press("undo").text


def test_each_match_has_its_totals_and_so_has_the_pad(phone):
    phone.enter(B_WINS)
    phone.press("new_match")
    phone.enter("winner=1 payer=0 fan=4")

    assert phone.totals == [-64, 64, 0, 0]
    assert "All matches A B C D Total −64 +96 −32 0" in words(phone.page)


def test_a_full_pad_takes_no_more(phone, monkeypatch):
    monkeypatch.setattr(hands, "MAX_HANDS", 1)
    phone.enter(B_WINS)

    assert "holds 1 hands" in phone.enter(B_WINS).text
    assert len(phone.shown.hands) == 1


@pytest.mark.parametrize("step", ["", "-1", "9" * 5000, "²"])
def test_a_malformed_step_changes_nothing(phone, step):
    assert phone.enter(B_WINS, step=step).status_code == 200
    assert phone.shown.hands == ()


def test_a_hand_by_its_tiles_is_counted_with_the_pads_winds_and_links_back(phone):
    page = phone.enter(HALF_FLUSH, page="tiles").text

    assert phone.totals == [128, 0, -128, 0]
    assert "A won, 6 fan" in words(page)
    link = html.unescape(re.search(r'href="(/score/hongkong/\?[^"]+)"', page)[1])
    assert phone.pad.key not in link
    assert "+128" in Client().get(link, follow=True).text
    assert "on the pad once" in phone.enter(HALF_FLUSH, step=0, page="tiles").text


def test_a_taojiang_hand_by_its_tiles_is_paid_with_its_bird():
    phone = Phone.at_new_pad("taojiang")
    phone.enter("hand=123m456m789m123p55s king=9s winner=2 by=draw bird=1", page="tiles")

    assert (phone.totals, phone.shown.board.dealer) == ([-4, -4, 12, -4], 2)


def test_tiles_that_are_refused_go_back_to_the_scorer(phone):
    phone.enter(B_WINS)
    late = phone.enter(HALF_FLUSH, step=0, page="tiles")
    assert "nothing was done" in late.text
    assert (late.wsgi_request.GET["step"], late.wsgi_request.GET["winner"]) == ("1", "0")

    small = phone.enter("hand=123m456p789s234s55p winner=0 by=discard from=2", page="tiles")
    assert "cannot be recorded" in small.text
    assert len(phone.shown.hands) == 1


def test_the_scorer_keeps_the_step_at_which_its_hand_was_begun(phone):
    link = re.search(
        r'href="(/score/hongkong/\?[^"]+)"', phone.client.get(f"{phone.url}hand/").text
    )[1]
    phone.enter(B_WINS)

    address = f"{html.unescape(link)}&{HALF_FLUSH.replace(' ', '&')}"
    steps = re.findall(r'name="step" value="(\d+)"', phone.client.get(address, follow=True).text)
    assert set(steps) == {"0"}


def test_an_open_pads_link_admits_in_place_of_the_passphrase(phone, settings):
    settings.PASSPHRASE = "four winds"
    assert Client().get(f"/p/{'0' * 24}/").url.startswith("/door/")
    assert phone.client.get(f"{phone.url}hand/").url.startswith("/door/")

    assert phone.client.get(phone.url).status_code == 200
    phone.enter(B_WINS)
    assert phone.totals == [0, 32, -32, 0]

    Pad.objects.update(closed_at=phone.pad.created_at)
    assert Client().get(phone.url).url.startswith("/door/")
