"""The fullest moments of each game fit every screen, in every language and in large type."""

import pytest
from playwright.sync_api import expect

from tests.browser import card_scenes, friends_scenes
from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import (
    LONG_NAME,
    faults_in_each_language,
    in_each_language,
    layout_faults,
    use_large_type,
)
from tests.browser.people import SHORT_PORTRAIT
from tests.support.late_hands import worst_hand

pytestmark = pytest.mark.journey

CARD_SCENES = {
    "guandan full hand": card_scenes.guandan_full_hand,
    "guandan bombs": card_scenes.guandan_late_hand,
    "guandan tribute": card_scenes.guandan_return,
    "tractor burial": card_scenes.tractor_burial,
    "tractor long trick": card_scenes.tractor_long_trick,
    "tractor last trick": lambda: card_scenes.tractor_long_trick(is_late=True),
}


def assert_fits(someone):
    expect(someone.page.locator("#status[data-asked]")).to_be_attached()
    assert faults_in_each_language(someone) == {}
    assert_accessible(someone)


@pytest.mark.parametrize("has_own_melds", [False, True])
@pytest.mark.parametrize("game_id", ["hongkong", "taojiang"])
def test_full_rivers_and_melds_with_a_claim_open(person, game_id, has_own_melds):
    me = person(SHORT_PORTRAIT).sit_down(LONG_NAME, game_id, *worst_hand(game_id, has_own_melds))
    assert me.page.locator(".river .tile").first.bounding_box()["height"] >= 24
    assert me.page.locator("#hand [data-face]").first.bounding_box()["width"] >= 48
    assert_fits(me)


@pytest.mark.parametrize("has_own_melds", [False, True])
@pytest.mark.parametrize("game_id", ["hongkong", "taojiang"])
def test_a_short_screen_shows_the_coach_on_request(person, game_id, has_own_melds):
    me = person(SHORT_PORTRAIT).sit_down(LONG_NAME, game_id, *worst_hand(game_id, has_own_melds))
    for _ in in_each_language(me):
        expect(me.page.locator("#coach")).to_be_hidden()
        me.page.click("#coach-button")
        expect(me.page.locator("#coach .options")).to_be_visible()
        assert layout_faults(me, sizes=[SHORT_PORTRAIT]) == {}
        assert me.page.locator(".river .tile").first.bounding_box()["height"] >= 21
        use_large_type(me)
        assert layout_faults(me, sizes=[SHORT_PORTRAIT]) == {}
    assert_accessible(me)


@pytest.mark.parametrize("scene", CARD_SCENES)
def test_a_card_table(person, scene):
    assert_fits(CARD_SCENES[scene]().seat(person()))


@pytest.mark.parametrize("scene", [friends_scenes.calling, friends_scenes.first_trick])
def test_eight_seats_of_finding_friends(person, scene):
    assert_fits(friends_scenes.open_table(person(), scene(players=8)))


@pytest.mark.parametrize(
    ("scene", "players"), [(card_scenes.free_late_hand, 4), (card_scenes.free_burial, 2)]
)
def test_the_free_table(person, scene, players):
    host = card_scenes.open_free_table(*(person() for _ in range(players)))
    assert_fits(scene(players).seat(host))
