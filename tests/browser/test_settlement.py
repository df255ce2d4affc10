"""The settlement: its layout for each kind of result, its counting out, and its picture."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import LONG_NAME, faults_in_each_language, layout_faults
from tests.browser.people import PORTRAIT
from tests.browser.results import show_result
from tests.support.hongkong_deals import WINS_ON_5M, stacked
from tests.support.sample_results import SAMPLES

pytestmark = pytest.mark.journey

FULLEST = ["limit hand", "several winners", "taojiang match", "third failure", "takeover"]
FULLEST += ["friends match"]
OTHERS = (LONG_NAME, "", "Mei")
COLOURS_IN_PICTURE = """async (image) => {
  await image.decode();
  const context = new OffscreenCanvas(40, 60).getContext("2d");
  context.drawImage(image, 0, 0, 40, 60);
  return new Set(new Uint32Array(context.getImageData(0, 0, 40, 60).data.buffer)).size;
}"""


@pytest.mark.parametrize("sample", FULLEST)
def test_the_fullest_results_fit_every_screen_and_language(person, sample):
    me = show_result(person(), *SAMPLES[sample](), nickname=LONG_NAME, others=OTHERS)
    assert faults_in_each_language(me, "#settlement") == {}
    assert_accessible(me)


def test_every_other_kind_of_result_fits(person):
    me, found = person(locale="zh-CN"), {}
    for sample in SAMPLES.keys() - {*FULLEST, "free table"}:
        # Each result gets a new guest, because a host of many rooms is shown a notice.
        me.reset()
        show_result(me, *SAMPLES[sample](), others=OTHERS)
        found[sample] = layout_faults(me, "#settlement")
    assert {sample: faults for sample, faults in found.items() if faults} == {}


def test_a_win_is_counted_out_until_a_tap_and_can_be_saved_as_a_picture(person):
    me = person(PORTRAIT, reduced_motion="no-preference")
    page = me.quick_play("Lan", stacked({0: "1112345678999m9p", 1: WINS_ON_5M})).page
    page.evaluate("() => { performance.now = ((now) => () => now)(performance.now()); }")
    page.locator("#hand [data-face='5m']").dispatch_event("click")
    page.locator("#discard").dispatch_event("click")
    # The page's clock stands still, so only the tap can end the counting.
    expect(page.locator(".settling[data-counting]")).to_be_attached()
    page.click(".result-hero", force=True)
    expect(page.locator(".settling[data-counting]")).to_have_count(0)
    expect(page.locator(".result-change.loss")).to_have_text("−32")
    expect(page.locator(".result-change.gain")).to_have_text("+32")

    me.reload()
    expect(page.locator("[data-counting]")).to_have_count(0)
    page.click("#share-result")
    picture = page.locator("#picture[data-state=ready] img")
    expect(picture).to_be_visible()
    assert picture.get_attribute("src").startswith("data:image/png")
    assert picture.evaluate(COLOURS_IN_PICTURE) > 100
    expect(page.locator("#picture a")).to_have_attribute("download", "Hong Kong mahjong Hand 1.png")
