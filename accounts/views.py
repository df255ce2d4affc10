from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import auth, standings
from accounts.auth import PlayerRequest
from accounts.forms import RegistrationForm, RenameForm
from accounts.links import shared_link


@login_required
def profile(request: PlayerRequest) -> HttpResponse:
    form = RenameForm(request)
    if form.player():
        messages.success(request, _("Your nickname and avatar are saved."))
        return redirect("profile")
    context: dict[str, object] = {"form": form, "records": standings.records(request.user)}
    context["ratings"] = standings.ratings(request.user)
    return render(request, "accounts/profile.html", context)


@never_cache
@login_required
def identity(request: PlayerRequest) -> HttpResponse:
    """Show or save the nickname and avatar, as a fragment that htmx puts into any page."""
    form = RenameForm(request, auto_id="identity-%s")
    context = {"form": form, "is_saved": bool(form.player())}
    return render(request, "accounts/identity_form.html", context)


@login_required
def ledger(request: PlayerRequest) -> HttpResponse:
    entries = request.user.entries.select_related("reversal")
    page = Paginator(entries, 50).get_page(request.GET.get("page"))
    return render(request, "accounts/ledger.html", {"page": page})


def leaderboard(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/leaderboard.html", {"boards": standings.leaderboards()})


@sensitive_post_parameters()
@login_required
def password(request: PlayerRequest) -> HttpResponse:
    """Let a guest choose a user name and password, or any other player change their password."""
    player = request.user
    data = request.POST if request.method == "POST" else None
    form: RegistrationForm | PasswordChangeForm
    if player.is_guest:
        form = RegistrationForm(player, data, label_suffix="")
        saved = form.register()
    else:
        form = PasswordChangeForm(player, data, label_suffix="")
        saved = form.is_valid() and bool(form.save())
    if not saved:
        return render(request, "accounts/password.html", {"form": form})
    update_session_auth_hash(request, player)
    messages.success(request, _("Your password is saved. Other devices must sign in with it."))
    return redirect("profile")


@never_cache
@login_required
def make_link(request: PlayerRequest) -> HttpResponse:
    """Make a device link on POST.

    On GET, as after a change of language, show the link again while it is valid.
    """
    if request.method == "POST":
        token = auth.issue_link(request.user)
    else:
        token = request.COOKIES.get(settings.LINK_COOKIE_NAME, "")
    context: dict[str, object] = {"minutes": auth.LINK_LIFETIME_MINUTES}
    if token and auth.link_owner(token) == request.user:
        context["link"] = shared_link(request, reverse("use_link", args=[token]))
    # A browser that never made a link gets 405, with the button that makes one.
    response = render(request, "accounts/device_link.html", context, status=200 if token else 405)
    response["Allow"] = "GET, POST" if token else "POST"
    if request.method == "POST":
        # The browser keeps the token, because the hall stores only its hash.
        response.set_cookie(
            settings.LINK_COOKIE_NAME,
            token,
            path=request.path,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response


@never_cache
def use_link(request: HttpRequest, token: str) -> HttpResponse:
    """Sign in through a device link. Only a POST does so, since chat apps preview links."""
    if request.method == "POST" and (player := auth.use_link(token)):
        auth.sign_in(request, player)
        return redirect("rejoin")
    owner = auth.link_owner(token)
    return render(
        request, "accounts/device_link_confirm.html", {"owner": owner}, status=200 if owner else 410
    )
