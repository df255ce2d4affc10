"""A family's whole evening in nine browsers."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import faults_in_each_language
from tests.browser.people import DESKTOP, PORTRAIT
from tests.support.servers import wait_until

pytestmark = pytest.mark.journey

RATES = {"hongkong": 2, "guandan": 10}
MENU = ".evening > header [data-opens=page-menu]"
# This script lets a bot play the person's seat, and says whether it now does.
AUTOPILOT = """() => {
  if (document.querySelector("body[data-link=live] #status[data-phase=play]")) {
    document.querySelector("[value='autopilot on']")?.click();
  }
  return Boolean(document.querySelector("[value='autopilot off']"));
}"""
COUNT_TONES = """const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) {
  sessionStorage.tones = location.pathname;
  return start.apply(this, when);
};"""


def go_to_table(someone, button):
    someone.page.click(button)
    someone.page.wait_for_url("**/t/**")
    someone.wait_until_live()


def play_out(*people):
    for someone in people:
        wait_until(lambda page=someone.page: page.evaluate(AUTOPILOT), "autopilot")


def shown_points(someone):
    rows = someone.page.eval_on_selector_all(
        "#standings li",
        "all => all.map(li => [li.querySelector('bdi'), li.querySelector('bdi + b')]"
        ".map(e => e.textContent))",
    )
    return {name: int(points.replace("−", "-")) for name, points in rows}


def test_nine_people_play_two_games_with_a_rotation_across_a_kill(person, own_hall):
    with own_hall(CARDHALL_PACE="0.02", CARDHALL_GUESTS_PER_HOUR="1") as hall:
        host, *guests = family = [person(PORTRAIT, at=hall) for _ in range(9)]
        mahjong, cards, late = family[:4], family[4:8], family[8]

        host.page.goto(hall.url)
        host.page.click("text=Host an evening")
        host.page.fill("[name=nickname]", "P0")
        host.page.click("summary")
        host.page.select_option("[name=rotate_every]", "1")
        host.page.fill("[name=rate_hongkong]", str(RATES["hongkong"]))
        host.page.click("text=Open the evening")
        link = host.page.input_value("#invite input")
        host.page.click("#invite .close")
        for number, guest in enumerate(guests[:-1], 1):
            guest.enter(link, f"P{number}", "text=Join the evening")
        expect(host.page.locator("#heading")).to_contain_text("8 people here")

        for table, game in ((mahjong, "hongkong"), (cards, "guandan")):
            table[0].page.click("[data-opens=add-table]")
            go_to_table(table[0], f"[value='open {game}']")
            for guest in table[1:]:
                go_to_table(guest, "text=Seat me")
            table[0].page.click("#deal-now")

        late.add_init_script(COUNT_TONES)
        late.enter(link, "P8", "text=Join the evening").page.click("text=Seat me")
        expect(late.page.locator("#queue")).to_contain_text("after this hand")

        hall.kill()
        expect(late.page.get_by_text("Connection lost")).to_be_visible()
        hall.start()
        for someone in family:
            someone.wait_until_live()

        # The host has sat the longest, and gives way to the latecomer after the first hand.
        play_out(*mahjong, *cards)
        for table in (mahjong, cards):
            expect(table[0].page.locator("#continue")).to_be_visible(timeout=300_000)
        host.page.click("#continue")
        expect(late.page.locator("#call")).to_contain_text("Table 1")
        late.page.wait_for_url(f"**/t/{mahjong[1].code}/")
        late.wait_until_live()
        assert late.page.evaluate("sessionStorage.tones").startswith("/e/")
        expect(host.page.locator("#notice")).to_contain_text("It is your turn to rest")
        host.page.click("#notice >> text=To the evening")
        expect(host.page.locator("#queue li.mine")).to_have_text("P0")

        # One of the card players leaves early, and the host is called to that seat.
        early = cards[3].open(link)
        early.page.click(MENU)
        early.page.click("text=I am going home")
        host.page.wait_for_url(f"**/t/{cards[0].code}/")
        for newcomer in (late, host):
            newcomer.wait_until_live()
            newcomer.page.click("#continue")
        play_out(late, host)
        for newcomer in (late, host):
            expect(newcomer.page.locator("#continue")).to_be_visible(timeout=300_000)

        host.open(link).page.click(MENU)
        host.page.click("text=Close the evening")
        for someone in (host, late, early):
            # The summary also reaches the open evening's page, just before that reloads.
            expect(someone.page.locator(".evening.over")).to_contain_text("Who owes whom")
            someone.wait_until_live()

        ledger = dict.fromkeys((f"P{number}" for number in range(9)), 0)
        rows = hall.sql("select name, game, amount from accounts_entry")
        for name, game, amount in rows:
            ledger[name] += amount * RATES[game]
        assert len(rows) == 16
        assert shown_points(host) == shown_points(early) == ledger
        shown = json.loads(hall.run("event", "show", link, "--json").stdout)
        assert shown["totals"] == ledger
        assert 0 < len(shown["payments"]) == host.page.locator(".evening-debts li").count() <= 8

        host.page.click("text=Save as a picture >> nth=0")
        expect(host.page.locator("#picture img")).to_be_visible()
        host.page.click("#picture .close")
        host.page.click("#choices >> text=Again")
        expect(host.page.locator("#heading")).to_contain_text("Evening 2")
        late.page.click("text=To the next evening")
        expect(host.page.locator("#heading")).to_contain_text("2 people here")


def test_an_evenings_pages_fit_and_can_be_read_in_every_language(person, hall):
    host, tv = person(PORTRAIT), person(DESKTOP)
    host.page.goto(f"{hall.url}/evenings/new/")
    assert_accessible(host)
    link = host.submit(host.page.url, nickname="A long nickname, 二十字").partition("#")[0]
    tv.page.goto(link)
    assert_accessible(tv)
    host.open(link).page.click("[data-opens=add-table]")
    go_to_table(host, "[value='open guandan']")

    assert faults_in_each_language(host.open(link)) == {}
    assert_accessible(host)
    assert faults_in_each_language(tv.open(link + "tv/")) == {}
    assert_accessible(tv)
