"""Finding Friends at the table: calling, a friend's unmasking, and eight seats across a kill."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import friends_scenes
from tests.browser.axe import assert_accessible
from tests.browser.people import LANDSCAPE, PORTRAIT, TAPS_IGNORED
from tests.browser.waiting_rooms import open_waiting_room

pytestmark = pytest.mark.journey

# This script declines to declare and plays the hints, until it is called with false.
AUTOPLAY = """(isOn) => {
  const first = (selector) => document.querySelector(selector);
  clearInterval(window.autoplay);
  if (isOn) window.autoplay = setInterval(() => {
    if (!first("body[data-link=live]") || first("#moves [data-sent]")) return;
    if (first("#play") && !first("#hand [aria-pressed=true]")) first("#hint").click();
    (first("#pass") ?? first("#play"))?.click();
  }, 50);
}"""
RECORD_STAMPS = """window.stamps = [];
document.addEventListener("animationstart", ({ animationName, target }) => {
  const name = target.querySelector("bdi")?.textContent;
  const { pointerEvents } = getComputedStyle(target);
  if (animationName === "unmasking") stamps.push([name, pointerEvents]);
});"""


def confirm_call(page, made):
    page.click("#call-friend")
    expect(page.locator("#calls .face")).to_have_count(made)


def play_until(people, awaited):
    for someone in people:
        someone.page.evaluate(AUTOPLAY, True)
    awaited.wait_for(state="attached", timeout=400_000)
    for someone in people:
        someone.page.evaluate(AUTOPLAY, False)


def test_the_dealer_calls_by_touch_by_keyboard_and_by_the_coach(person, hall):
    me = person(PORTRAIT, reduced_motion="no-preference")
    me.add_init_script(RECORD_STAMPS)
    page = friends_scenes.open_table(me, friends_scenes.calling(players=8)).page
    assert_accessible(me)

    page.click("#call-friend")
    page.check("[value='call AS 1']")
    page.check("[value='call AS 2']")
    confirm_call(page, 1)
    expect(page.locator(".call-picker :checked, [value='call AS 2']")).to_have_count(0)

    page.focus("[value='call AS 1']")
    page.keyboard.press("ArrowDown")
    expect(page.locator(TAPS_IGNORED)).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator("#calls .face")).to_have_count(2)

    advice = page.locator(f"#coach[data-advising='{page.input_value('#prompt-id')}'] button").first
    advice.click()
    advised = advice.get_attribute("data-advises")
    confirm_call(page, 3)
    made = [call.action for call in hall.view(me.code, None).calls]
    assert made == ["call AS 2", "call AS 3", advised]

    friends_scenes.called_card_wins(players=8).seat(me)
    me.tile("AS").evaluate("card => card.click()")
    page.click("#play")
    expect(page.locator("#seat-0")).to_have_attribute("data-role", "friend")
    page.wait_for_function("() => stamps.length")
    assert page.evaluate("() => stamps[0]") == [friends_scenes.NAME, "none"]


def test_six_people_and_two_bots_finish_a_hand_across_a_kill(person, own_hall):
    with own_hall(CARDHALL_PACE="0.05") as hall:
        fields = {"players": 8, "decks": 2, "turn_seconds": 0}
        host = open_waiting_room(person(at=hall), "Host", "friends", **fields)
        code, people = host.code, [host]
        for seat, size in zip((1, 2, 4, 5, 7), [PORTRAIT, LANDSCAPE] * 3, strict=False):
            people.append(person(size, "zh-CN", at=hall).join(host.page.url, f"客{seat}", seat))
        # The host deals whatever is declared, so that a person makes the calls.
        standing = json.dumps({"levels": ["2"] * 8, "dealer": 0})
        hall.sql("update lobby_room set version = version + 1, standing = ?", standing)
        host.page.click("#deal-now")

        play_until(people, host.page.locator(".call-picker"))
        expect(people[1].page.locator("#banner")).to_have_text("Host 正在叫朋友")
        for made in (1, 2, 3):
            host.page.locator(".call-row").nth(made - 1).locator("input").first.check()
            confirm_call(host.page, made)

        play_until(people, host.page.locator("#trick ol"))
        hall.kill()
        stored = [hall.view(code, seat) for seat in (0, 1, 2, 4, 5, 7)]
        expect(people[1].page.get_by_text("连接断开")).to_be_visible()
        hall.start()
        for someone, view in zip(people, stored, strict=True):
            someone.wait_until_live()
            expect(someone.page.locator("#hand [data-face]")).to_have_count(len(view.hand))
            assert sorted(someone.hand()) == sorted(view.hand)
            expect(someone.page.locator("#calls .face")).to_have_count(3)

        play_until(people, host.page.locator(".result-summary"))
        roles = list(hall.view(code, None).roles)
        scores = [score for (score,) in hall.sql("select score from lobby_seat order by number")]
        assert (sum(scores), all(scores[1:])) == (0, True)
        for someone in people:
            expect(someone.page.locator("#settlement")).to_be_visible()
            changes = someone.page.locator(".result-change > :first-child").all_text_contents()
            assert [int(change.replace("−", "-")) for change in changes] == scores
            badges = someone.page.locator(".result-player [data-role]").all()
            assert [badge.get_attribute("data-role") for badge in badges] == roles
        assert hall.run("replay", "--all", "--verify").stdout == "1 of 1 hands verified.\n"
        assert "Traceback" not in hall.log.read_text()
