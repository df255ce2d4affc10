"""Chat, emotes, transfers and spectating, through the real controls."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout_checks import assert_unobstructed
from tests.browser.people import PORTRAIT, SMALLEST_SIZES
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m, stacked

pytestmark = pytest.mark.journey

MARKUP = '<img src=x onerror="window.hit=1"> id="now"'
# With `window.fault` set, the next send closes the socket, losing the answer or the request.
FAULTY_SOCKET = """
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    if (window.fault !== "lose request") send.call(this, message);
    if (window.fault) this.close();
    window.fault = null;
  };
"""
CHAT_BOTTOM = """() => Math.max(...[...document.querySelectorAll(".bullet, #talk")]
  .map((element) => element.getBoundingClientRect().bottom))"""


def test_chat_stays_text_keeps_what_is_typed_and_never_covers_the_hand(person):
    host = person(PORTRAIT, reduced_motion="no-preference").quick_play("Lan", stacked({}))
    other = person().join(host.page.url, "Mei", seat=1)
    for someone in (host, other):
        someone.page.click("#talk-button")
    host.page.fill("#say-text", "半句话")

    other.page.fill("#say-text", "字" * 201)
    other.page.press("#say-text", "Enter")
    expect(other.page.locator("#refusal")).to_contain_text("at most 200")
    expect(other.page.locator("#say-text")).to_have_value("字" * 201)
    for line in (MARKUP, "two", "three", "four", "five"):
        other.page.fill("#say-text", line)
        other.page.press("#say-text", "Enter")
        expect(other.page.locator("#say-text")).to_have_value("")
    expect(host.page.locator("#chat .words").first).to_have_text(MARKUP)
    expect(host.page.locator(".bullet").first).to_contain_text(MARKUP)
    assert host.page.evaluate("window.hit") is None
    assert host.page.evaluate(CHAT_BOTTOM) <= host.page.locator("#moves").bounding_box()["y"]
    expect(host.page.locator("#say-text")).to_have_value("半句话")

    host.reload()
    expect(host.page.locator("#chat .line")).to_have_count(5)
    expect(host.page.locator(".bullet")).to_have_count(0)
    host.page.click("#talk-button")
    assert_unobstructed(
        host, ("#hand button, #prompt button, #say button", 44), sizes=SMALLEST_SIZES
    )


def test_a_plate_takes_an_emote_a_nudge_points_and_a_mute(person, hall):
    host = person().quick_play("Lan", stacked({}))
    other = person().join(host.page.url, "Mei", seat=1)
    for button, seen in [("A cup of tea", "#bullets > .emote"), ("Nudge", ".bullet")]:
        other.page.click("#seat-0 .avatar")
        other.page.locator("#person").get_by_role("button", name=button).click()
        expect(host.page.locator(seen)).to_be_visible()

    other.page.click("#seat-0 .balance")
    other.page.fill("[name=amount]", "２５")
    other.page.evaluate(
        "() => [1, 2, 3].forEach(() => document.querySelector('#transfer .primary').click())"
    )
    expect(other.page.locator("#transfer")).to_be_hidden()
    expect(host.page.locator("#news")).to_contain_text("Mei gave 25 to Lan")
    rows = "select amount from accounts_entry where kind = 'transfer' order by id"
    assert hall.sql(rows) == [(-25,), (25,)]

    host.page.click("#seat-1 .avatar")
    host.page.locator("#person").get_by_role("button", name="Mute").click()
    expect(host.page.locator("#chat .line")).to_have_count(1)


def test_a_lost_answer_neither_doubles_a_line_nor_passes_for_a_transfer(person):
    me = person()
    me.add_init_script(FAULTY_SOCKET)
    page = me.quick_play("Lan", stacked({})).page
    page.click("#talk-button")
    page.fill("#say-text", "once")
    page.evaluate("() => (window.fault = 'lose answer')")
    page.press("#say-text", "Enter")
    expect(page.locator("#chat .line")).to_have_count(1)
    expect(page.locator("#say-text")).to_have_value("")

    page.click("#seat-1 .balance")
    page.evaluate("() => (window.fault = 'lose request')")
    page.click("#transfer .primary")
    expect(page.locator("#transfer .error")).to_contain_text("Send it again")
    me.wait_until_live()
    page.click("#transfer .primary")
    expect(page.locator("#seat-1 .balance")).to_have_text("1001")


def test_someone_watches_from_the_home_page_and_then_checks_the_seal(person, hall):
    host = person().quick_play("Lan", discarding_5m(seat1=WINS_ON_5M))
    hall.sql("update lobby_room set listed = true, version = version + 1 where code = ?", host.code)
    watcher = person(PORTRAIT)
    page = watcher.page
    page.goto(hall.url)
    page.fill("[name=nickname]", "Wu")
    page.click(".room-tile[data-opens=tables]")
    page.locator(f"#room-{host.code}").get_by_text("Watch").click()
    page.get_by_role("button", name="Watch").click()
    watcher.wait_until_live()
    page.click("#choose-followed")
    page.click("#people [value='follow 0']")
    host.page.get_by_role("button", name="Allow").click()
    expect(page.locator("#hand [data-face]")).to_have_count(14)
    assert watcher.hand() == host.hand()

    host.discard("5m")
    page.goto(hall.url + page.locator("#settlement a").first.get_attribute("href"))
    page.click("#menu-button")
    page.click("#fairness summary")
    for verdict in ("holds", "checked", "witnessed"):
        expect(page.locator(f"#fairness [data-{verdict}]")).to_be_visible()
