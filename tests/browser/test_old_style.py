"""Old Style at the table: a passed win's bar, a flower win, and the fullest strip of indicators."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import LONG_NAME, in_each_language, layout_faults
from tests.support.hongkong_deals import stacked
from tests.support.late_hands import worst_hand

pytestmark = pytest.mark.journey

OLD_STYLE = {"preset": "old_style", "min_fan": 3, "limit_fan": 10, "kong_chips": 0}


def test_a_bar_liability_and_a_flower_win_are_shown_and_cover_nothing(person):
    wall = stacked({0: "34m111777999m22z9p", 1: "258p258s134567z5m"})
    moves = [(0, "discard 9p"), (None, "beat 1"), (1, "discard 5m")]
    me = person().sit_down(LONG_NAME, "hongkong", {"wall": wall}, moves, **OLD_STYLE)
    page = me.page
    expect(page.locator(".indicator.enough")).to_have_text("Ready: 4 fan, needs 3")
    me.restack({}, [*moves, (0, "pass")])
    expect(page.locator(".indicator.warning")).to_contain_text("Passed a win")

    changes, moves = worst_hand("hongkong", has_own_melds=True)
    me.restack(changes | {"dealer_run": 2}, moves)
    for _ in in_each_language(me, ["zh-hant", "en"]):
        expect(page.locator(".indicator.warning")).to_have_count(4)
        assert layout_faults(me) == {}
    assert_accessible(me)

    me.restack({"wall": stacked({0: "1234567f147p147s9m"}, replacements="2223334m")})
    expect(page.locator(".flower-offer")).to_have_text("7 flowers: 3 fan")
    assert layout_faults(me) == {}
    page.click("#answer-win")
    expect(page.locator(".result-hero")).to_have_text("Flower win")
    expect(page.locator(".result-change.gain")).to_have_text("+48")
