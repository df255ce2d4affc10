"""Puzzles, mistakes, replays and challenges, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from games.core.themes import Theme
from games.puzzles import library
from games.registry import GAMES
from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import layout_faults
from tests.browser.people import PORTRAIT
from tests.support.hongkong_deals import WINS_ON_5M, stacked

pytestmark = pytest.mark.journey

WITH_BOTS = [game.id for game in GAMES.values() if game.traits.levels]
COSTLY_5M = stacked({0: "1112345678999m9p", 1: WINS_ON_5M})


def first_of(game_id, themes):
    keys = (key for key, entry in library.entries(game_id).items() if entry.theme in themes)
    return library.load(game_id, next(keys))


def open_puzzle(me, puzzle):
    me.page.goto(f"{me.hall.url}/practice/{puzzle.game_id}/{puzzle.key}/")


def pick(me, action):
    for face in action.partition(" as ")[0].split()[1:]:
        if face not in me.selected() or me.selected().count(face) < action.split().count(face):
            me.page.locator(f"#hand [data-face='{face}'][aria-pressed=false]").first.click()


def lost_hand(person, locale="en-GB"):
    me = person(PORTRAIT, locale).quick_play("Lan", COSTLY_5M)
    me.discard("5m")
    replay = me.page.locator(".result-links a").first.get_attribute("href")
    return me, me.hall.url + replay


def test_a_first_puzzle_is_two_taps_from_the_home_page(person):
    me = person(PORTRAIT)
    me.page.goto(me.hall.url)
    me.page.click("#puzzle-tile")
    assert layout_faults(me) == {}
    assert_accessible(me, [PORTRAIT])
    me.page.click("#daily-guandan")
    expect(me.page.locator("#hand [data-face]").first).to_be_visible()


@pytest.mark.parametrize("game_id", WITH_BOTS)
def test_a_puzzle_is_answered_on_the_table(person, game_id):
    me, puzzle = person(PORTRAIT, "zh-CN"), first_of(game_id, {Theme.DISCARD, Theme.LEAD})
    open_puzzle(me, puzzle)
    assert sorted(me.hand()) == sorted(puzzle.view.hand)
    assert layout_faults(me) == {}
    assert_accessible(me, [PORTRAIT])

    pick(me, puzzle.best)
    me.page.click("#prompt [data-plays]")

    expect(me.page.locator("#solution[open] .answers .chosen.right")).to_be_visible()
    assert layout_faults(me, "#solution") == {}
    assert_accessible(me, [PORTRAIT])
    me.page.click("#next-puzzle")
    expect(me.page.locator("#prompt button").first).to_be_attached()


def test_a_claim_is_answered_by_its_button_and_a_burial_by_a_letter(person):
    me, claim = person(PORTRAIT), first_of("hongkong", {Theme.CLAIM})
    open_puzzle(me, claim)
    me.page.click("#pass")
    is_right = "true" if claim.is_right("pass") else "false"
    expect(me.page.locator("#solution")).to_have_attribute("data-right", is_right)

    open_puzzle(me, first_of("tractor", {Theme.BURY}))
    me.page.get_by_role("button", name="B", exact=True).click()
    assert len(me.selected()) == 8
    me.page.click("#play")
    expect(me.page.locator("#solution .chosen")).to_be_visible()


def test_a_mistake_comes_back_and_is_put_right(person):
    me, _ = lost_hand(person)
    me.page.goto(me.hall.url + "/practice/mistakes/")
    me.page.click("#first-mistake")
    me.discard("9p")
    expect(me.page.locator("#solution[data-right=true] #schedule")).to_contain_text("comes back")
    me.page.get_by_role("button", name="Drop it").click()
    expect(me.page.locator("#mistakes")).to_contain_text("Nothing to try again")


def test_a_replay_plays_by_itself_from_any_seat_and_keeps_its_place(person):
    me, replay = lost_hand(person)
    page = me.page
    page.goto(replay)
    assert len(me.hand()) == 14 and layout_faults(me) == {}
    assert_accessible(me)

    page.click("#next-seat")
    expect(page.locator("#seat-1")).to_have_attribute("data-side", "near")
    page.click("#open-hands")
    expect(page.locator(".face-up .tile")).to_have_count(53)
    page.click("#auto-play")
    expect(page.locator("#show-ending")).to_be_visible()
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile(r"\?step=1&seat=1&open$"))

    page.reload()
    expect(page.locator(".face-up .tile")).to_have_count(52)
    page.locator("#scrubber").fill("0")
    expect(page.locator(".face-up .tile")).to_have_count(53)


def test_a_challenge_is_sent_played_and_compared(person):
    me, replay = lost_hand(person)
    me.page.goto(replay)
    me.page.click("#menu-button")
    me.page.click("#play-deal")
    me.page.get_by_role("button", name="Send as a challenge").click()
    link = me.page.locator(".link input").input_value()

    friend = person(PORTRAIT).enter(link, "Mei", "#take")
    friend.discard("5m")
    friend.page.click("#to-challenge")

    expect(friend.page.locator("#outcomes tbody tr")).to_have_text(
        [re.compile("Mei.*−", re.S), re.compile("Lan.*−", re.S)]
    )
    assert layout_faults(friend) == {}
    assert_accessible(friend, [PORTRAIT])


def test_one_tap_on_a_result_makes_the_next_hand_rated(person):
    me, _ = lost_hand(person)
    expect(me.page.locator("#rated")).to_have_attribute("aria-label", "This hand is not rated.")
    me.page.click("#rate-next")
    expect(me.page.locator(".next-rated")).to_be_visible()
    me.page.click("#continue")
    expect(me.page.locator("#rated")).to_have_attribute("aria-label", "This hand is rated.")
