"""A short match and a void, as two people play them."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import faults_in_each_language, in_each_language, layout_faults
from tests.browser.people import PORTRAIT
from tests.browser.scenes import find_moment, my_turn_with
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m

pytestmark = pytest.mark.journey


def set_deadline(someone, seconds):
    someone.hall.sql(
        "update lobby_room set match_deadline = ?, version = version + 1 where code = ?",
        time.time() + seconds,
        someone.code,
    )


def choose(host, *commands):
    host.page.click("[data-opens=menu]")
    host.page.click("#host-settings summary")
    for command in commands:
        host.page.click(f"[value='{command}']")
        expect(host.page.locator(f"[value='{command}']")).to_have_attribute("aria-pressed", "true")
    host.page.keyboard.press("Escape")


def mei_wins(lan, mei):
    lan.restack({"wall": discarding_5m(seat1=WINS_ON_5M), "dealer": 0})
    lan.discard("5m")
    mei.page.click("#prompt [value=win]")
    expect(lan.page.locator("#settlement")).to_be_visible()


def test_a_win_is_voided_across_a_kill_and_the_match_then_ends_on_time(person, own_hall):
    with own_hall(CARDHALL_PACE="0.1") as hall:
        lan = person(PORTRAIT, at=hall).quick_play("Lan", discarding_5m(seat1=WINS_ON_5M))
        mei = person(at=hall).join(lan.page.url, "Mei", seat="1")
        choose(lan, "match_hands 2", "match_minutes 15")
        expect(mei.page.locator("#limit")).to_have_text(re.compile(r"2 left\s+1[45]:\d\d"))
        mei_wins(lan, mei)
        expect(lan.page.locator("#result-limit")).to_contain_text("1 to play")
        assert faults_in_each_language(lan, "#settlement") == {}
        lan.resize(PORTRAIT)

        lan.page.click("#settlement [value='void 1 on']")
        expect(mei.page.locator("#void-vote")).to_contain_text("In favour: Lan")
        hall.kill()
        hall.start()
        for someone in (lan, mei):
            someone.reload()
        mei.page.click("#void-vote [value='void 1 on']")
        expect(lan.page.locator("#settlement")).to_contain_text("This hand was voided")
        expect(lan.page.locator("#result-limit")).to_contain_text("2 to play")
        assert_accessible(lan)

        for someone in (lan, mei):
            someone.page.click("#continue")
        expect(lan.page.locator("#limit")).to_be_visible()
        mei_wins(lan, mei)
        set_deadline(lan, 3)
        lan.reload()
        expect(lan.page.locator("#settlement")).to_contain_text("Mei won the match")
        expect(mei.page.locator("#continue")).to_have_text("New match")
        assert hall.run("replay", "--all", "--verify").returncode == 0


@pytest.mark.parametrize("game", ["hongkong", "guandan"])
def test_what_is_left_covers_nothing(person, game):
    me = person().sit_down("Lan", game, *find_moment(game, my_turn_with(20)))
    choose(me, "match_hands 12", "match_minutes 90")
    for language in in_each_language(me, ["zh-hans", "en"]):
        expect(me.page.locator("#limit")).to_contain_text("12")
        assert layout_faults(me) == {}, language
