"""Draw the home screen's icons into static/app/, from static/icon.svg.

The images are committed, so this runs only when that changes. It needs `chromium` on PATH.
"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).resolve().parent.parent / "static"
CINNABAR = "#b02a21"
# A phone cuts a maskable icon to its own shape, and keeps only a circle of four fifths.
ICONS = [("any", 192, 0.94), ("any", 512, 0.94), ("maskable", 512, 0.58), ("maskable", 180, 0.7)]


def main() -> None:
    drawing = (STATIC / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for purpose, size, share in ICONS:
            ground = CINNABAR if purpose == "maskable" else "none"
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                f"<style>body {{ display: grid; place-items: center; height: 100vh; margin: 0;"
                f" background: {ground} }} svg {{ width: {share:.0%} }}</style>{drawing}"
            )
            page.screenshot(path=STATIC / f"app/{purpose}-{size}.png", omit_background=True)


if __name__ == "__main__":
    main()
