"""Checks that elements are on screen, uncovered and large enough."""

from tests.browser.people import SIZES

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


def assert_unobstructed(someone, *checks, sizes=SIZES):
    """Run each check, which is a selector and a minimum size in pixels, at each screen size."""
    for size in sizes:
        someone.resize(size)
        someone.page.wait_for_function(
            """() => !document.querySelector("[data-fresh]") &&
            document.getAnimations().every(({ playState, animationName }) =>
              playState !== "running" || ["call", "news"].includes(animationName))"""
        )
        for check in checks:
            assert someone.page.evaluate(FIND_LAYOUT_FAULTS, check) == [], (size, check)
