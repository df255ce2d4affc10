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
from django.views.decorators.http import require_POST

from accounts import signing_in, standings
from accounts.forms import KeepAccountForm, RenameForm
from accounts.sharing import shared_link
from accounts.signing_in import PlayerRequest


@login_required
def profile(request: PlayerRequest) -> HttpResponse:
    form = RenameForm(request)
    if form.player():
        messages.success(request, _("Your nickname is changed."))
        return redirect("profile")
    context = {"form": form, "records": standings.records(request.user)}
    return render(request, "accounts/profile.html", context)


@login_required
def ledger(request: PlayerRequest) -> HttpResponse:
    page = Paginator(request.user.entries.all(), 50).get_page(request.GET.get("page"))
    return render(request, "accounts/ledger.html", {"page": page})


def leaderboard(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/leaderboard.html", {"boards": standings.leaderboards()})


@sensitive_post_parameters()
@login_required
def password(request: PlayerRequest) -> HttpResponse:
    """A guest chooses a user name and password here; anyone else changes the password."""
    player = request.user
    data = request.POST if request.method == "POST" else None
    form: KeepAccountForm | PasswordChangeForm
    if player.is_guest:
        form = KeepAccountForm(player, data, label_suffix="")
        saved = form.keep()
    else:
        form = PasswordChangeForm(player, data, label_suffix="")
        saved = form.is_valid() and bool(form.save())
    if not saved:
        return render(request, "accounts/password.html", {"form": form})
    update_session_auth_hash(request, player)
    messages.success(request, _("Your password is saved. Other devices must sign in with it."))
    return redirect("profile")


@never_cache
@require_POST
@login_required
def make_link(request: PlayerRequest) -> HttpResponse:
    path = reverse("use_link", args=[signing_in.issue_link(request.user)])
    context = {"link": shared_link(request, path), "minutes": signing_in.LINK_MINUTES}
    return render(request, "accounts/link.html", context)


@never_cache
def use_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link up, since chat apps fetch every link to preview it."""
    if request.method == "POST" and (player := signing_in.use_link(token)):
        signing_in.sign_in(request, player)
        return redirect("rejoin")
    owner = signing_in.link_owner(token)
    return render(request, "accounts/arrive.html", {"owner": owner}, status=200 if owner else 410)
