"""Taps are answered on the page before the server has heard of them."""

import pytest
from playwright.sync_api import expect

from tests.browser.cards import tap
from tests.browser.people import PORTRAIT
from tests.support import guandan_deals
from tests.support.hongkong_deals import discarding_5m

LOW_CARDS = "3S 3D 4C 9S 9D 9C 9H"


class HeldSocket:
    """Holds back what a page sends, as a slow connection would, until `release`."""

    def __init__(self, someone):
        self.held = None
        someone.has_init_script = True
        someone.page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, page):
        self.server = page.connect_to_server()
        page.on_message(lambda m: self.server.send(m) if self.held is None else self.held.append(m))

    def hold(self):
        self.held = []

    def release(self):
        held, self.held = self.held, None
        for message in held:
            self.server.send(message)


@pytest.mark.journey
def test_a_discard_leaves_the_hand_before_the_server_answers(person):
    me = person(PORTRAIT)
    link = HeldSocket(me)
    me.quick_play("Lan", discarding_5m())
    link.hold()
    me.discard("5m")
    expect(me.tile("5m")).to_have_css("opacity", "0")
    assert link.held
    link.release()
    expect(me.page.locator("#log")).to_contain_text("Lan discards")
    expect(me.page.locator("[data-leaving], [data-sent]")).to_have_count(0)


@pytest.mark.journey
def test_refused_cards_come_back_selected_with_the_reason(person):
    me = person(PORTRAIT)
    link = HeldSocket(me)
    me.sit_down("Lan", "guandan", guandan_deals.deal({0: LOW_CARDS}))
    expect(me.page.locator("#play")).to_be_visible()
    link.hold()
    tap(me, "3S", "4C")
    me.page.click("#play")
    expect(me.page.locator("[data-leaving]")).to_have_count(2)
    link.release()
    expect(me.page.locator("#refusal .notice")).to_be_visible()
    expect(me.page.locator("[data-leaving]")).to_have_count(0)
    assert sorted(me.selected()) == ["3S", "4C"]
    expect(me.page.locator("#play")).to_be_disabled()


@pytest.mark.journey
def test_each_tap_on_hint_selects_the_next_play_without_asking_the_server(person):
    me = person(PORTRAIT)
    link = HeldSocket(me)
    triples = "3S 3S 3H 4D 4D 4C 5S 5S 5H 6D 6D 6C 7S 7S 7H"
    hand = " ".join([triples, guandan_deals.ACES, guandan_deals.FOUR_JOKERS])
    me.sit_down("Lan", "guandan", guandan_deals.deal({0: hand}))
    link.hold()
    for rank in "345":
        me.page.click("[data-hint]")
        assert [card[0] for card in me.selected()] == [rank] * 3
    tap(me, "AS")
    me.page.click("[data-hint]")
    assert [card[0] for card in me.selected()] == ["3"] * 3
    me.page.click("#play")
    link.release()
    expect(me.page.locator("#hand [data-face]")).to_have_count(24)
