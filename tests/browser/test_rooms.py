"""A named room, from the form to a replay."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PORTRAIT
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m

pytestmark = pytest.mark.journey


def choose_from_menu(someone, label):
    someone.page.click("[data-opens=menu]")
    someone.page.locator("#menu").get_by_role("button", name=label).click()


def test_a_room_is_opened_found_in_the_live_list_and_run_by_its_host(person, hall):
    host, other = person(), person(PORTRAIT)
    other.page.goto(hall.url)
    other.page.fill("[name=nickname]", "<b>Mei</b>")

    host.page.goto(hall.url)
    host.page.fill("[name=nickname]", "Lan")
    host.page.click("[data-opens=new-room]")
    host.page.click("[href='/rooms/new/hongkong/']")
    host.page.fill("[name=name]", "<i>Reunion</i>")
    host.page.get_by_text("Open the room").click()
    host.wait_until_live()

    other.page.click(".room-tile[data-opens=tables]")
    other.page.locator(f"#room-{host.code}", has_text="<i>Reunion</i>").get_by_text("Join").click()
    other.page.get_by_text("Sit down").click()
    other.wait_until_live()
    other.page.click("#gather [value='sit 2']")
    expect(host.page.locator("#chair-2")).to_contain_text("<b>Mei</b>")
    host.page.get_by_role("button", name="Start").click()
    expect(other.page.locator("#seat-2")).to_have_attribute("data-side", "near")

    choose_from_menu(host, "Pause")
    expect(other.page.locator("#notice")).to_contain_text("paused")
    host.page.locator("#notice").get_by_text("Resume").click()
    choose_from_menu(other, "Vote to deal again")
    host.page.get_by_role("button", name="Agree").click()
    expect(other.page.locator("#centre")).to_contain_text("Hand 2")

    choose_from_menu(other, "Autopilot")
    expect(host.page.locator("#seat-2")).to_contain_text("Auto")
    other.page.locator("#aside").get_by_text("Take my seat back").click()
    expect(host.page.locator("#seat-2")).not_to_contain_text("Auto")
    choose_from_menu(host, "Leave the table")
    expect(other.page.locator("#seat-0")).to_contain_text("Bot Lion")


def test_the_host_hands_a_seat_to_someone_who_lost_their_cookie(person):
    host = person().quick_play("Host")
    lost = person().join(host.page.url, "Mei", seat=1)
    hand = lost.hand()
    lost.page.goto("about:blank")
    lost.context.clear_cookies()
    expect(host.page.locator("#seat-1")).to_contain_text("Offline")
    lost.enter(host.page.url, "Mei", "[value='ask 1']")
    assert lost.hand() == []
    host.page.get_by_text("Hand it over").click()
    expect(lost.page.locator("#hand button")).to_have_count(13)
    assert lost.hand() == hand


def test_a_missed_result_opens_again_and_replays_both_ways(person):
    host = person().quick_play("Host", discarding_5m(seat1=WINS_ON_5M))
    other = person().join(host.page.url, "Mei", seat=1)
    host.discard("5m")
    table = host.page.url
    host.page.goto("about:blank")
    for button in ("[value=win]", "#continue", "#deal-now"):
        other.page.click(button)
    expect(other.page.locator("#centre")).to_contain_text("Hand 2")

    host.page.goto(table)
    host.wait_until_live()
    host.page.locator("#notice").get_by_text("Show the result").click()
    expect(host.page.locator("#past")).to_contain_text("Mei wins")
    expect(host.page.locator("#notice")).not_to_contain_text("is over")
    with host.context.expect_page() as opened:
        host.page.locator("#past").get_by_text("Replay").click()
    replay = opened.value
    replay.wait_for_load_state()
    replay.keyboard.press("End")
    replay.click("#show-ending")
    expect(replay.locator("#past .result")).to_be_visible()
    replay.keyboard.press("Escape")
    replay.keyboard.press("ArrowLeft")
    expect(replay.locator(".told")).to_contain_text("Host discards")
    expect(replay.locator(".held img")).to_have_count(52)
