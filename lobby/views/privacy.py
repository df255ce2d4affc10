"""The pages on which a player exports their data or deletes their account."""

from datetime import datetime

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.auth import PlayerRequest
from accounts.forms import DeleteAccountForm
from accounts.links import shared_link
from lobby.privacy import erase, export


class LocalTimeEncoder(DjangoJSONEncoder):
    def default(self, o: object) -> object:
        return super().default(timezone.localtime(o) if isinstance(o, datetime) else o)


@never_cache
@login_required
def export_data(request: PlayerRequest) -> HttpResponse:
    return JsonResponse(
        export.player_data(request.user, lambda path: shared_link(request, path).url),
        encoder=LocalTimeEncoder,
        json_dumps_params={"ensure_ascii": False, "indent": 1},
        headers={"Content-Disposition": 'attachment; filename="cardhall-my-data.json"'},
    )


@never_cache
@sensitive_post_parameters()
@login_required
def delete_account(request: PlayerRequest) -> HttpResponse:
    form = DeleteAccountForm(request.user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    erase.erase(request.user)
    logout(request)
    messages.success(request, _("Your account is deleted."))
    return redirect("home")
