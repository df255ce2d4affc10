"""Nothing is cut off, covered or tiny, at any size, in either language."""

from playwright.sync_api import expect

from tests.browser.people import SIZES, TIGHTEST
from tests.support.hongkong_deals import CLAIMS_5M_EVERY_WAY, crowded, discarding_5m

LONG_NAME = "名字特别特别长的玩家 with more"

FAULTS = """([selector, least]) => {
  const style = new CSSStyleSheet();
  style.replaceSync(".table img { pointer-events: auto !important }");
  document.adoptedStyleSheets = [style];
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const elements = [...document.querySelectorAll(selector)];
  if (!elements.length) faults.push("nothing matches");
  for (const element of elements) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const name = element.alt || element.id || element.value;
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (Math.min(x, y, innerWidth - x - width, innerHeight - y - height) < -0.5) {
      faults.push(`${name} is cut off`);
    } else if (!element.contains(top)) {
      faults.push(`${name} is under ${top.outerHTML.slice(0, 60)}`);
    }
    if (Math.min(width, height) < least) faults.push(`${name} is ${width} by ${height}`);
  }
  return faults;
}"""


def assert_clear(someone, *checks, sizes=SIZES):
    for size in sizes:
        someone.resize(size)
        someone.page.wait_for_function(
            """() => !document.querySelector("[data-fresh]") &&
            document.getAnimations().every(({ playState, animationName }) =>
              playState !== "running" || ["call", "news"].includes(animationName))"""
        )
        for check in checks:
            assert someone.page.evaluate(FAULTS, check) == [], (size, check)


def assert_clear_in_both_languages(someone, *checks):
    """The page is left in English, as it was."""
    # Chinese is the shorter, so it is tried only where there is least room.
    for language, sizes in [("zh-hans", TIGHTEST), ("en", SIZES)]:
        # The server names its own cookie after its secret key, but it also reads this one.
        cookie = {"name": "django_language", "value": language, "url": someone.hall.url}
        someone.context.add_cookies([cookie])
        someone.reload()
        expect(someone.page.locator("html")).to_have_attribute("lang", language)
        assert_clear(someone, *checks, sizes=sizes)


def test_a_late_and_crowded_hand(person):
    host = person().quick_play(LONG_NAME, *crowded())
    person().submit(host.page.url, nickname=LONG_NAME, seat=1)
    assert_clear_in_both_languages(
        host, (".pile img", 20), (".seat .group img", 16), ("#hand button, #prompt button", 44)
    )


def test_every_claim_at_once_and_then_the_settlement(person, hall):
    host = person().quick_play(LONG_NAME, discarding_5m(seat1=CLAIMS_5M_EVERY_WAY))
    other = person().join(host.page.url, LONG_NAME, seat=1)
    # Two languages at six sizes could outlast a claim's time on a busy machine.
    hall.sql(
        "update lobby_room set claim_seconds = 0, version = version + 1 where code = ?", host.code
    )
    host.discard("5m")
    expect(other.page.locator("#prompt button")).to_have_count(7)
    assert_clear_in_both_languages(other, ("#hand button, #prompt button", 44), ("#last img", 32))
    other.page.click("[value=win]")
    expect(other.page.locator("#continue")).to_be_visible()
    assert_clear_in_both_languages(other, (".winning-hand img", 22), ("#settlement button", 44))
