"""The home page, the invitation, and the layout of the pages round the table."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import LONG_NAME, faults_in_each_language, in_each_language
from tests.browser.people import AUDITED_SIZES, PORTRAIT
from tests.browser.waiting_rooms import open_waiting_room
from tests.support.hongkong_deals import WINS_ON_5M, stacked

pytestmark = pytest.mark.journey

# A page on plain HTTP has no clipboard API, and can copy only what is selected.
WITHOUT_CLIPBOARD_API = """
  delete Navigator.prototype.clipboard;
  document.addEventListener("copy", () => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    window.copied = value.slice(selectionStart, selectionEnd);
  });
"""


def test_one_tap_takes_a_newcomer_to_a_hand_with_the_avatar_that_they_saw(person, hall):
    me = person(PORTRAIT, "zh-CN")
    page = me.page
    page.goto(hall.url)
    avatar = page.locator(".identity .avatar").first.get_attribute("data-avatar")
    page.click("[name=game][value=hongkong]")
    me.wait_until_live()
    assert len(me.hand()) >= 13
    expect(page.locator("#seat-0 [data-avatar]")).to_have_attribute("data-avatar", avatar)
    expect(page.locator(".seat .bot-badge")).to_have_count(3)


def test_no_game_needs_scrolling_even_with_a_table_to_return_to(person, hall):
    me = person().quick_play(LONG_NAME)
    me.page.goto(hall.url)
    for _ in in_each_language(me):
        for size in AUDITED_SIZES:
            me.resize(size)
            for game_id in GAMES:
                expect(me.page.locator(f"[name=game][value={game_id}]")).to_be_in_viewport(ratio=1)


def test_one_tap_copies_an_invitation_on_plain_http(person):
    host = person(PORTRAIT)
    host.add_init_script(WITHOUT_CLIPBOARD_API)
    page = open_waiting_room(host, "Lan", "guandan").page
    page.get_by_role("button", name="Copy").locator("visible=true").click()
    copied = page.wait_for_function("() => window.copied").json_value()
    assert "Lan" in copied and "Guandan" in copied
    assert copied.endswith(f" {page.url}")


def test_the_pages_fit_every_screen_and_language(person, hall):
    me = person().quick_play(LONG_NAME, stacked({0: "1112345678999m9p", 1: WINS_ON_5M}))
    me.discard("5m")
    table = me.page.url
    review = me.page.get_by_role("link", name="Review").get_attribute("href")
    paths = ["/", review, "/me/", "/leaderboard/", "/rules/", "/rooms/new/guandan/"]
    paths += ["/learn/taojiang/", "/learn/tractor/"]
    found = {}
    for someone, url in [*((me, hall.url + path) for path in paths), (person(), table)]:
        someone.page.goto(url)
        found[url] = faults_in_each_language(someone)
        assert_accessible(someone, [PORTRAIT])
    assert {url: faults for url, faults in found.items() if faults} == {}
