"""The page object that browser tests drive: one person with their own browser context."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

DESKTOP, PORTRAIT, LANDSCAPE = (1366, 768), (375, 667), (844, 390)
SHORT_PORTRAIT = (375, 550)
SIZES = [DESKTOP, PORTRAIT, LANDSCAPE, SHORT_PORTRAIT, (844, 330), (360, 640)]
SMALLEST_SIZES = SIZES[3:]
AUDITED_SIZES = SIZES[:4]
# A bar that is held back during speech becomes fresh when it is released, so a wait needs both.
TAPS_IGNORED = "[data-fresh], [data-held-back]"
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# These features start renderers that no test uses, which nearly doubles the cost of a person.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument"
)
CHROMIUM_FLAGS += [
    "--disable-gpu",
    f"--disable-features={UNUSED_FEATURES},BackForwardCache,InitialWebUI",
]
CHROMIUM_FLAGS += ["--use-fake-device-for-media-stream", "--allow-loopback-in-peer-connection"]

# This script makes one simple move: it wins if it can, claims any set offered, or else discards.
PLAY_MAHJONG_STEP = """() => {
  const first = (selector) => document.querySelector(selector);
  if (!first("body[data-link=live]")) return;
  const button = first("#prompt [value=win]") ?? first("#prompt .call-button");
  if (button) return button.click();
  if (first("#discard")?.disabled) first("#hand [data-face]:last-of-type").click();
  first("#discard")?.click();
}"""


class Person:
    def __init__(self, browser, hall, size=DESKTOP, locale="en-GB", **options):
        viewport = {"width": size[0], "height": size[1]}
        # Animations are rendered in software here, and would take a third of each test's time.
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        self.context = browser.new_context(viewport=viewport, locale=locale, **options)
        self.hall, self.errors = hall, []
        self.page, self.has_init_script = self.new_tab(), False

    def add_init_script(self, script):
        """Run a script in each page, before the page's own scripts."""
        self.page.add_init_script(script)
        self.has_init_script = True

    def reset(self):
        """Clear everything but the HTTP cache, whose filling is most of a new person's cost."""
        for tab in self.context.pages[1:]:
            tab.close()
        self.context.set_offline(False)
        self.page.mouse.up()
        self.page.goto(self.hall.blank_page)
        self.page.evaluate("() => [localStorage, sessionStorage].forEach((kept) => kept.clear())")
        self.context.clear_cookies()
        if self.has_init_script:
            old_page, self.page, self.has_init_script = self.page, self.new_tab(), False
            old_page.close()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._record_csp_violation)
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def _record_csp_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def evaluate_with_modules(self, function):
        """Call a JavaScript function on a blank page, with the base URL of our modules."""
        home = self.context.request.get(self.hall.url).text()
        self.page.goto(self.hall.blank_page)
        return self.page.evaluate(function, re.search(r"/static/[^/]+/", home)[0] + "js/")

    def quick_play(self, nickname, wall=None, moves=(), **rules):
        return self.sit_down(nickname, "hongkong", wall and {"wall": wall}, moves, **rules)

    def sit_down(self, nickname, game, changes=None, moves=(), **rules):
        """Open a table with bots, and apply any `changes` to its deal before the page loads."""
        table = self.submit(self.hall.url, nickname=nickname, game=game)
        if changes:
            self.hall.restack(table.split("/")[4], changes, moves, **rules)
        return self.open(table)

    def restack(self, changes, moves=(), **rules):
        """Change the deal while the page is closed, so that no bot is working on the old deal."""
        table, code = self.page.url, self.code
        self.page.goto(self.hall.blank_page)
        self.hall.restack(code, changes, moves, **rules)
        return self.open(table)

    def join(self, link, nickname, seat="any"):
        return self.open(self.submit(link, nickname=nickname, seat=seat))

    def submit(self, url, **fields):
        """Post a page's form without rendering the page, and return the URL it redirects to."""
        request = self.context.request
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', request.get(url).text())[1]
        sent = request.post(url, form={"csrfmiddlewaretoken": token, **fields}, max_redirects=0)
        return urljoin(url, sent.headers["location"])

    def enter(self, url, nickname, button):
        """Reach a table as a newcomer does, by opening a page, typing a name and tapping."""
        self.page.goto(url)
        self.page.fill("[name=nickname]", nickname)
        self.page.click(button)
        self.wait_until_live()
        return self

    def open(self, table):
        self.page.goto(table)
        self.wait_until_live()
        return self

    @property
    def code(self):
        return self.page.url.split("/")[4]

    def wait_until_live(self):
        expect(self.page.locator("body[data-link=live]")).to_be_attached(timeout=30_000)

    def reload(self):
        self.page.reload()
        self.wait_until_live()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def hand(self):
        return self.faces("#hand [data-face]")

    def selected(self):
        return self.faces("#hand [aria-pressed=true]")

    def faces(self, selector):
        return self.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.face)")

    def tile(self, face):
        return self.page.locator(f"#hand [data-face='{face}']").first

    def discard(self, face):
        expect(self.page.locator("#discard")).to_be_visible()
        if face not in self.selected():
            self.tile(face).click()
        self.page.click("#discard")

    def step(self):
        self.page.evaluate(PLAY_MAHJONG_STEP)

    def is_settled(self):
        return self.page.locator("#settlement").is_visible()
