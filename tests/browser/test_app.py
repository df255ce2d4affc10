"""The progressive web app: the offline page, upgrades, the wake lock and full screen."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m
from tests.support.servers import ROOT, wait_until

pytestmark = pytest.mark.journey

HAS_SERVICE_WORKER = "() => navigator.serviceWorker.controller !== null"
FAKE_WAKE_LOCK = """
  window.locks = 0;
  Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    locks++;
    const lock = new EventTarget();
    lock.release = () => { locks--; lock.dispatchEvent(new Event("release")); };
    return lock;
  } } });
"""


def start_upgraded(hall, tmp_path):
    """Start the server again from a copy of the code in which one style sheet differs."""
    release = tmp_path / "release"
    for folder in ("cardhall", "static", "templates"):
        shutil.copytree(ROOT / folder, release / folder)
    shutil.copy(ROOT / "manage.py", release)
    with (release / "static/css/base.css").open("a") as sheet:
        sheet.write("h1 { margin-top: 7px; }")
    hall.command[1] = str(release / "manage.py")
    hall.env["PYTHONPATH"] = str(ROOT)
    hall.start()


def test_with_no_server_the_rules_are_shown_and_an_upgrade_leaves_nothing_stale(
    person, own_hall, tmp_path
):
    with own_hall() as hall:
        page = person(locale="zh-CN", at=hall, service_workers="allow").page
        page.goto(hall.url)
        page.wait_for_function(HAS_SERVICE_WORKER)
        [old] = page.evaluate("caches.keys()")
        hall.kill()

        page.goto(f"{hall.url}/learn/guandan/")
        expect(page.locator("h1")).to_have_text("连不上牌馆")
        page.locator("#guandan summary").nth(2).click()
        expect(page.locator("#guandan details[open] .face").first).to_have_css("height", "48px")

        start_upgraded(hall, tmp_path)
        expect(page.locator(".exercise").first).to_be_visible()
        expect(page.locator("h1")).to_have_css("margin-top", "7px")
        page.evaluate(
            "navigator.serviceWorker.ready.then((worker) => worker.update()).then(String)"
        )
        wait_until(lambda: old not in page.evaluate("caches.keys()"), "the old cache to go")
        assert len(page.evaluate("caches.keys()")) == 1


def test_the_screen_stays_awake_for_a_hand_and_the_menu_goes_full_screen(person):
    me = person((844, 390), has_touch=True, is_mobile=True)
    me.add_init_script(FAKE_WAKE_LOCK)
    page = me.quick_play("Lan", discarding_5m(seat1=WINS_ON_5M)).page
    assert page.evaluate("locks") == 1
    page.tap("[data-opens=menu]")
    page.tap("#menu [data-full-screen]")
    page.wait_for_function("() => document.fullscreenElement !== null")
    page.evaluate("document.exitFullscreen()")
    me.discard("5m")
    page.wait_for_function("() => locks === 0")


def test_an_open_table_reloads_after_an_upgrade_but_not_during_typing(person, own_hall, tmp_path):
    with own_hall() as hall:
        me = person(at=hall).quick_play("Lan")
        page, held = me.page, me.hand()
        page.click("#talk-button")
        page.fill("#say-text", "half a sente")
        page.evaluate("window.isOld = true")
        hall.kill()
        expect(page.locator("body[data-link=lost]")).to_be_attached()
        start_upgraded(hall, tmp_path)
        me.wait_until_live()
        page.wait_for_timeout(4000)
        assert page.evaluate("window.isOld")
        with page.expect_navigation():
            page.fill("#say-text", "")
        me.wait_until_live()
        assert me.hand() == held


def test_play_now_with_no_network_says_so_on_our_own_page(person, hall):
    me = person()
    me.page.goto(hall.url)
    me.page.fill("[name=nickname]", "Lan")
    me.context.set_offline(True)
    me.page.click("[name=game][value=guandan]")
    expect(me.page.locator("#offline")).to_be_visible()
    me.context.set_offline(False)
    me.page.click("[name=game][value=guandan]")
    me.wait_until_live()


def test_play_now_with_no_server_shows_the_offline_page(person, own_hall):
    with own_hall() as hall:
        page = person(at=hall, service_workers="allow").page
        page.goto(hall.url)
        page.wait_for_function(HAS_SERVICE_WORKER)
        page.fill("[name=nickname]", "Lan")
        hall.kill()
        page.click("[name=game][value=guandan]")
        expect(page.locator("h1")).to_have_text("The hall cannot be reached")
