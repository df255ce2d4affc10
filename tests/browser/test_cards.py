"""Layout and gestures of a hand of cards, at every screen size."""

import pytest
from playwright.sync_api import expect

from tests.browser.cards import FIND_COVERED_CARDS, card_corner, tap
from tests.browser.layout_checks import LONG_NAME, assert_unobstructed
from tests.browser.people import LANDSCAPE, PORTRAIT, SIZES, SMALLEST_SIZES
from tests.support import guandan_deals

pytestmark = pytest.mark.journey

EVERY_RANK = "BJ LJ 2H 2S AS KS QS JS 10S 10D 9C 8D 8S 7S 7D 7C 7H 7H 7S 6D 5C 5S 4D 4H 3S 3C 3D"


def sit_at_guandan(person, size=PORTRAIT, hand=EVERY_RANK, **options):
    return person(size, **options).sit_down(LONG_NAME, "guandan", guandan_deals.deal({0: hand}))


def test_27_cards_are_readable_in_each_arrangement_and_a_raised_one_hides_no_neighbour(person):
    me = sit_at_guandan(person)
    for arrangement in ("rank", "plays", "bombs"):
        me.page.evaluate(f"document.querySelector(\"[value='arrange {arrangement}']\").click()")
        expect(me.page.locator(f".one-of[value='arrange {arrangement}']")).to_have_attribute(
            "aria-pressed", "true"
        )
        for size in SIZES if arrangement == "rank" else SIZES[:3]:
            me.resize(size)
            # The cards are checked with none selected, with the odd ones, and then with the even
            # ones.
            for cards in (":not(*)", ":nth-child(odd)", "*"):
                me.page.eval_on_selector_all(f"#hand > {cards}", "all => all.map((c) => c.click())")
                me.page.evaluate("() => new Promise(requestAnimationFrame)")
                me.page.evaluate("() => document.getAnimations().forEach((a) => a.finish())")
                assert me.page.evaluate(FIND_COVERED_CARDS) == [], (arrangement, size, cards)
            me.page.eval_on_selector_all(
                "#hand > :nth-child(even)", "all => all.map((c) => c.click())"
            )
            is_upright = size[0] < size[1]
            assert me.page.get_attribute("#table", "data-spread") == (
                "rows" if is_upright else "stacks"
            )


def test_a_slide_selects_a_run_which_is_named_and_a_wilds_reading_is_chosen(person):
    me = sit_at_guandan(
        person, LANDSCAPE, "2H BJ AS KD QC JS " + "3S 3H 3C 3D 4S 4H 4C 4D " * 2 + "5S 5H 5C 5D 6S"
    )
    mouse, named = me.page.mouse, me.page.locator(".named")
    mouse.move(*card_corner(me, "AS"))
    mouse.down()
    mouse.move(*card_corner(me, "JS"), steps=2)
    mouse.up()
    assert me.selected() == ["AS", "KD", "QC", "JS"]
    expect(named).to_have_text("A straight is exactly five cards.")
    expect(me.page.locator("#play")).to_be_disabled()

    tap(me, "AS", "2H")
    expect(named).to_have_text("A straight is exactly five cards.")
    tap(me, "AS")
    expect(named).to_have_text("Straight 10–A")
    tap(me, "AS", "KD", "QC", "JS", "5S", "5H", "4S", "4H")
    expect(me.page.locator("[data-reading]")).to_have_text(["Full house of 5s", "Full house of 4s"])
    me.page.get_by_role("button", name="Full house of 4s").last.click()
    me.page.click("#play")
    expect(me.page.locator("#hand button")).to_have_count(22)
    [(action,)] = me.hall.sql(
        "select action from lobby_move where by = 'person' order by id desc limit 1"
    )
    assert action.endswith("as full_house:5:4")


def test_a_held_card_is_dragged_onto_a_stack_or_apart_and_stays_there(person):
    me = sit_at_guandan(person, LANDSCAPE)
    mouse = me.page.mouse
    for face, target, rise in [("BJ", "9C", 0), ("3S", "LJ", 40)]:
        x, y = card_corner(me, target)
        mouse.move(*card_corner(me, face))
        mouse.down()
        expect(me.page.locator("[data-lifted]")).to_have_count(1)
        mouse.move(x, y - rise, steps=3)
        mouse.up()
        expect(me.page.locator("#next-arrangement")).to_have_text("Sort")
    assert me.selected() == []
    me.reload()
    hand, tops = me.hand(), me.faces("#hand [data-stack]")
    assert hand[hand.index("9C") + 1] == "BJ"
    assert (tops[:2], "BJ" in tops) == (["3S", "LJ"], False)


def test_a_selection_made_out_of_turn_survives_my_turn_arriving(person):
    host = sit_at_guandan(person, hand="3S 3D")
    other = person().join(host.page.url, "Mei", seat=1)
    highest = other.hand()[0]
    tap(other, highest)
    expect(other.page.locator(".named")).to_be_visible()
    tap(host, "3S")
    host.page.click("#play")
    expect(other.page.locator(".named")).to_contain_text("beats the single 3")
    expect(other.page.locator("#play")).to_be_enabled()
    assert other.selected() == [highest]


def test_on_a_phone_the_coach_closes_after_my_play_and_a_url_switch_opens_it(person):
    me = sit_at_guandan(person)
    other = person().join(me.page.url, "Mei", seat=1)
    expect(me.page.locator(".coaching")).to_be_hidden()
    me.page.goto(f"{me.page.url}?coach=1")
    me.wait_until_live()
    me.page.get_by_text("Turn the coach on").click()
    expect(me.page.locator(".plan")).to_be_visible()
    me.page.locator("#coach [data-picks]").first.click()
    me.page.click("#play")
    expect(me.page.locator(".comparison")).to_be_visible()
    expect(me.page.locator(".overview")).to_be_hidden()
    expect(other.page.locator("#coach [data-picks]").first).to_be_visible()


@pytest.mark.parametrize(("locale", "sizes"), [("en-GB", SIZES), ("zh-CN", SMALLEST_SIZES)])
def test_nothing_is_cut_off_on_my_turn_or_when_the_match_is_won(person, locale, sizes):
    changes, moves = guandan_deals.one_play_from_a_double(level0="A", owner=0, order=[2, 0])
    me = person(PORTRAIT, locale).sit_down(LONG_NAME, "guandan", changes, moves[:3])
    expect(me.page.locator("#coach [data-picks]").first).to_be_visible()
    buttons = "#prompt button, .options li:first-child button"
    assert_unobstructed(
        me, (buttons, 44), ("#partner .face", 16), (".laid.top .fan, .greet", 34), sizes=sizes
    )
    me.restack(changes, moves).page.locator("#coach [data-picks]").first.click()
    me.page.emulate_media(reduced_motion="no-preference")
    me.page.click("#play")
    expect(me.page.locator(".confetti")).to_be_visible()
    me.page.emulate_media(reduced_motion="reduce")
    assert_unobstructed(me, ("#settlement button", 44), (".result-hero", 24), sizes=sizes)
