"""Taps, drags and keys on a mahjong hand, and the guards against accidental taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PORTRAIT, TAPS_IGNORED
from tests.support.hongkong_deals import CHOWS_5M, WINS_ON_5M, discarding_5m, stacked
from tests.support.servers import wait_until

pytestmark = pytest.mark.journey


@pytest.fixture
def pair(person):
    """Return a factory that seats the dealer, who holds a 5m, and a next seat with a given hand."""

    def pair(hand):
        host = person().quick_play("Host", discarding_5m(seat1=hand))
        return host, person(PORTRAIT, has_touch=True).join(host.page.url, "Next", seat=1)

    return pair


def discards(someone, seat=0):
    return someone.page.locator(f"#pile-{seat} img")


def drag(someone, face, onto):
    someone.tile(face).hover()
    someone.page.mouse.down()
    box = someone.tile(onto).bounding_box()
    someone.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)


def enable_preference(someone, name):
    someone.page.click("[data-opens=menu]")
    someone.page.check(f"[data-preference={name}]")
    someone.page.keyboard.press("Escape")


def test_the_drawn_tile_is_preselected_yet_takes_two_taps(pair):
    host, _ = pair(CHOWS_5M)
    assert host.selected() == host.hand()[-1:] == ["5m"]
    expect(host.page.locator("#discard")).to_be_enabled()
    host.tile("5m").click()
    host.page.wait_for_timeout(300)
    expect(discards(host)).to_have_count(0)
    host.tile("5m").click()
    expect(discards(host)).to_have_count(1)


def test_a_double_click_discards_once_and_the_tile_flies(pair):
    host, other = pair(CHOWS_5M)
    other.page.emulate_media(reduced_motion="no-preference")
    other.page.evaluate(
        """() => { const animate = Element.prototype.animate; window.flown = [];
        Element.prototype.animate = function (...args) {
          flown.push(this.alt); return animate.apply(this, args); }; }"""
    )
    host.tile("5m").dblclick()
    expect(discards(other)).to_have_count(1)
    wait_until(lambda: "Five of Characters" in other.page.evaluate("flown"), "the flight")
    other.page.emulate_media(reduced_motion="reduce")
    assert len(host.hand()) == 13


def test_button_only_mode_never_plays_on_a_tap(pair):
    host, _ = pair(CHOWS_5M)
    enable_preference(host, "button-only")
    host.reload()
    host.tile("1z").dblclick()
    host.discard("5m")
    expect(discards(host)).to_have_attribute("alt", "Five of Characters")


def test_a_raised_tile_survives_pushes_and_the_turn_arriving(pair):
    host, other = pair(CHOWS_5M)
    other.tile("2z").tap()
    other.page.evaluate("window.kept = document.querySelector('#hand [aria-pressed=true]')")
    host.discard("5m")
    other.page.tap("#pass")
    expect(other.page.locator("#discard")).to_have_attribute("value", "discard 2z")
    assert other.selected() == ["2z"]
    assert other.page.evaluate("kept.isConnected")


def test_a_drag_reorders_never_plays_and_lasts_until_sort(pair):
    host, _ = pair(CHOWS_5M)
    dealt = host.hand()
    drag(host, "5m", onto="1s")
    host.page.mouse.up()
    expect(host.page.locator("#hand[data-arranged]")).to_be_attached()
    host.reload()
    assert host.hand() == ["5m", *dealt[:-1]]
    host.page.click("#prompt [data-sort]")
    wait_until(lambda: host.hand() == dealt, "the sort")


def test_a_drop_is_no_tap_but_the_next_press_is_however_soon(pair):
    host, _ = pair(CHOWS_5M)
    host.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }) && null")
    drag(host, "1z", onto="1s")
    host.page.mouse.up()
    expect(host.page.locator("#hand[data-arranged]")).to_be_attached()
    assert host.selected() == ["5m"]
    host.tile("4s").click()
    assert host.selected() == ["4s"]


def test_a_push_waits_for_a_drag_to_end(pair):
    host, other = pair("258p258s1234567z")
    drag(other, "7z", onto="2s")
    host.discard("5m")
    expect(other.page.locator("#discard")).to_be_visible()
    assert len(other.hand()) == 13
    other.page.mouse.up()
    wait_until(lambda: len(other.hand()) == 14, "the drawn tile")
    assert other.hand()[0] == "7z"


def test_of_two_identical_tiles_the_one_tapped_leaves(person):
    host = person().quick_play("Host", stacked({0: "147p147s123456z99m"}))
    drag(host, "9m", onto="1s")
    host.page.mouse.up()
    expect(host.page.locator("#hand[data-arranged]")).to_be_attached()
    host.tile("9m").dblclick()
    expect(discards(host).first).to_be_visible()
    assert host.hand().index("9m") == 12


def test_each_chow_is_its_own_button_and_new_buttons_ignore_taps_briefly(pair):
    host, other = pair(CHOWS_5M)
    other.page.evaluate(
        """() => document.addEventListener("htmx:wsAfterMessage", () => {
        const pass = document.querySelector("#pass");
        if (pass) window.atFirst ??= getComputedStyle(pass).pointerEvents; })"""
    )
    host.discard("5m")
    expect(other.page.locator(".chow button img")).to_have_count(9)
    assert other.page.evaluate("atFirst") == "none"
    other.page.tap("[data-shows-choices]")
    other.page.tap("[value='chow 456m']")
    expect(other.page.locator("#seat-1 .group img").first).to_have_attribute(
        "alt", "Four of Characters"
    )


def test_a_repeated_key_does_not_answer_the_next_prompt(pair):
    host, other = pair("555m369p369s1234z")
    host.discard("5m")
    expect(other.page.locator(f"#moves:not({TAPS_IGNORED}) [value=pung]")).to_be_visible()
    other.page.press("[value=pung]", "Enter")
    expect(other.page.locator("[value='kong 5m']")).to_be_visible()
    other.page.keyboard.press("Enter")
    other.discard("1z")
    expect(discards(other, seat=1)).to_have_count(1)
    expect(other.page.locator("#seat-1 .group:not(.flowers) img")).to_have_count(3)


def test_continue_takes_no_tap_before_it_is_seen_nor_a_second_one(pair):
    host, other = pair(WINS_ON_5M)
    host.page.evaluate(
        """() => document.addEventListener("htmx:wsAfterMessage", () => {
        for (const button of document.querySelectorAll("#continue, #deal-now")) {
          (window.atFirst ??= {})[button.id] ??= getComputedStyle(button).pointerEvents; } })"""
    )
    host.discard("5m")
    other.page.tap("[value=win]")
    host.page.click("#continue")
    expect(host.page.locator("#deal-now")).to_be_visible()
    assert host.page.evaluate("atFirst") == {"continue": "none", "deal-now": "none"}


def test_passing_a_win_is_confirmed(pair):
    host, other = pair(WINS_ON_5M)
    host.discard("5m")
    other.page.tap("#pass")
    expect(other.page.get_by_text("You can win!")).to_be_visible()
    other.page.tap("#pass")
    expect(other.page.locator("#discard")).to_be_visible()


@pytest.mark.parametrize(
    ("preference", "hand", "then"),
    [("skip-chows", CHOWS_5M, "#discard"), ("auto-win", WINS_ON_5M, "#continue")],
)
def test_a_preference_answers_a_claim(pair, preference, hand, then):
    host, other = pair(hand)
    enable_preference(other, preference)
    host.discard("5m")
    expect(other.page.locator(then)).to_be_visible()


def test_raising_a_tile_shows_the_waits_that_it_would_leave(person):
    host = person().quick_play("Host", stacked({0: "45m456p123789s99m7z"}))
    expect(host.page.locator("#preview")).to_have_text("Ready, 8 unseen:")
    host.tile("9m").click()
    expect(host.page.locator("#preview")).to_be_hidden()


def test_the_keyboard_plays(pair):
    host, _ = pair(CHOWS_5M)
    host.tile("1s").focus()
    for key in ("Shift+ArrowRight", "ArrowLeft", "Space"):
        host.page.keyboard.press(key)
    assert (host.hand()[:2], host.selected()) == (["4s", "1s"], ["4s"])
    host.page.keyboard.press("Enter")
    expect(discards(host)).to_have_attribute("alt", "Four of Bamboo")
    expect(host.page.locator("#hand :focus")).to_have_count(1)
