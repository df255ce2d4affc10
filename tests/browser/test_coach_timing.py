"""Choosing when the coach speaks, in its panel and in the menu."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PORTRAIT
from tests.support.hongkong_deals import stacked


@pytest.mark.journey
def test_a_player_moves_from_advice_to_verdicts_to_no_coach_and_back(person):
    me = person(PORTRAIT).quick_play("Lan", stacked({}, draws="9s9s9s8p"))
    page, mark = me.page, me.page.locator("#seat-0 .coached")
    expect(page.locator("#coach .options")).to_be_visible()
    expect(mark).to_have_text("C")

    page.click("#why")
    page.click("#coach [value='coach_timing after']")
    expect(page.locator("#coach")).to_contain_text("Make your move")
    expect(mark).to_have_text("V")
    me.reload()
    me.discard("9m")
    expect(page.locator("#coach .comparison")).to_contain_text("discard the Nine of Characters")
    expect(page.locator("#coach .options")).to_have_count(0)

    page.click("#menu-button")
    page.click("#menu [value='coach_timing never']")
    expect(mark).to_have_count(0)
    expect(page.locator(".coaching")).to_be_hidden()
    page.click("#menu [value='coach_timing before']")
    page.keyboard.press("Escape")
    expect(page.locator("#coach .options")).to_be_visible()
