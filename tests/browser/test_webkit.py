"""A hand of mahjong and one of cards in WebKit. Screenshots are left in the test's folder."""

import pytest

from tests.browser.people import DESKTOP, LANDSCAPE, PORTRAIT, STEP
from tests.browser.test_guandan import FOLLOW
from tests.browser.test_layout import FAULTS
from tests.browser.webkit import WebKit
from tests.support.servers import wait_until

NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}"""
IS_STILL = "() => !document.getAnimations().some(({ playState }) => playState === 'running')"


def look(webkit, name, check):
    for size in (DESKTOP, LANDSCAPE, PORTRAIT):
        webkit.resize(size)
        wait_until(lambda h=size[1]: webkit.evaluate("() => innerHeight") == h, "the window")
        wait_until(lambda: webkit.evaluate(IS_STILL) and not webkit.shows("[data-fresh]"), "rest")
        webkit.screenshot(webkit.folder / f"{name}-{size[0]}x{size[1]}.png")
        assert webkit.evaluate(FAULTS, check) == [], (name, size)


@pytest.mark.journey
@pytest.mark.parametrize(
    ("game_id", "step"), [("hongkong", STEP), ("guandan", FOLLOW)], ids=["mahjong", "cards"]
)
def test_a_hand_is_played_to_its_settlement(hall, tmp_path, game_id, step):
    with WebKit(tmp_path) as webkit:
        webkit.goto(hall.url)
        webkit.type("[name=nickname]", "Lan")
        webkit.click(".device summary")
        webkit.click("[data-preference=indices]")
        webkit.click(f"[name=game][value={game_id}]")
        wait_until(lambda: webkit.shows("[data-link=live] #prompt [data-plays]"), "my turn")
        webkit.evaluate(NOTE_ERRORS)
        look(webkit, "turn", ("#prompt button", 44))

        webkit.click("[data-opens=menu]")
        webkit.click("#menu [data-pane]")
        webkit.type("#say-text", "hello\ue007")
        look(webkit, "chat", ("#say button, #chat .words, #prompt button", 16))
        webkit.click("#talk .close")

        wait_until(lambda: webkit.evaluate(step) or webkit.shows("#continue"), "the end", 180)
        look(webkit, "settlement", ("#settlement button", 44))
        assert webkit.evaluate("() => errors") == []
