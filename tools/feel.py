"""Measure how a mahjong table feels on a slow phone: its frames, and its answer to a tap.

Chromium plays at 375x667, with its CPU throttled or not, through a relay that adds 400 ms to each
round trip. A person at seat 0 discards, and claims whatever is offered, among three bots.
"""

import shutil
import statistics
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.relay import LOOPBACK, Relay

ROUND_TRIP_SECONDS = 0.4
TAPS = 40
LONG_FRAME_MS = 50
RECORDER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def measure(port: int, game: str, cpu_slowdown: int) -> str:
    relay = Relay(port, delay=ROUND_TRIP_SECONDS / 2)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 375, "height": 667}, locale="zh-CN")
        page.goto(f"http://{LOOPBACK}:{relay.server_address[1]}/")
        page.click(f"[name=game][value={game}]")
        page.wait_for_selector("#status[data-asked]", state="attached", timeout=60_000)
        page.wait_for_load_state("networkidle")
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": cpu_slowdown})
        page.evaluate(RECORDER)
        _play(page)
        return _report(page.evaluate("() => window.feel"))


def _play(page: Page) -> None:
    button = page.locator(
        "#moves:not([data-fresh], [data-held-back], [data-confirming]) :is([value=win], "
        ".call-button.disc, #pass, #discard):not([data-sent]), #continue"
    ).first
    for _ in range(TAPS):
        button.wait_for(timeout=60_000)
        if button.is_disabled():
            page.locator("#hand [data-face]").last.click()
        button.click()
        page.wait_for_timeout(1000)


def _report(found: dict[str, list[float]]) -> str:
    lines = []
    for name, millis in found.items():
        if not millis:
            sys.exit(f"nothing was measured of: {name}")
        line = f"  {name}: {len(millis)} measured, median {statistics.median(millis):.0f} ms"
        line += f", longest {max(millis):.0f} ms"
        if "frame" in name:
            line += f", {sum(each > LONG_FRAME_MS for each in millis)} over {LONG_FRAME_MS} ms"
        lines.append(line)
    return "\n".join(lines)
