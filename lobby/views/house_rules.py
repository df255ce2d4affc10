"""The sheet in which a host edits the rules, with the fields of the form for a new room."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.auth import PlayerRequest
from games.core.text import Refused
from games.registry import GAMES
from lobby.rendering import templates
from lobby.rule_forms import RulesForm
from lobby.table import house_rules, transactions
from lobby.views.table import room_or_404


@never_cache
@login_required
def edit(request: PlayerRequest, code: str) -> HttpResponse:
    """Show the form. After a refusal it comes back with what was typed, and the reason."""
    room = room_or_404(code)
    is_sent = request.method == "POST"
    form = RulesForm(GAMES[room.game], room.rules, request.POST if is_sent else None)
    if form.is_valid():
        try:
            transactions.change(room.pk, house_rules.change, request.user.pk, form.rules())
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
        else:
            return HttpResponse(status=204)
    return render(request, "table/rules_form.html", {"form": form, "code": room.code})
