"""A hand of mahjong and one of cards in WebKit. Screenshots are left in the test's folder."""

from random import Random

import pytest

from games.registry import GAMES
from tests.browser.cards import FOLLOW_COACH_STEP
from tests.browser.layout_checks import FIND_LAYOUT_FAULTS
from tests.browser.people import DESKTOP, LANDSCAPE, PLAY_MAHJONG_STEP, PORTRAIT, TAPS_IGNORED
from tests.browser.webkit import WebKit
from tests.support.servers import wait_until

RECORD_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}"""
ANIMATIONS_DONE = "() => !document.getAnimations().some(({ playState }) => playState === 'running')"


def check_layout(webkit, name, check):
    for size in (DESKTOP, LANDSCAPE, PORTRAIT):
        webkit.resize(size)
        wait_until(lambda h=size[1]: webkit.evaluate("() => innerHeight") == h, "the window")
        wait_until(
            lambda: webkit.evaluate(ANIMATIONS_DONE) and not webkit.is_visible(TAPS_IGNORED),
            "rest",
        )
        webkit.screenshot(webkit.folder / f"{name}-{size[0]}x{size[1]}.png")
        assert webkit.evaluate(FIND_LAYOUT_FAULTS, check) == [], (name, size)


def replace_deal(webkit, hall, game):
    """Give the table a seeded deal, so that every run checks the layout of the same hand."""
    wait_until(lambda: webkit.is_visible("#hand button"), "the table")
    table = webkit.evaluate("() => location.href")
    webkit.goto(hall.blank_page)
    hall.restack(table.split("/")[4], game.deal(game.rules(), game.traits.seats, None, Random(1)))
    webkit.goto(table)


@pytest.mark.journey
@pytest.mark.parametrize(
    ("game_id", "step"),
    [("hongkong", PLAY_MAHJONG_STEP), ("guandan", FOLLOW_COACH_STEP)],
    ids=["mahjong", "cards"],
)
def test_a_hand_is_played_to_its_settlement(hall, tmp_path, game_id, step):
    with WebKit(tmp_path) as webkit:
        webkit.goto(hall.url)
        webkit.type("[name=nickname]", "Lan")
        webkit.click("[data-opens=page-menu]")
        webkit.click("[data-preference=indices]")
        webkit.click("#page-menu .close")
        webkit.click(f"[name=game][value={game_id}]")
        replace_deal(webkit, hall, GAMES[game_id])
        wait_until(lambda: webkit.is_visible("[data-link=live] #prompt [data-plays]"), "my turn")
        webkit.evaluate(RECORD_ERRORS)
        check_layout(webkit, "turn", ("#prompt button", 44))

        webkit.click("[data-opens=menu]")
        webkit.click("#menu [data-pane]")
        webkit.type("#say-text", "hello\ue007")
        check_layout(webkit, "chat", ("#say button, #chat .words, #prompt button", 16))
        webkit.click("#talk .close")

        wait_until(lambda: webkit.evaluate(step) or webkit.is_visible("#continue"), "the end", 180)
        check_layout(webkit, "settlement", ("#settlement button", 44))
        assert webkit.evaluate("() => errors") == []
