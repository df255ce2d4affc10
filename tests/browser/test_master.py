"""The master at a table, in the coach and in a review, with a real search worker."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from games.search.warm_up import warm_up
from tests.browser.people import PORTRAIT
from tests.support.hongkong_deals import WINS_ON_5M, stacked


@pytest.mark.journey
def test_a_master_is_seated_and_its_search_advises_and_reviews(person, own_hall):
    # The playouts are compiled here, so that the hall has only to load them.
    warm_up(GAMES["hongkong"])
    with own_hall(CARDHALL_SEARCH_WORKERS="1", CARDHALL_PACE="0.1") as hall:
        me = person(PORTRAIT, at=hall)
        page = me.quick_play("Lan", stacked({0: "1112345678999m9p", 1: WINS_ON_5M})).page
        page.click("#menu-button")
        page.get_by_text("The host's settings").click()
        page.locator("[value='level 1 master']:visible").click()
        expect(page.locator("[value='level 1 master'][aria-pressed=true]:visible")).to_be_visible()
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        expect(page.locator("#coach .options")).to_contain_text("playouts", timeout=60_000)

        me.discard("5m")
        page.goto(hall.url + page.get_by_role("link", name="Review").get_attribute("href"))

        expect(page.locator(".finding.differs")).to_contain_text("discard the Five of Characters")
        expect(page.locator(".finding.differs")).to_contain_text("this loses about")
