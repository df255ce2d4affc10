"""The passphrase page and middleware. Sockets need no check: each takes a sign-in or a key."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from django import forms
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django_htmx.http import HttpResponseClientRefresh

from accounts import passphrase
from lobby import rooms
from lobby.events import opening
from lobby.events.tournament import places
from lobby.models import Event, Pad, Room
from lobby.pads import opening as pads

EXEMPT_ROUTES = {
    *("door", "sign_in", "sign_out", "use_link", "set_language"),
    *("health", "manifest", "service_worker", "offline", "favicon"),
}
"""These routes are ways to sign in, or reveal nothing of any player. All others are guarded."""
INVITATIONS: dict[str, Callable[[str], Room | Event | Pad | None]] = {
    "table": rooms.find,
    "event": opening.find,
    "event_tv": opening.find,
    **dict.fromkeys(("tournament_round", "tournament_sheet", "tournament_csv"), opening.find),
    "pad": pads.find,
    "pair_link": places.find_event,
}
"""These routes admit whoever has the code of an open room, event or score pad."""


class PassphraseForm(forms.Form):
    passphrase = forms.CharField(
        label=_("Passphrase"),
        max_length=passphrase.MAX_PASSPHRASE_LENGTH,
        error_messages={"max_length": _("That is not the passphrase.")},
        # This is not a password field, because phones refuse to type Chinese in one.
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )


class PassphraseMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: Mapping[str, Any]
    ) -> HttpResponse | None:
        route = request.resolver_match
        assert route
        # The admin has its own sign-in page.
        if (
            route.view_name in EXEMPT_ROUTES
            or route.namespace == "admin"
            or passphrase.is_admitted(request)
        ):
            return None
        if route.view_name in INVITATIONS and _is_invited(request, route.view_name, kwargs["code"]):
            return None
        if request.htmx:  # type: ignore[attr-defined]
            return HttpResponseClientRefresh()
        return redirect_to_login(request.get_full_path(), "door")


@never_cache
@sensitive_post_parameters()
def passphrase_page(request: HttpRequest) -> HttpResponse:
    form = PassphraseForm(request.POST if request.method == "POST" else None, label_suffix="")
    status = 200
    try:
        if form.is_valid() and not passphrase.submit_passphrase(
            request, form.cleaned_data["passphrase"]
        ):
            form.add_error("passphrase", _("That is not the passphrase."))
    except passphrase.TooManyAttempts:
        form.add_error(None, _("Wait 15 minutes, then try again."))
        status = 429
    if not passphrase.is_admitted(request):
        return render(request, "accounts/passphrase.html", {"form": form}, status=status)
    next_url = request.GET.get("next", "")
    is_safe = url_has_allowed_host_and_scheme(next_url, allowed_hosts=None)
    return HttpResponseRedirect(next_url if is_safe else reverse("home"))


def _is_invited(request: HttpRequest, route: str, code: str) -> bool:
    """Tell whether the code is that of an open room, event or score pad.

    Such a link admits a visitor as the passphrase does, so a wrong code counts as a guess.
    """
    found = INVITATIONS[route](code)
    try:
        passphrase.rate_limited_attempt(request, partial(bool, found))
    except passphrase.TooManyAttempts:
        return False
    return bool(found and not found.closed_at)
