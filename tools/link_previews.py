"""Draw static/previews/: the picture that a chat app shows for a link to each game, or the hall.

The images are committed, so this runs only when a game or its art changes. It needs `chromium` on
PATH.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.template import Context, Template
from django.utils import translation
from playwright.sync_api import Route, sync_playwright

from games.registry import GAMES

STATIC = Path(__file__).resolve().parent.parent / "static"
JPEG_QUALITY = 80


def pages() -> Iterator[tuple[str, str]]:
    """Yield each picture's name and HTML. The words are Chinese and English, since a chat app's
    crawler does not say which its user reads.
    """
    template = Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    with translation.override("zh-hans"):
        yield "hall", template.render(Context())
        for game in GAMES.values():
            yield game.id, template.render(Context({"game": game}))


def draw(html_by_name: dict[str, str], size: tuple[int, int]) -> None:
    def serve(route: Route) -> None:
        path = urlsplit(route.request.url).path
        if html := html_by_name.get(path.lstrip("/")):
            route.fulfill(body=html, content_type="text/html; charset=utf-8")
        else:
            route.fulfill(path=STATIC / path.removeprefix(str(settings.STATIC_URL)))

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        page.route("**", serve)
        for name in html_by_name:
            page.goto(f"http://localhost/{name}", wait_until="networkidle")
            page.screenshot(path=STATIC / f"previews/{name}.jpg", quality=JPEG_QUALITY)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CARDHALL_DATA=folder, DJANGO_SETTINGS_MODULE="cardhall.settings")
        django.setup()
        from lobby.templatetags.link_previews import PICTURE_SIZE

        draw(dict(pages()), PICTURE_SIZE)


if __name__ == "__main__":
    main()
