"""The menu, and the sheets and panels that open over a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import LONG_NAME, in_each_language, layout_faults, use_large_type
from tests.browser.people import PORTRAIT
from tests.browser.waiting_rooms import open_waiting_room

pytestmark = pytest.mark.journey

MENU = "[data-opens=menu]"
# Each row holds a sheet, something in it that shows once it has loaded, and the taps that open it.
WAITING_ROOM_SHEETS = [
    ("#setup-sheet", "#setup", ["#open-setup"]),
    ("#person", ".swaps", ["#chair-2 [data-greets]"]),
]
SHEETS_IN_PLAY = [
    ("#menu", ".segments", [MENU, "#host-settings:not([open]) summary"]),
    ("#record", "#rules", [MENU, "#menu [data-opens=record]"]),
    ("#invite", ".qr", [MENU, "#menu [data-opens=invite]"]),
    ("#device", ".music", [MENU, "#menu [data-opens=device]"]),
    ("#identity", "form", [MENU, "#menu [data-opens=identity]"]),
    ("#person", ".emotes", ["#seat-1 .greet"]),
    ("#transfer", ".number", ["#seat-1 .greet", "#person-seat-1 [data-gives]"]),
    ("#talk", ".line", ["#talk-button"]),
    ("#talk", ".phrases", ["#talk-button", "#talk [data-pane=phrases]"]),
    ("#talk", ".people", ["#talk-button", "#talk [data-pane=people]"]),
    ("#call-sheet", "input", ["#talk [data-opens=call-sheet]"]),
    (".coach-card", "#why[aria-expanded=true]", ["#why"]),
]
CLOSE_ALL = """() => {
  for (const sheet of document.querySelectorAll("dialog[open]")) sheet.close();
  document.querySelector("#talk .close").click();
  document.querySelector("#why[aria-expanded=true]")?.click();
}"""


def test_a_tap_on_an_avatar_leads_to_emotes_points_and_my_own_name_and_face(person):
    page = person(PORTRAIT, has_touch=True).quick_play("Lan").page
    page.tap("#seat-1 [data-avatar]")
    expect(page.locator("#person-seat-1 .emotes")).to_be_visible()
    expect(page.locator("#person-seat-1 [data-gives]")).to_be_visible()
    page.tap("#person > .close")

    page.tap(MENU)
    page.tap("#music-button")
    expect(page.locator("html")).to_have_attribute("data-music", "")
    page.tap("#music-button[aria-pressed=true]")
    page.tap("#menu [data-opens=identity]")
    page.fill("#identity [name=nickname]", "Grandma")
    page.tap("#identity [value=dragon]")
    page.tap("#identity .primary")
    expect(page.locator("#seat-0 .name")).to_have_text("Grandma")
    expect(page.locator("#seat-0 [data-avatar]")).to_have_attribute("data-avatar", "dragon")


def sheet_faults(someone, sheets):
    """Return the faults of each sheet in each language, in both sizes of type."""
    page, found = someone.page, {}
    for language in in_each_language(someone):
        for sheet, content, taps in sheets:
            someone.resize(PORTRAIT)
            for selector in taps:
                page.locator(selector).dispatch_event("click")
            expect(page.locator(f"{sheet} {content}").locator("visible=true").first).to_be_visible()
            found[language, sheet, content] = layout_faults(someone, sheet)
            if language == "en":
                assert_accessible(someone, sizes=[PORTRAIT])
            use_large_type(someone)
            found[language, sheet, content, "large"] = layout_faults(someone, sheet)
            page.evaluate("() => document.documentElement.removeAttribute('data-large')")
            page.evaluate(CLOSE_ALL)
    return {key: faults for key, faults in found.items() if faults}


def test_every_sheet_fits_every_screen(person):
    host = open_waiting_room(person(), LONG_NAME, "tractor", coach="True", turn_seconds=0)
    guest = person().join(host.page.url, LONG_NAME, seat=1).page
    guest.click("#talk-button")
    guest.fill("#say-text", LONG_NAME)
    guest.keyboard.press("Enter")
    assert sheet_faults(host, WAITING_ROOM_SHEETS) == {}

    host.page.click("#deal-now")
    host.page.locator("#menu [value='pause on']").evaluate("button => button.click()")
    assert sheet_faults(host, SHEETS_IN_PLAY) == {}
