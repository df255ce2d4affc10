"""A whole hand of Taojiang among four people, and a king that is nearly thrown away."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout_checks import LONG_NAME, assert_unobstructed
from tests.browser.people import LANDSCAPE, PORTRAIT, SMALLEST_SIZES
from tests.support import taojiang_deals

pytestmark = pytest.mark.journey

HANDS = {0: "1129m2579p12457s5m", 2: "555m123p23p88p459s"}


def test_four_people_play_a_hand_with_a_kong_through_to_the_bird(person, hall):
    deal = taojiang_deals.deal(HANDS, draws="7m", kong="7m4p9p")
    host = person(LANDSCAPE, "zh-CN").sit_down(
        "婆婆", "taojiang", deal, [*taojiang_deals.OPENING, (2, "pass")]
    )
    others = [person(LANDSCAPE).join(host.page.url, name) for name in ("Bo", LONG_NAME, "Di")]
    four, konger = [host, *others], others[1]
    expect(konger.page.locator("#hand .king")).to_have_count(1)
    expect(host.page.locator("#wall .in-wall img")).to_have_attribute("alt", "八条，地")

    host.discard("5m")
    konger.page.click("[value=kong]")
    for someone in four:
        expect(someone.page.locator("#rite-kong .turned img")).to_have_count(3)
    konger.reload()
    expect(konger.page.locator("#rite-kong .turned img")).to_have_count(3)
    assert_unobstructed(
        konger,
        ("#hand button, #prompt button:enabled", 44),
        ("#rite-kong .turned img", 20),
        sizes=SMALLEST_SIZES,
    )
    konger.resize(LANDSCAPE)

    # The bird shows only briefly at this pace, so each page records it on arrival.
    for someone in four:
        someone.page.evaluate(
            """() => document.addEventListener("htmx:wsAfterMessage", () => {
              window.aimedAt ??= document.querySelector("#rite-bird .arrow")?.dataset.side; })"""
        )
    konger.page.click("[value=win]")
    for someone in four:
        expect(someone.page.locator(".result-bird img")).to_be_visible()
    # A busy server may send a page the result straight away, but never every page.
    sides = zip(four, ["near", "left", "across", "right"], strict=True)
    seen = [
        (aim, side) for someone, side in sides if (aim := someone.page.evaluate("window.aimedAt"))
    ]
    assert {aim == side for aim, side in seen} == {True}
    expect(others[0].page.locator(".stands-for img")).to_have_attribute("alt", "Six of Bamboo")
    assert others[0].page.locator("#seats .balance").all_inner_texts() == ["-4", "-2", "8", "-2"]


def test_discarding_a_king_asks_once(person):
    deal = taojiang_deals.deal({0: "1129m2579p12459s9m"})
    me = person(PORTRAIT).sit_down("Lan", "taojiang", deal, taojiang_deals.OPENING)
    me.discard("9s")
    expect(me.page.locator(".second-thoughts")).to_be_visible()
    assert "9s" in me.hand()
    me.page.click("#discard")
    expect(me.page.locator("#log")).to_contain_text("Lan discards")
    assert "9s" not in me.hand()
