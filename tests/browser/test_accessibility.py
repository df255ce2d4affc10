"""Accessibility: a hand of each game by keyboard alone, with axe-core audits along the way."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser import friends_scenes
from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import assert_unobstructed
from tests.browser.people import PORTRAIT, SMALLEST_SIZES, TAPS_IGNORED
from tests.support import tractor_deals
from tests.support.hongkong_deals import CLAIMS_5M_EVERY_WAY, discarding_5m
from tests.support.servers import wait_until

pytestmark = pytest.mark.journey

FOCUS_IS = "(selector) => document.activeElement.matches(selector)"
ARROW_PRESSES_TO = """(face) => {
  const hand = [...document.querySelectorAll("#hand [data-face]")];
  const lowered = `[data-face="${face}"][aria-pressed=false]`;
  const wanted = hand.findIndex((piece) => piece.matches(lowered));
  return wanted - hand.indexOf(document.activeElement);
}"""


def move_focus_to(page, selector, key="Tab"):
    for _ in range(60):
        if page.evaluate(FOCUS_IS, selector):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {selector}")


def activate(page, selector, key="Tab"):
    expect(page.locator(selector).first).to_be_enabled()
    move_focus_to(page, selector, key)
    expect(page.locator(TAPS_IGNORED)).to_have_count(0)
    page.keyboard.press("Enter")


def play_by_keyboard(someone, action):
    page, (verb, *faces) = someone.page, action.partition(" as ")[0].split()
    if not page.evaluate(FOCUS_IS, "#hand [data-face]"):
        page.keyboard.press("ArrowDown")
    if page.locator(f"#prompt [type=radio][value='{action}']").count():
        move_focus_to(page, "#prompt [type=radio]", "Shift+Tab")
        page.keyboard.press("Space")
        return activate(page, f"#prompt [value='{action}']", "ArrowDown")
    if not page.locator(f"#prompt [data-plays={verb}]").count():
        page.keyboard.press("ArrowUp")
        return activate(page, f"#prompt [value='{action}']", "ArrowRight")
    if sorted(someone.selected()) != sorted(faces):
        for face in faces:
            steps = page.evaluate(ARROW_PRESSES_TO, face)
            for _ in range(abs(steps)):
                page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
            page.keyboard.press("Space")
    expect(page.locator("#prompt [data-plays]")).to_be_enabled()
    expect(page.locator(TAPS_IGNORED)).to_have_count(0)
    return page.keyboard.press("Enter")


def play_until_settled(someone, game):
    """Play seat 0 to the end of the hand, with the baseline bot's moves."""
    page, status = someone.page, someone.page.locator("#status")
    while True:
        expect(page.locator("[data-asked], #status[data-phase=settle]")).to_be_attached()
        if status.get_attribute("data-phase") == "settle":
            return
        asked = page.locator(f"[data-asked][data-step='{status.get_attribute('data-step')}']")
        expect(page.locator(TAPS_IGNORED)).to_have_count(0)
        view = someone.hall.view(someone.code, 0)
        try:
            if view.prompt and asked.count():
                play_by_keyboard(someone, game.baseline(view) or view.prompt.default)
        except (AssertionError, pytest.fail.Exception):
            # Another seat's higher claim can remove this seat's buttons in the middle of a move.
            if asked.count() or not view.claiming:
                raise
        expect(asked).to_have_count(0)


@pytest.mark.parametrize("game_id", [id for id, game in GAMES.items() if game.traits.levels])
def test_a_hand_among_bots(person, hall, game_id):
    me, game = person(), GAMES[game_id]
    page = me.page
    page.goto(hall.url)
    move_focus_to(page, "[name=nickname]")
    page.keyboard.type("Lan")
    activate(page, f"[name=game][value={game_id}]")
    me.wait_until_live()
    # The test skips the declaring, whose timer would not wait for an audit.
    if game_id == "tractor":
        me.restack(tractor_deals.deal({0: "2H"}, dealer=0), tractor_deals.declared(0, "2H"))
    elif game_id == "friends":
        friends_scenes.dealt({}, dealer=0).seat(me)
    else:
        me.restack(game.deal(game.rules(), game.traits.seats, None, Random(1)))
    expect(page.locator("[data-asked]")).to_be_attached()
    assert_accessible(me)
    play_until_settled(me, game)
    [(hand,)] = hall.sql("select hand_id from lobby_room where code = ?", me.code)
    mine = "select by from lobby_move where hand_id = ? and actor = 0 and action not like 'decl%'"
    assert set(hall.sql(mine, hand)) == {("person",)}
    assert_accessible(me)
    assert page.evaluate(FOCUS_IS, "#continue")


def test_a_hand_at_the_free_table(person, hall):
    host = person().sit_down("Lan", "tractor_free")
    other = person().join(host.page.url, "Mei")
    assert_accessible(host)
    activate(host.page, "#deal-now")
    activate(host.page, ".nominee")
    expect(host.page.locator("#play")).to_be_visible()
    assert_accessible(host)
    play_by_keyboard(host, " ".join(["bury", *host.hand()[:8]]))
    for someone in (host, other):
        expect(someone.page.locator("#pass")).to_be_visible()
        play_by_keyboard(someone, " ".join(["play", *someone.hand()]))
    for someone in (host, other):
        activate(someone.page, "#confirm")
    wait_until(host.is_settled, "the settlement")
    assert_accessible(host)


def test_the_pages_around_the_table_and_its_sheets(person, hall):
    host = person().quick_play("Lan", discarding_5m())
    me = person()
    for path in ("", "rules/", "learn/guandan/", "rooms/new/hongkong/", f"t/{host.code}/"):
        me.page.goto(f"{hall.url}/{path}")
        assert_accessible(me, [PORTRAIT])
    page = me.join(host.page.url, "Mei").page
    for opener in ("#talk-button", "#talk [data-pane=people]", "#people .who"):
        page.click(opener)
        assert_accessible(me, [PORTRAIT])
    page.keyboard.press("Escape")
    for opener in ("[data-opens=menu]", "[data-opens=device]"):
        page.click(opener)
        assert_accessible(me, [PORTRAIT])


def test_large_type_and_indices_are_chosen_at_home_and_cut_nothing_off(person, hall):
    host = person().quick_play("Lan", discarding_5m(seat1=CLAIMS_5M_EVERY_WAY))
    me = person(PORTRAIT, "zh-HK")
    page = me.page
    page.goto(hall.url)
    page.click("[data-opens=page-menu]")
    for name in ("large", "indices", "four-colours"):
        page.check(f"#page-menu [data-preference={name}]")
    colours = "all => new Set(all.map((card) => getComputedStyle(card).color)).size"
    page.goto(f"{hall.url}/rules/")
    assert page.eval_on_selector_all(".face:is(.S, .H, .C, .D):not(.wild)", colours) == 4

    me.join(host.page.url, "婆婆", seat=1)
    expect(page.locator("html")).to_have_css("font-size", "20px")
    index = "(tile) => getComputedStyle(tile).content.includes('#index')"
    assert page.locator("#hand img").first.evaluate(index)
    host.discard("5m")
    expect(page.locator("[value=win]")).to_contain_text("糊")
    assert_unobstructed(me, ("#hand button, #prompt .disc, #pass", 44), sizes=SMALLEST_SIZES)
