"""A game with no templates of its own is playable on the default table, at any size."""

import math
import shutil
import sys
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import faults_in_each_language
from tests.browser.people import DESKTOP, PORTRAIT, SIZES
from tests.browser.waiting_rooms import open_waiting_room
from tests.support.servers import ROOT, Hall

pytestmark = pytest.mark.journey

LONG_NAME = "名字特别特别长的玩家 with more"
BOXES = "all => all.map((element) => element.getBoundingClientRect().toJSON())"
ON_THE_TABLE = ".plate, .played, #centre > *, .tools button, #hand button, #prompt button"


@pytest.fixture(scope="module")
def toy_hall(hall, tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy_hall")
    # The static files are copied, because compressing them again would take several seconds.
    shutil.copytree(hall.folder / "static", folder / "static")
    command = (sys.executable, str(ROOT / "tests/support/toy_hall.py"))
    with Hall(folder, command, CARDHALL_PACE="0.1") as server:
        yield server


def boxes(someone, selector):
    found = someone.page.eval_on_selector_all(selector, BOXES)
    return [box for box in found if box["width"]]


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 0.5


def assert_table_is_clear(someone, seats):
    """Check at each size that nothing overlaps or is cut off, and that seats go in turn order."""
    for size in SIZES:
        someone.resize(size)
        found = boxes(someone, ON_THE_TABLE)
        assert [pair for pair in combinations(found, 2) if overlap(*pair)] == [], size
        for box in [*found, *boxes(someone, ".plate .mark")]:
            margins = box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]
            assert min(margins) >= 0, (size, box)

        plates = [boxes(someone, f"#seat-{seat} .plate")[0] for seat in seats]
        assert len(boxes(someone, ".plate")) == len(seats)
        assert plates[0]["top"] == max(plate["top"] for plate in plates), size
        [centre] = boxes(someone, "#centre")
        angles = [angle_from_near_side(centre, plate) for plate in plates[1:]]
        assert angles == sorted(angles), size


def angle_from_near_side(centre, box):
    right = box["left"] + box["right"] - centre["left"] - centre["right"]
    down = box["top"] + box["bottom"] - centre["top"] - centre["bottom"]
    return math.atan2(right, down) % math.tau


def play(someone, count=1):
    """Tap the first cards of the hand and then Play, and wait until the table takes the move."""
    page = someone.page
    expect(page.locator("#play")).to_be_visible()
    prompt = page.input_value("#prompt-id")
    for face in someone.hand()[:count]:
        someone.tile(face).click()
    page.click("#play")
    expect(page.locator(f"#prompt-id[value='{prompt}']")).to_have_count(0)


@pytest.mark.parametrize(("size", "teammates"), [(3, []), (8, ["1", "3", "5"])])
def test_a_hand_among_bots_from_the_room_form_to_the_replay(person, toy_hall, size, teammates):
    host, last = person(at=toy_hall), size - 1
    open_waiting_room(host, LONG_NAME, "toy_tricks", seat_count=str(size), level="expert")
    friend = person(PORTRAIT, "zh-CN", at=toy_hall)
    friend.enter(host.page.url, LONG_NAME, f"[name=seat][value='{last}']")
    host.page.click("#gather .primary")

    expect(host.page.locator("#prompt button")).to_have_text(["Bid 1", "Bid 2"])
    assert_table_is_clear(host, range(size))
    host.page.click("[value='bid 2']")
    play(host)
    expect(friend.page.locator("#play")).to_be_visible()
    expect(friend.page.locator(".played")).to_have_count(last)
    assert_table_is_clear(friend, [last, *range(last)])
    marked = friend.page.locator(".seat", has=friend.page.locator(".teammate:visible"))
    assert marked.evaluate_all("all => all.map((seat) => seat.dataset.seat)") == teammates
    nudgeable = host.page.locator("[data-nudges]:enabled")
    expect(nudgeable).to_have_attribute("data-nudges", str(last))
    for someone in (friend, host, friend, host, friend):
        play(someone)

    expect(host.page.locator("#settlement tbody tr")).to_have_count(size)
    expect(friend.page.locator("#continue")).to_be_in_viewport(ratio=1)
    host.resize(DESKTOP)
    with host.context.expect_page() as opened:
        host.page.click("#settlement a:text('Replay')")
    replay = opened.value
    expect(replay.locator(".open-hand")).to_have_count(size)
    expect(replay.locator(".open-hand .piece")).to_have_count(3 * size)
    dealt = [hand.split() for hand in replay.locator(".in-hand").all_inner_texts()]
    replay.keyboard.press("End")
    expect(replay.locator("#ending tbody tr")).to_have_count(size)
    # The default is the lowest card, so the highest shows that a worker ran the expert bot.
    first_play = "select action from lobby_move where actor = 1 order by hand_id desc, number"
    assert toy_hall.sql(first_play)[0] == (f"play {max(dealt[1])}",)


@pytest.mark.parametrize("size", [3, 8])
def test_the_waiting_room_and_the_table_fit_every_screen(person, toy_hall, size):
    host = open_waiting_room(person(at=toy_hall), LONG_NAME, "toy_tricks", seat_count=size)
    assert faults_in_each_language(host) == {}
    host.page.click("#deal-now")
    host.page.click("[value='bid 2']")
    play(host)
    expect(host.page.locator(".played")).to_have_count(size)
    expect(host.page.locator("#play")).to_be_visible()
    assert faults_in_each_language(host) == {}
    assert_accessible(host)


def test_a_first_release_game_without_bots_shows_only_the_seats_that_are_taken(person, toy_hall):
    host = person(at=toy_hall)
    open_waiting_room(host, LONG_NAME, "toy")
    friend = person(at=toy_hall).join(host.page.url, "Friend", seat=3)
    expect(host.page.locator("#gather")).to_contain_text("Friend")
    host.page.click("#gather .primary")

    expect(friend.page.locator("#play")).to_be_visible()
    assert_table_is_clear(friend, [3, 0])
    play(friend, 2)
    play(host, 2)

    expect(host.page.locator("#settlement tbody tr")).to_have_count(2)


def test_seat_numbers_of_two_digits_are_not_mistaken_for_others(person, toy_hall):
    host = person(at=toy_hall).sit_down("Host", "toy_twelve")
    friend = person(at=toy_hall).join(host.page.url, "Friend", seat=10)
    host.page.click("[value='bid 1']")
    play(host)
    expect(friend.page.locator("#play")).to_be_visible()

    sides = friend.page.locator(".seat").evaluate_all("all => all.map((s) => s.dataset.side)")
    assert sides == ["right"] * 3 + ["across"] * 3 + ["left"] * 4 + ["near", "right"]
    expect(host.page.locator("[data-nudges='10']")).to_be_enabled()
    expect(friend.page.locator("[data-nudges='0']")).to_be_disabled()
