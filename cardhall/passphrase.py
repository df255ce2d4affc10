"""The door of a hall with a passphrase. Sockets need none, since only players may open one."""

from collections.abc import Mapping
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

OUTSIDE = {
    *("door", "sign_in", "sign_out", "use_link", "set_language"),
    *("health", "manifest", "service_worker", "offline", "favicon"),
}
"""The ways in, and what tells nothing of any player. Every other route is behind the door."""


class PassphraseForm(forms.Form):
    passphrase = forms.CharField(
        label=_("Passphrase"),
        max_length=passphrase.MAX_TYPED,
        error_messages={"max_length": _("That is not the passphrase.")},
        # Not a password field, in which phones refuse to type Chinese.
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )


class Door(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: Mapping[str, Any]
    ) -> HttpResponse | None:
        route = request.resolver_match
        assert route
        # The admin has a door of its own.
        if (
            route.view_name in OUTSIDE
            or route.namespace == "admin"
            or passphrase.is_let_in(request)
        ):
            return None
        if route.view_name == "table" and _is_invited(request, kwargs["code"]):
            return None
        if request.htmx:  # type: ignore[attr-defined]
            return HttpResponseClientRefresh()
        return redirect_to_login(request.get_full_path(), "door")


@never_cache
@sensitive_post_parameters()
def door(request: HttpRequest) -> HttpResponse:
    form = PassphraseForm(request.POST if request.method == "POST" else None, label_suffix="")
    status = 200
    try:
        if form.is_valid() and not passphrase.give_passphrase(
            request, form.cleaned_data["passphrase"]
        ):
            form.add_error("passphrase", _("That is not the passphrase."))
    except passphrase.TooManyMisses:
        form.add_error(None, _("Wait 15 minutes, then try again."))
        status = 429
    if not passphrase.is_let_in(request):
        return render(request, "accounts/door.html", {"form": form}, status=status)
    onward = request.GET.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(onward, allowed_hosts=None)
    return HttpResponseRedirect(onward if is_ours else reverse("home"))


def _is_invited(request: HttpRequest, code: str) -> bool:
    """An open room's link is as good as the passphrase, so a wrong one counts as a guess."""
    room = rooms.find(code)
    try:
        passphrase.guess(request, partial(bool, room))
    except passphrase.TooManyMisses:
        return False
    return bool(room and not room.closed_at)
