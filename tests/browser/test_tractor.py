"""Whole hands at both Tractor tables, and a hand that is still being dealt."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.cards import FIND_COVERED_CARDS, SELECT_CARDS, card_corner, tap
from tests.browser.layout_checks import LONG_NAME, assert_unobstructed
from tests.browser.people import LANDSCAPE, PORTRAIT, SIZES, SMALLEST_SIZES
from tests.support import tractor_deals

pytestmark = pytest.mark.journey

HANDS = {0: "2H 2H 9S 9S AS KS 4D 4D 6C", 1: "AS QS QS AD AD", 3: "LJ BJ 2S 2C 2D"}
KITTY = "5C 10C KD 3C 4C 7C 7D 8D"
SELECT_FIRST_CARDS = """(count) => [...document.querySelectorAll("#hand [aria-pressed=false]")]
  .slice(0, count).forEach((card) => card.click())"""
CLICK_PLAY = """async () => {
  const play = document.getElementById("play");
  while (play.disabled && play.isConnected) await new Promise(requestAnimationFrame);
  play.click();
}"""


def play_first_cards(someone, count):
    expect(someone.page.locator("#play")).to_be_visible()
    someone.page.evaluate(SELECT_FIRST_CARDS, count)
    someone.page.click("#play")


def test_three_people_play_a_free_hand_through_all_six_phases(person, hall):
    host = person().enter(hall.url, "Ann", "[name=game][value=tractor_free]")
    bo = person(PORTRAIT, "zh-CN").join(host.page.url, LONG_NAME)
    cy = person(LANDSCAPE).join(host.page.url, "Cy")
    expect(host.page.locator("#news")).to_contain_text("Cy sat down")
    host.page.click("#open-setup")
    host.page.fill("[name=kitty]", "21")
    host.page.click("#setup .primary")
    expect(host.page.locator("#setup .error")).to_contain_text("from 1 to 20")
    host.page.fill("[name=kitty]", "５")
    # The deal is slow, so that three busy pages keep up and Bo can show cards before it ends.
    host.page.fill("[name=deal_ms]", "2000")
    cy.page.click("#ready")
    expect(host.page.locator("#gather .is-ready")).to_have_count(1)
    host.page.click("#setup .primary")
    expect(cy.page.locator("#gather")).to_contain_text(re.compile(r"Cards in the kitty\s*5"))
    host.page.click("#deal-now")

    expect(bo.page.locator("#hand button").nth(1)).to_be_visible()
    bo.page.evaluate(SELECT_FIRST_CARDS, 2)
    bo.page.evaluate(CLICK_PLAY)
    expect(cy.page.locator("#laid-1 .face")).to_have_count(2)
    host.page.locator(".nominee").nth(1).click(timeout=90_000)
    expect(bo.page.locator("#banner .face")).to_have_count(5)
    assert [len(someone.hand()) for someone in (host, bo, cy)] == [35, 39, 34]
    assert_unobstructed(
        bo, ("#prompt button, .sorting button", 44), ("#banner .face b", 5), sizes=SMALLEST_SIZES
    )
    bo.resize(PORTRAIT)
    bo.page.evaluate(SELECT_FIRST_CARDS, 2)
    expect(bo.page.locator("#preview")).to_have_text("已选 2 张，还差 3 张")
    play_first_cards(bo, 3)

    expect(bo.page.locator("#pass")).to_be_visible()
    play_first_cards(bo, 3)
    bo.page.click("#take-back")
    expect(host.page.locator("#log li").first).to_contain_text("takes back")
    play_first_cards(bo, 99)
    cy.page.click("#pass")
    play_first_cards(host, 99)
    expect(cy.page.locator("#phase")).to_have_text("Playing, round 2")
    play_first_cards(cy, 99)
    for someone in (host, bo, cy):
        expect(someone.page.locator("#reveal .face")).to_have_count(5)
        someone.page.click("#confirm")

    cy.page.click("#edit-tally")
    cy.page.fill("[name=score]", "80")
    cy.page.locator("#tally [data-adds='1']").click()
    cy.page.click("#tally .primary")
    expect(host.page.locator("#settlement")).to_contain_text("Score 80 · Level 2")
    expect(host.page.locator("#duration")).to_contain_text(":")
    host.page.click("#deal-now")
    expect(cy.page.locator("#phase")).to_have_text("Drawing")
    expect(cy.page.locator("#seat-2 .balance")).to_have_text("80")


def test_one_person_and_three_bots_finish_a_hand_on_a_phone(person, hall):
    me, opening = person(PORTRAIT, has_touch=True), [*tractor_deals.dealing(50), (0, "declare 2H")]
    page = me.sit_down(LONG_NAME, "tractor", tractor_deals.deal(HANDS, KITTY), opening).page
    page.tap("#declare-H")
    expect(page.locator("#trump")).to_have_attribute("aria-label", "Trump: hearts")
    page.tap("#pass")
    expect(page.locator("#hand button")).to_have_count(33)
    assert sorted(me.faces("#hand [data-arrived]")) == sorted(KITTY.split())
    tap(me, *KITTY.split())
    expect(page.locator("#preview")).to_contain_text("All 8 chosen, with 25 points")
    for size in SIZES:
        me.resize(size)
        card_corner(me, "2H")
        assert page.evaluate(FIND_COVERED_CARDS) == [], size
    me.resize(PORTRAIT)
    page.tap("#play")

    expect(page.locator("#prompt")).to_contain_text("Your lead")
    tap(me, "AS", "KS")
    page.tap("#play")
    expect(page.locator("#log")).to_contain_text("must lead")
    assert "AS" in me.hand()
    assert "AS" not in me.selected()

    while held := len(me.hand()):
        expect(page.locator("#play")).to_be_visible()
        cards = hall.view(me.code, 0).prompt.default.split()[1:]
        if page.get_attribute("#play", "data-forced"):
            page.evaluate("() => document.querySelector('#hand [aria-pressed=true]').click()")
            assert sorted(me.selected()) == sorted(cards)
        else:
            page.evaluate(SELECT_CARDS, cards)
        page.evaluate(CLICK_PLAY)
        expect(page.locator("#hand button")).to_have_count(held - len(cards))
    expect(page.locator(".result-kitty .face")).to_have_count(8)
    expect(page.locator("#next-dealer")).to_contain_text("deals next")
    assert_unobstructed(
        me, (".result-kitty .face", 24), ("#settlement button", 44), sizes=SMALLEST_SIZES
    )


def test_cards_that_arrive_disturb_no_selection_or_drag_and_a_follow_is_explained(person):
    me, deal = person(LANDSCAPE), tractor_deals.deal(HANDS, KITTY, dealer=0)
    opening = [*tractor_deals.dealing(32), (0, "declare 2H 2H")]
    page = me.sit_down("Lan", "tractor", deal, opening, deal_ms=2000).page
    page.mouse.move(*card_corner(me, "2H"))
    page.mouse.down()
    page.wait_for_selector("#hand [data-lifted]")
    held, count = me.hand(), page.locator("#seat-0 .held")
    expect(count).not_to_have_text(str(len(held)))
    assert me.hand() == held
    page.mouse.up()
    expect(page.locator("#hand button").nth(len(held) + 1)).to_be_attached()
    assert me.selected() == ["2H"]

    opening = [*tractor_deals.declared(0, "2H"), (3, f"bury {KITTY}"), (3, "play AS AS")]
    deal = tractor_deals.deal({1: "2H 9S 9S 4S 6C", 0: "AS AS"}, KITTY, dealer=3)
    me.restack(deal, opening)
    expect(page.locator("#prompt")).to_contain_text("spades ×2")
    page.click("#last-trick")
    expect(page.locator("#trick")).to_be_visible()
    page.keyboard.press("Escape")
    tap(me, "4S", "9S")
    expect(page.locator("#preview")).to_contain_text(
        re.compile("You hold (a pair|pairs) of spades")
    )
    expect(page.locator("#play")).to_be_disabled()


def test_a_kill_in_mid_deal_resumes_at_the_next_card(person, own_hall):
    # The deal is slow until the kill, so that it cannot end first on a busy machine.
    with own_hall(CARDHALL_PACE="2") as hall:
        me = person(PORTRAIT, at=hall)
        me.sit_down(
            "Lan", "tractor", tractor_deals.deal(HANDS), tractor_deals.dealing(64), deal_ms=500
        )
        expect(me.page.locator("#hand button").nth(16)).to_be_attached()
        hall.kill()
        dealt = "select action from lobby_move where action like 'deal %' order by number"
        before = Counter(me.hand())
        assert len(hall.sql(dealt)) < 100
        hall.env["CARDHALL_PACE"] = "0.1"
        hall.start()
        expect(me.page.locator("#pass")).to_be_enabled(timeout=40_000)
        assert hall.sql(dealt) == [(action,) for _, action in tractor_deals.dealing()]
        assert (len(me.hand()), before - Counter(me.hand())) == (25, Counter())
