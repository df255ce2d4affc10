"""Moments: what moves, that it moves only by transform and opacity, and that it can be off."""

import pytest
from playwright.sync_api import expect

from tests.browser.cards import tap
from tests.browser.people import PORTRAIT
from tests.support import guandan_deals
from tests.support.hongkong_deals import PUNGS_5M, discarding_5m

pytestmark = pytest.mark.journey

RECORD_MOTION = """
  window.moved = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    moved.push(this.closest(".river") ? "discard" : this.closest(".melds") ? "meld" : "other");
    return animate.apply(this, given);
  };
  document.addEventListener("animationstart", ({ animationName }) => moved.push(animationName));
"""
ANIMATED_PROPERTIES = """() => [...new Set([...document.styleSheets]
  .flatMap(({ cssRules }) => [...cssRules])
  .filter((rule) => rule instanceof CSSKeyframesRule && rule.name !== "take-no-room")
  .flatMap(({ cssRules }) => [...cssRules].flatMap(({ style }) => [...style])))].sort()"""
CHEAP_PROPERTIES = {"animation-timing-function", "opacity", "transform", "visibility"}
WITH_AND_WITHOUT = [("no-preference", True), ("reduce", False)]


def watcher_of_motion(person, preference):
    someone = person(PORTRAIT, reduced_motion=preference)
    someone.add_init_script(RECORD_MOTION)
    return someone


@pytest.mark.parametrize(("preference", "moves"), WITH_AND_WITHOUT)
def test_a_discard_flies_and_a_claim_is_stamped(person, preference, moves):
    host = person().quick_play("Lan", discarding_5m(seat2=PUNGS_5M))
    page = watcher_of_motion(person, preference).join(host.page.url, "Mei", seat=2).page
    host.discard("5m")
    page.click("[value=pung]")
    expect(page.locator("#melds-2 .tile")).to_have_count(3)
    page.wait_for_function("() => moved.includes('call') || moved.includes('said')")
    page.evaluate("() => new Promise(requestAnimationFrame)")
    motions = {"discard", "meld", "call"}
    assert motions & set(page.evaluate("moved")) == (motions if moves else set())
    assert set(page.evaluate(ANIMATED_PROPERTIES)) <= CHEAP_PROPERTIES


@pytest.mark.parametrize(("preference", "moves"), WITH_AND_WITHOUT)
def test_a_bomb_shakes_the_felt(person, preference, moves):
    me = watcher_of_motion(person, preference)
    page = me.sit_down("Lan", "guandan", guandan_deals.deal({0: "9S 9D 9C 9H"})).page
    expect(page.locator("#play")).to_be_visible()
    tap(me, "9S", "9D", "9C", "9H")
    page.click("#play")
    expect(page.locator("#log li", has_text="Lan")).not_to_have_count(0)
    if moves:
        page.wait_for_function("() => moved.includes('shake') && moved.includes('blast')")
    else:
        expect(page.locator("#status[data-asked]")).to_be_attached()
        assert not {"shake", "blast"} & set(page.evaluate("moved"))
    assert set(page.evaluate(ANIMATED_PROPERTIES)) <= CHEAP_PROPERTIES
