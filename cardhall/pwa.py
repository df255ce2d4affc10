"""The progressive web app's manifest, service worker and offline page."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from lobby.views.learn import rule_book

ICONS = [(192, "any"), (512, "any"), (512, "maskable")]
PAPER = "#fbefd6"


@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"app/{purpose}-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size, purpose in ICONS
    ]
    fields = {
        "id": "/",
        "name": _("Cardhall"),
        "short_name": _("Cardhall"),
        "lang": translation.get_language(),
        "start_url": reverse("home"),
        "scope": "/",
        "display": "fullscreen",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    return JsonResponse(fields, content_type="application/manifest+json")


@cache_control(no_cache=True)
def service_worker(request: HttpRequest, language: str) -> HttpResponse:
    """Serve a script that changes with any file that it caches, so that browsers replace it."""
    page = _offline_page(language)
    files = re.findall(rf'(?:src|href)="({re.escape(settings.STATIC_URL)}[^"#]+)', page)
    # Without the brush lettering a page still reads well, and it would double the download.
    sheets = [file for file in files if file.endswith(".css") and not file.endswith("brush.css")]
    cached = {
        "version": hashlib.sha256(page.encode()).hexdigest()[:16],
        "page": reverse("offline", args=[language]),
        "files": sorted({*files, *(file for sheet in sheets for file in _files_named_in(sheet))}),
    }
    worker = static("js/app/worker.js")
    script = f"self.PRECACHE = {json.dumps(cached)};\nimportScripts('{worker}');\n"
    return HttpResponse(
        script, content_type="text/javascript", headers={"Service-Worker-Allowed": "/"}
    )


@cache_control(no_cache=True)
def offline(request: HttpRequest, language: str) -> HttpResponse:
    return HttpResponse(_offline_page(language))


@cache
def _files_named_in(sheet_url: str) -> list[str]:
    """Return the address of each picture and font that a style sheet names."""
    path = finders.find(sheet_url.removeprefix(str(settings.STATIC_URL)))
    css = Path(str(path)).read_text(encoding="utf-8")
    return [urljoin(sheet_url, name) for name in re.findall(r'url\("([^"#:]+)["#]', css)]


@cache
def _offline_page(language: str) -> str:
    """Render without a request, so that nothing personal is cached on a shared phone."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return render_to_string("offline.html", rule_book())
