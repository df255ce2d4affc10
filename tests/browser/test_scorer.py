"""Scoring a hand of real tiles on a phone."""

import pytest
from playwright.sync_api import expect

from games.mahjong.tiles import parse
from tests.browser.people import PORTRAIT

pytestmark = pytest.mark.journey

HAND = "123456789m22255z"


def tap(page, selector):
    """Tap where the button is on the screen. Unlike `click`, this never scrolls to it."""
    box = page.locator(selector).bounding_box()
    assert box["y"] >= 0 and box["y"] + box["height"] <= PORTRAIT[1], selector
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_hand_is_scored_in_twenty_taps_and_none_is_lost_on_a_bad_connection(person):
    page = (someone := person(PORTRAIT, "zh-HK")).page
    page.goto(someone.hall.url)
    page.evaluate("sessionStorage.taps = 0")
    someone.add_init_script("addEventListener('pointerdown', () => sessionStorage.taps++)")
    page.reload()
    tap(page, "[data-opens=learn]")
    tap(page, "#learn [href='/score/hongkong/']")
    page.wait_for_url("**/score/hongkong/?rules=old_style")

    # The first request hangs while every other tile is tapped, and then it fails.
    held = []
    page.route("**/*tap=*", lambda route: held.append(route), times=1)
    keyboard = page.locator("#keyboard").bounding_box()
    for tile in [*parse(HAND), "3f"]:
        tap(page, f"#key-{tile}")
    [request] = held
    request.abort()
    expect(page.locator(".unsent")).to_be_visible()
    expect(page.locator("#entered button")).to_have_count(14)

    for answer in ("by-self_draw", "winner-2", "round-2z"):
        tap(page, f"#answer-{answer}")
    expect(page.locator("#summary")).to_have_text("6 番，贏家收 192。")
    expect(page.locator("#entered")).to_be_in_viewport(ratio=1)
    assert page.locator("#keyboard").bounding_box() == keyboard
    assert int(page.evaluate("sessionStorage.taps")) <= 20
    answers = "by=self_draw&winner=2&round=2z"
    assert page.url.endswith(f"?hand={HAND}&flowers=3f&{answers}&rules=old_style")
    expect(page.locator("#scorer-tools input")).to_have_value(page.url)

    tap(page, "#held-9m-1")
    expect(page.locator("#waits [data-wait]")).to_have_count(3)
    page.click("[data-opens=page-menu]")
    page.click("#page-menu [value=en]")
    expect(page.locator("#summary")).to_contain_text("Ready, and waiting for Three of Characters")
