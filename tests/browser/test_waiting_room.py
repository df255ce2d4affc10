"""The waiting room: seats, ready marks and rules, and its layout for each game."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import LONG_NAME, faults_in_each_language
from tests.browser.people import PORTRAIT
from tests.browser.waiting_rooms import open_waiting_room

pytestmark = pytest.mark.journey


def test_a_guest_swaps_and_gets_ready_and_the_host_changes_the_rules(person):
    host = open_waiting_room(person(PORTRAIT), "Lan", "hongkong")
    mei = person(PORTRAIT).join(host.page.url, "Mei", seat=1).page
    mei.click("#chair-0 .chair-label")
    host.page.get_by_role("button", name="Agree").click()
    expect(mei.locator("#chair-0")).to_contain_text("Mei")
    mei.click("#ready")
    expect(host.page.locator("#chair-0 .is-ready")).to_be_visible()

    host.page.click("#open-setup")
    host.page.fill("[name=min_fan]", "９")
    host.page.click("#more-rules summary")
    host.page.uncheck("[name=thirteen_orphans]")
    host.page.click("#setup .primary")
    expect(host.page.locator("#setup .error")).to_contain_text("above the limit of 7 fan")
    expect(host.page.locator("#setup .error")).to_be_in_viewport()
    for _ in range(2):
        host.page.click("[name=limit_fan] + [data-adds]")
    host.context.set_offline(True)
    host.page.click("#setup .primary")
    expect(host.page.locator("#setup-sheet .unsent")).to_be_in_viewport()
    host.context.set_offline(False)
    host.page.click("#setup .primary")

    expect(host.page.locator("#setup-sheet")).to_be_hidden()
    expect(mei.locator("#gather .changed dd")).to_have_text(["9", "9", "No"])
    expect(mei.locator("#gather .is-ready")).to_have_count(0)
    host.wait_until_live()
    host.page.click("#deal-now")
    expect(mei.locator("#seat-0")).to_have_attribute("data-side", "near")


@pytest.mark.parametrize("game_id", GAMES)
def test_the_waiting_room_fits_every_screen(person, game_id):
    host = open_waiting_room(person(), LONG_NAME, game_id)
    guest = person().join(host.page.url, LONG_NAME, seat=1)
    guest.page.click("#ready")
    assert_accessible(guest)
    assert faults_in_each_language(host) == {}
