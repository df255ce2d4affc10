"""A family writes down its rules, plays by them, switches preset and prints them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout_checks import layout_faults
from tests.browser.people import PORTRAIT

pytestmark = pytest.mark.journey

LONGEST = (
    "old_style.min_fan-0.limit_fan-13.kong_chips-1000000000.concealed_with_flowers-yes"
    ".seven_pairs-yes.ladder-full_spicy.payment-half.stake-100"
    ".liability-twelve_flush-dragons-kong-nine_tiles-fresh_tile.passed_win-any"
)


def test_rules_are_saved_played_switched_and_printed_on_one_page(person, hall):
    me = person(PORTRAIT)
    page = me.page
    page.goto(f"{hall.url}/rooms/new/hongkong/")
    page.check("[name=preset][value=old_style]")
    expect(page.locator("#rule-example")).to_contain_text("3 fan: the discarder pays 32.")
    page.check("[name=payment][value=half]")
    expect(page.locator("#rule-example")).to_contain_text("pays 16, and the other two 8 each")
    page.click("#more-rules summary")
    expect(page.locator("[value=fresh_tile]")).to_be_visible()
    page.uncheck("[name=flowers]")
    expect(page.locator("[name=flower_wins]")).to_be_hidden()
    page.click("#save-rules summary")
    page.fill("[name=set_name]", "Gran's")
    page.check("[name=is_default]")
    page.click("[name=save]")
    expect(page.locator(".presets :checked + span")).to_have_text("Gran's")
    assert layout_faults(me) == {}

    me.resize(PORTRAIT)
    page.goto(hall.url)
    page.click("[name=game][value=hongkong]")
    me.wait_until_live()
    expect(page.locator("#rules_name")).to_contain_text("Gran's")
    sheet = page.locator("#rules .keep-rules").get_attribute("href")
    page.click("#rules_name")
    page.click("#switch-rules [value=house]")
    expect(page.locator("#rules_name")).to_contain_text("Family rules")

    page.goto(hall.url + sheet)
    expect(page.locator("h1")).to_contain_text("Gran's")
    page.goto(f"{hall.url}/rules/hongkong/{LONGEST}/?name={'W' * 20}")
    pdf = page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
