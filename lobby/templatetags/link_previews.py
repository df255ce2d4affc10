"""The Open Graph tags from which a chat app draws its preview of a link."""

from functools import cache
from typing import Any

from django import template
from django.contrib.staticfiles import finders
from django.template.context import Context
from django.templatetags.static import static

from accounts.links import shared_link

PICTURE_SIZE = (1200, 630)

register = template.Library()


@register.inclusion_tag("link_preview.html", takes_context=True)
def link_preview(
    context: Context, title: str, description: str, game_id: str = "", path: str = ""
) -> dict[str, Any]:
    request = context["request"]
    return {
        "title": title,
        "description": description,
        "url": shared_link(request, path or request.path).url,
        "image": shared_link(request, static(_picture(game_id))).url,
        "size": PICTURE_SIZE,
    }


@cache
def _picture(game_id: str) -> str:
    """Return the picture that tools/link_previews.py drew for the game, or else the hall's."""
    own = f"previews/{game_id}.jpg"
    return own if finders.find(own) else "previews/hall.jpg"
