"""Middleware that tells a player why they are no longer signed in."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from accounts.models import Player

ROUTES_OPEN_TO_BARRED = {
    *("sign_in", "use_link", "set_language"),
    *("health", "manifest", "service_worker", "offline", "favicon"),
}
"""Someone else may sign in on the same browser, which also fetches some of these by itself."""


class LostAccessMiddleware(MiddlewareMixin):
    """Explains a bar or a changed password, for which Django silently signs the player out."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        route = request.resolver_match
        assert route
        if route.view_name in ROUTES_OPEN_TO_BARRED or route.namespace == "admin":
            return None
        # The id is read first, because Django empties a session whose password has changed.
        player_id = request.session.get(auth.SESSION_KEY)
        if player_id is None or request.user.is_authenticated:
            return None
        player = Player.objects.filter(pk=player_id).first()
        if player and not player.is_active:
            if request.htmx:  # type: ignore[attr-defined]
                return HttpResponseClientRefresh()
            return render(request, "accounts/barred.html", {"player": player}, status=403)
        if player and not player.has_usable_password():
            text = _("Your place was taken on another device. Your pair's link takes it back.")
            messages.warning(request, text)
        elif player:
            text = _(
                "Your password was changed, which signed this device out."
                " Sign in again as %(name)s."
            )
            messages.warning(request, text % {"name": player.get_username()})
        return None
