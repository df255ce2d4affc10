"""A real table's score, kept on two phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import layout_faults
from tests.browser.people import PORTRAIT

pytestmark = pytest.mark.journey

MOST_TAPS = 5
COUNT_TAPS = """addEventListener("pointerdown", () => {
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true);"""


def tap(someone, *selectors):
    """Tap each element where it is on the screen, so that one which needs a scroll is missed."""
    for selector in selectors:
        # The last tap may have opened another page, whose style sheets will move the element.
        someone.page.wait_for_selector(selector)
        someone.page.wait_for_load_state()
        box = someone.page.locator(selector).bounding_box()
        assert box["y"] + box["height"] <= PORTRAIT[1], selector
        someone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def choices(**answers):
    return [f"[name={name}][value='{value}']" for name, value in answers.items()]


def taps_made(someone):
    return int(someone.page.evaluate("[sessionStorage.taps, (sessionStorage.taps = 0)][0]"))


def test_a_hand_goes_on_the_pad_in_five_taps_and_is_seen_live_after_a_kill(person, own_hall):
    with own_hall() as hall:
        keeper, other = (person(PORTRAIT, at=hall, has_touch=True) for _ in range(2))
        names = {f"name{seat}": name for seat, name in enumerate(["Ann", "Bo", "Cai", "Dee"])}
        link = keeper.submit(f"{hall.url}/pads/new/hongkong/", rules="old_style", **names)
        keeper.add_init_script(COUNT_TAPS)
        totals = other.open(link).page.locator(".pad-seat .figure")

        tap(keeper.open(link), "#actions .primary")
        tap(keeper, *choices(winner=1, payer=2, fan=3), ".pad-entry .primary")
        expect(totals).to_have_text(["0", "+32", "−32", "0"])
        keeper.page.wait_for_url(link)
        assert taps_made(keeper) == MOST_TAPS

        hall.kill()
        expect(other.page.get_by_text("Connection lost")).to_be_visible()
        hall.start()
        for someone in (keeper, other):
            someone.wait_until_live()
        tap(keeper, ".pad-seat:has-text('Dee')")
        tap(keeper, *choices(payer="self", fan=10), ".pad-entry .primary")
        expect(totals).to_have_text(["−256", "−224", "−288", "+768"])
        keeper.page.wait_for_url(link)
        assert taps_made(keeper) == MOST_TAPS - 1

        # This button came in a fragment, and names the step that the other phone's hand made.
        other.page.click("text=Undo")
        expect(keeper.page.locator(".pad-row")).to_have_count(1)
        assert_accessible(keeper)
        assert layout_faults(keeper) == {}

        link = keeper.submit(f"{hall.url}/pads/new/taojiang/")
        keeper.resize(PORTRAIT)
        tap(keeper.open(link), ".pad-seat >> nth=2")
        tap(keeper, *choices(payer="self", fan=2, bird=1))
        assert_accessible(keeper)
        tap(keeper, ".pad-entry .primary")
        expect(keeper.page.locator(".pad-seat .gain")).to_have_text("+12")
        assert taps_made(keeper) == MOST_TAPS
