"""Checks that elements are on screen, uncovered and large enough."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.people import AUDITED_SIZES, SIZES

LANGUAGES = ["zh-hans", "zh-hant", "en"]
AUDIT_LAYOUT = Path(__file__).with_name("layout_audit.js").read_text()
LONG_NAME = "名字特别特别长的玩家 with more"
FIND_LAYOUT_FAULTS = """([selector, minSize]) => {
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
    if (Math.min(width, height) < minSize) faults.push(`${name} is ${width} by ${height}`);
  }
  return faults;
}"""


def _settle_at(someone, size):
    someone.resize(size)
    someone.page.evaluate("() => new Promise(requestAnimationFrame)")
    someone.page.wait_for_function(
        """() => !document.querySelector("[data-fresh], [data-held-back], [data-counting]") &&
          document.getAnimations().every(({ playState, animationName, effect }) =>
            playState !== "running" || effect.getTiming().iterations > 1 ||
            ["call", "said", "news"].includes(animationName))"""
    )


def assert_unobstructed(someone, *checks, sizes=SIZES):
    """Run each check, which is a selector and a minimum size in pixels, at each screen size."""
    for size in sizes:
        _settle_at(someone, size)
        for check in checks:
            faults = someone.page.evaluate(FIND_LAYOUT_FAULTS, check)
            assert not faults, (size, check, faults)


def layout_faults(someone, root="body", sizes=AUDITED_SIZES):
    """Return, by size, the text, pieces and buttons that are too small, cut off or covered."""
    found = {}
    for size in sizes:
        _settle_at(someone, size)
        if faults := someone.page.evaluate(AUDIT_LAYOUT, root):
            found[size] = faults
    return found


def in_each_language(someone, languages=LANGUAGES):
    """Reload the page in each language in turn, and yield that language."""
    for language in languages:
        # The server names its own cookie after its secret key, but it also reads this one.
        cookie = {"name": "django_language", "value": language, "url": someone.hall.url}
        someone.context.add_cookies([cookie])
        someone.page.reload()
        if someone.page.locator(".table-page").count():
            someone.wait_until_live()
        expect(someone.page.locator("html")).to_have_attribute("lang", language)
        yield language


def faults_in_each_language(someone, root="body"):
    """Return the layout's faults by language, and by whether the type is large."""
    found = {}
    for language in in_each_language(someone):
        found[language] = layout_faults(someone, root)
        use_large_type(someone)
        found[language, "large"] = layout_faults(someone, root)
    return {key: faults for key, faults in found.items() if faults}


def use_large_type(someone):
    someone.page.evaluate("() => document.documentElement.toggleAttribute('data-large', true)")
