"""A hand's review, from the settlement's link to a second try and the profile's chart."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.people import PORTRAIT
from tests.support.hongkong_deals import WINS_ON_5M, stacked


@pytest.mark.journey
def test_a_costly_discard_is_found_tried_again_and_charted(person, hall):
    hands = {0: "1112345678999m9p", 1: WINS_ON_5M}
    me = person(PORTRAIT).quick_play("Lan", stacked(hands))
    page = me.page
    me.discard("5m")
    page.goto(hall.url + page.get_by_role("link", name="Review").get_attribute("href"))
    expect(page.locator(".finding.differs")).to_contain_text("discard the Five of Characters")
    assert_accessible(me)

    page.click("#try-again")
    expect(page).to_have_url(re.compile(r"\?at=1&again$"))
    page.reload()
    expect(page.locator("#again-1 fieldset")).to_be_enabled()
    expect(page.locator(".finding")).to_have_count(0)
    page.check("[name=piece][value='9p']")
    page.click("[name=verb][value=discard]")
    expect(page.locator(".finding.agrees")).to_contain_text("discard the Nine of Dots")

    page.get_by_role("link", name="Replay with every hand open").click()
    page.click("#step-on")
    expect(page).to_have_url(re.compile(r"\?step=1&seat=0&open$"))
    page.reload()
    expect(page.locator("#scrubber")).to_have_value("1")

    page.click("#menu-button")
    page.get_by_role("link", name="Profile").click()
    expect(page.locator("#agreement")).to_contain_text("Hong Kong mahjong · 0%")
    assert_accessible(me)
