"""A person with a browser."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

DESKTOP, PORTRAIT, LANDSCAPE = (1366, 768), (375, 667), (844, 390)
SIZES = [DESKTOP, PORTRAIT, LANDSCAPE, (375, 550), (844, 330), (360, 640)]
TIGHTEST = SIZES[3:]
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Left on, these start renderers that no test uses, which nearly doubles the cost of each person.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument"
FLAGS += ["--disable-gpu", f"--disable-features={UNUSED},BackForwardCache,InitialWebUI"]
FLAGS += ["--use-fake-device-for-media-stream", "--allow-loopback-in-peer-connection"]

# One step of a simple player: win if it can, take any set that is offered, or else discard.
STEP = """() => {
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
        # Motion is painted in software here, and would be a third of each test's time.
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        self.context = browser.new_context(viewport=viewport, locale=locale, **options)
        self.hall, self.errors = hall, []
        self.page, self.is_prepared = self.new_tab(), False

    def prepare(self, script):
        """Run a script before each page's own."""
        self.page.add_init_script(script)
        self.is_prepared = True

    def become_a_stranger(self):
        """Forget all but the browser's cache, which is most of the cost of a new person."""
        for tab in self.context.pages[1:]:
            tab.close()
        self.context.set_offline(False)
        self.page.mouse.up()
        self.page.goto(self.hall.blank_page)
        self.page.evaluate("() => [localStorage, sessionStorage].forEach((kept) => kept.clear())")
        self.context.clear_cookies()
        if self.is_prepared:
            spoilt, self.page, self.is_prepared = self.page, self.new_tab(), False
            spoilt.close()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_policy_breach)
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def quick_play(self, nickname, wall=None, moves=(), **rules):
        return self.sit_down(nickname, "hongkong", wall and {"wall": wall}, moves, **rules)

    def sit_down(self, nickname, game, changes=None, moves=(), **rules):
        """The deal can be changed before the table is first opened."""
        table = self.submit(self.hall.url, nickname=nickname, game=game)
        if changes:
            self.hall.restack(table.split("/")[4], changes, moves, **rules)
        return self.open(table)

    def restack(self, changes, moves=(), **rules):
        """With the page away, so that no bot is thinking about the old deal."""
        table, code = self.page.url, self.code
        self.page.goto(self.hall.blank_page)
        self.hall.restack(code, changes, moves, **rules)
        return self.open(table)

    def join(self, link, nickname, seat="any"):
        return self.open(self.submit(link, nickname=nickname, seat=seat))

    def submit(self, url, **fields):
        """Send a page's form without drawing the page. Returns where it leads."""
        request = self.context.request
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', request.get(url).text())[1]
        sent = request.post(url, form={"csrfmiddlewaretoken": token, **fields}, max_redirects=0)
        return urljoin(url, sent.headers["location"])

    def arrive(self, url, nickname, button):
        """As a newcomer really does: open a page, type a name, and tap."""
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

    def raised(self):
        return self.faces("#hand [aria-pressed=true]")

    def faces(self, selector):
        return self.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.face)")

    def tile(self, face):
        return self.page.locator(f"#hand [data-face='{face}']").first

    def discard(self, face):
        expect(self.page.locator("#discard")).to_be_visible()
        if face not in self.raised():
            self.tile(face).click()
        self.page.click("#discard")

    def step(self):
        self.page.evaluate(STEP)

    def is_settled(self):
        return self.page.locator("#settlement").is_visible()
