"""Nothing is cut off, covered or too small, at any screen size and in either language."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout_checks import LONG_NAME, assert_unobstructed
from tests.browser.people import SIZES, SMALLEST_SIZES
from tests.support.hongkong_deals import CLAIMS_5M_EVERY_WAY, discarding_5m

pytestmark = pytest.mark.journey


def assert_unobstructed_in_both_languages(someone, *checks):
    """Run the checks in Chinese and then in English, which leaves the page in English."""
    # Chinese text is shorter, so it is checked only on the smallest screens.
    for language, sizes in [("zh-hans", SMALLEST_SIZES), ("en", SIZES)]:
        # The server names its own cookie after its secret key, but it also reads this one.
        cookie = {"name": "django_language", "value": language, "url": someone.hall.url}
        someone.context.add_cookies([cookie])
        someone.reload()
        expect(someone.page.locator("html")).to_have_attribute("lang", language)
        assert_unobstructed(someone, *checks, sizes=sizes)


def test_every_claim_at_once_and_then_the_settlement(person, hall):
    host = person().quick_play(LONG_NAME, discarding_5m(seat1=CLAIMS_5M_EVERY_WAY))
    other = person().join(host.page.url, LONG_NAME, seat=1)
    # Two languages at six sizes could outlast a claim's time on a busy machine.
    hall.sql(
        "update lobby_room set claim_seconds = 0, version = version + 1 where code = ?", host.code
    )
    host.discard("5m")
    expect(other.page.locator("#prompt .disc:enabled")).to_have_count(4)
    assert_unobstructed_in_both_languages(
        other, ("#hand button, #prompt .disc, #pass", 44), ("#last img", 32)
    )
    other.page.click("[value=win]")
    expect(other.page.locator("#continue")).to_be_visible()
    assert_unobstructed_in_both_languages(
        other, (".winning-hand img", 22), ("#settlement button", 44)
    )
