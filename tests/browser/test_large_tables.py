"""Eight seats on one felt, and the hand of sixty cards that four decks give a dealer."""

import pytest
from playwright.sync_api import expect

from tests.browser import friends_scenes
from tests.browser.cards import FIND_COVERED_CARDS, card_corner
from tests.browser.layout_checks import layout_faults
from tests.browser.people import LANDSCAPE, PORTRAIT, SHORT_PORTRAIT

pytestmark = pytest.mark.journey

THROW = "AS AS KS KS QS QS JS JS 9S 9S 8S 8S"
SMALLEST_RANK = """() => Math.min(...[...document.querySelectorAll(".laid .face")]
  .map((card) => parseFloat(getComputedStyle(card).fontSize)))"""


def long_trick(**switches):
    """Seat 1 leads twelve cards, and everyone but seat 0 has followed."""
    script = friends_scenes.called(friends_scenes.dealt({1: THROW}, 1, **switches))
    return script.play((1, f"play {THROW}")).follow(*range(2, script.state.rules.players))


def sides(someone):
    seats = someone.page.locator("#seats .seat").all()
    return " ".join(seat.get_attribute("data-side") for seat in seats)


def test_eight_seats_show_twelve_cards_each_and_move_when_the_phone_turns(person):
    me = friends_scenes.open_table(person(PORTRAIT), long_trick(players=8))
    expect(me.page.locator(".laid .face")).to_have_count(7 * 12)
    for size, expected in [
        (LANDSCAPE, "near right right across across across left left"),
        (SHORT_PORTRAIT, "near right right right across left left left"),
    ]:
        assert layout_faults(me, sizes=[size]) == {}
        assert sides(me) == expected
        assert me.page.evaluate(SMALLEST_RANK) >= 12


def test_a_hand_of_sixty_cards_can_be_read_tapped_swiped_dragged_and_buried(person, hall):
    script = friends_scenes.dealt({0: "9S 9S 9S 9S"}, 0, players=4, decks=4)
    me = friends_scenes.open_table(person(PORTRAIT), script)
    page, pressed = me.page, me.page.locator("#hand [aria-pressed=true]")
    expect(page.locator("#hand [data-face]")).to_have_count(60)
    for size in (LANDSCAPE, SHORT_PORTRAIT, PORTRAIT):
        assert layout_faults(me, sizes=[size]) == {}
        assert page.evaluate(FIND_COVERED_CARDS) == []

    for copy in (4, 3):
        page.click(f"#held-9S-{copy}")
    assert [card.get_attribute("id") for card in pressed.all()] == ["held-9S-3", "held-9S-4"]

    hand = me.hand()
    page.mouse.move(*card_corner(me, hand[0]))
    page.mouse.down()
    page.locator("#hand [data-face]").nth(5).hover()
    page.mouse.up()
    assert me.selected() == [*hand[:6], "9S", "9S"]

    page.locator("#hand [data-face]").last.hover()
    page.mouse.down()
    expect(page.locator("#hand [data-lifted]")).to_be_attached()
    page.mouse.move(*card_corner(me, hand[0]))
    page.mouse.up()
    expect(page.locator("#hand[data-arranged]")).to_be_attached()
    me.reload()
    assert me.hand() == [hand[-1], *hand[:-1]]

    page.click("[data-hint]")
    expect(pressed).to_have_count(8)
    buried = me.selected()
    page.click("#play")
    expect(page.locator("#hand [data-face]")).to_have_count(52)
    assert sorted(hall.view(me.code, 0).kitty) == sorted(buried)
    assert page.evaluate(FIND_COVERED_CARDS) == []
