"""The progressive web app's manifest, service worker and offline page."""

import hashlib
import json
import re
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from lobby.views.learn import rule_book

ICONS = [(192, "any"), (512, "any"), (512, "maskable")]
CSS_IMAGES = [f"suits/{suit}.svg" for suit in ("S", "H", "C", "D", "joker")]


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
        "background_color": "#0d3b29",
        "theme_color": "#0d3b29",
        "icons": icons,
    }
    return JsonResponse(fields, content_type="application/manifest+json")


@cache_control(no_cache=True)
def service_worker(request: HttpRequest, language: str) -> HttpResponse:
    """Serve a script that changes with any file that it caches, so that browsers replace it."""
    page = _offline_page(language)
    files = re.findall(rf'(?:src|href)="({re.escape(settings.STATIC_URL)}[^"#]+)', page)
    cached = {
        "version": hashlib.sha256(page.encode()).hexdigest()[:16],
        "page": reverse("offline", args=[language]),
        "files": sorted({*files, *map(static, CSS_IMAGES)}),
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
def _offline_page(language: str) -> str:
    """Render without a request, so that nothing personal is cached on a shared phone."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return render_to_string("offline.html", rule_book())
