"""A table that grows for the people who come."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import faults_in_each_language
from tests.browser.people import PORTRAIT
from tests.browser.waiting_rooms import open_waiting_room

pytestmark = pytest.mark.journey


def test_the_host_sets_eight_seats_and_they_fit_every_screen(person):
    host = open_waiting_room(person(PORTRAIT), "Lan", "friends", players=6, teams="fixed")
    expect(host.page.locator(".gather-size button")).to_have_text(["4", "6", "8"])
    host.page.click("[value='size 8']:visible")
    expect(host.page.locator(".chair")).to_have_count(8)
    assert_accessible(host)
    assert faults_in_each_language(host) == {}


def test_a_sixth_person_waits_after_play_now_and_the_host_adds_a_seat(person):
    host, late = person(PORTRAIT).sit_down("Lan", "friends"), person(PORTRAIT)
    link = host.page.url
    for number in range(4):
        late.submit(link, nickname=f"P{number}", seat="any")
        late.context.clear_cookies()
    late.enter(link, "Mei", "text=Wait for a seat")
    expect(late.page.locator("#seat-queue")).to_contain_text("when the next match begins")

    host.page.locator("#seat-queue").get_by_role("button", name="Add seats").click()

    expect(late.page.locator("#seat-5")).to_have_attribute("data-side", "near")
    expect(late.page.locator("#hand [data-face]").first).to_be_visible()
    expect(host.page.locator("#seat-5")).to_contain_text("Mei")
    expect(host.page.locator("#seat-queue")).to_have_count(0)
