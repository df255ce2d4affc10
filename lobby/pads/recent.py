"""The score pads to which a visitor may want a way back. Without an account, a session has them."""

from django.db.models import Q
from django.http import HttpRequest

from lobby.models import Pad

MAX_LISTED = 10
_SESSION_KEY = "pads"


def remember(request: HttpRequest, pad: Pad) -> None:
    others = [key for key in request.session.get(_SESSION_KEY, []) if key != pad.key]
    request.session[_SESSION_KEY] = [pad.key, *others][:MAX_LISTED]


def listed(request: HttpRequest) -> list[Pad]:
    """Return the open pads that the visitor has made or opened, the latest used first."""
    keys = request.session.get(_SESSION_KEY, [])
    theirs = Q(key__in=keys) | (Q(owner=request.user) if request.user.is_authenticated else Q())
    pads = Pad.objects.open().filter(theirs).order_by("-active_at").select_related("event")
    return list(pads.prefetch_related("seats")[:MAX_LISTED])
