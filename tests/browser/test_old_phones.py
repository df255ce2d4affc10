"""Old phones, simulated by removing the features that Chromium 89 and iOS 15.0 lack."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.people import PORTRAIT
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m
from tests.support.servers import ROOT, wait_until

pytestmark = pytest.mark.journey

SIMULATE_IOS_15_0 = """
  for (const type of [Array, String]) delete type.prototype.at;
  delete Array.prototype.findLast;
  delete Object.hasOwn;
  delete window.structuredClone;
  delete HTMLFormElement.prototype.requestSubmit;
  delete SubmitEvent.prototype.submitter;
  for (const key of ["show", "showModal", "close", "open"]) delete HTMLDialogElement.prototype[key];
"""
FAKE_LATE_VOICES = """
  window.spoken = [];
  window.voices = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => voices,
    cancel() {},
    speak({ text, lang }) { if (text) spoken.push(`${lang} ${text}`); },
  } });
"""


def test_ios_15_0_plays_a_hand_and_opens_the_menu(person):
    me = person(PORTRAIT)
    me.add_init_script(SIMULATE_IOS_15_0)
    page = me.quick_play("Lan", discarding_5m(seat1=WINS_ON_5M)).page
    expect(page.locator("#old-browser")).to_be_hidden()
    page.click("[data-opens=menu]")
    page.click("#menu [value='pause on']")
    expect(page.locator("#menu")).to_be_hidden()
    page.click("#notice [value='pause off']")
    me.discard("5m")
    expect(page.locator("#continue")).to_be_visible()


def test_the_policy_names_the_socket_since_self_does_not_cover_it_before_ios_15_4(person, hall):
    me = person().quick_play("Lan")
    policy = me.context.request.get(me.page.url).headers["content-security-policy"]
    assert f"ws://127.0.0.1:{hall.port}" in re.search("connect-src[^;]+", policy)[0]


@pytest.mark.parametrize(
    "script",
    [
        "delete Element.prototype.replaceChildren",
        "Object.defineProperty(navigator, 'userAgent', { value: 'Android 9 Chrome/88.0.1' })",
    ],
)
def test_an_older_browser_gets_a_notice(person, hall, script):
    me = person(PORTRAIT, locale="zh-CN")
    me.add_init_script(script)
    me.page.goto(hall.url)
    expect(me.page.locator("#old-browser:visible")).to_contain_text("这个浏览器太旧")


def test_android_finds_a_cantonese_voice_that_loads_with_no_event(person):
    me = person(locale="zh-HK")
    me.add_init_script(FAKE_LATE_VOICES)
    page = me.quick_play("Lan", discarding_5m()).page
    page.click("[data-opens=menu]")
    page.click("[data-opens=device]")
    expect(page.locator("#no-cantonese")).to_be_visible()
    page.evaluate("voices.push({ lang: 'zh_HK_#Hant' })")
    expect(page.locator("#no-cantonese")).to_be_hidden()
    page.keyboard.press("Escape")
    me.discard("5m")
    assert wait_until(lambda: page.evaluate("spoken"), "speech", 20)[0] == "zh_HK_#Hant 五萬"


def test_android_speaks_before_it_lists_a_voice_if_the_clips_cannot_play(person):
    me = person()
    me.add_init_script(f"{FAKE_LATE_VOICES}; delete window.AudioContext")
    page = me.quick_play("Lan", discarding_5m()).page
    me.discard("5m")
    assert wait_until(lambda: page.evaluate("spoken"), "speech", 20)[0] == "zh-CN 五万"


def test_each_class_that_emulates_has_is_set_and_is_used():
    rows = set(re.findall(r'"(has-[\w-]+)"', (ROOT / "static/js/has-polyfill.js").read_text()))
    sheets = "".join(path.read_text() for path in (ROOT / "static/css").rglob("*.css"))
    used = set(re.findall(r"\.(has-[\w-]+)", sheets))
    assert used == rows | {"has-4-cards", "has-9-cards"}


@pytest.mark.parametrize(
    ("name", "source", "complaint"),
    [
        ("js/new.js", "document.links.at(-1);", "no-array-prototype-at"),
        ("js/new.js", "structuredClone(1);", "compat"),
        ("css/new.css", "a:has(b) { color: red; }", "css-has"),
        ("css/new.css", "a { rotate: 1deg; }", "property-disallowed-list"),
    ],
)
def test_the_linters_refuse_what_old_phones_lack(name, source, complaint):
    linter = ROOT / "node_modules/.bin" / ("eslint" if name.endswith(".js") else "stylelint")
    command = [linter, "--stdin", "--stdin-filename", f"static/{name}"]
    done = subprocess.run(command, input=source, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode
    assert complaint in done.stdout + done.stderr
