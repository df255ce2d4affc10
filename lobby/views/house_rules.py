"""Changing an open room's rules: in the waiting room's sheet, or from the table's menu."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.auth import PlayerRequest
from games.core.text import Refused
from games.registry import GAMES
from lobby import saved_rules
from lobby.refusals import Why
from lobby.rendering import templates
from lobby.rule_forms import RulesForm
from lobby.table import house_rules, transactions
from lobby.views.table import room_or_404


@never_cache
@login_required
def edit(request: PlayerRequest, code: str) -> HttpResponse:
    """Show the form. After a refusal it comes back with what was typed, and the reason."""
    room, player = room_or_404(code), request.user
    game = GAMES[room.game]
    sent = request.POST if request.method == "POST" else None
    form = RulesForm(game, room.rules, sent, player=player, name=room.rules_name)
    if form.is_valid():
        rules = form.rules()
        try:
            transactions.change(room.pk, house_rules.change, player.pk, rules, form.rules_name())
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
        else:
            saved_rules.remember(player, game, rules)
            return HttpResponse(status=204)
    return render(request, "table/rules_form.html", {"form": form, "code": room.code})


@require_POST
@login_required
def switch(request: PlayerRequest, code: str) -> HttpResponse:
    """Put a preset or a saved set in force, asking first if that would end a match under way."""
    room, player = room_or_404(code), request.user
    game = GAMES[room.game]
    offered = {choice.key: choice for choice in saved_rules.choices(player, game)}
    if not (choice := offered.get(request.POST.get("to", ""))):
        messages.error(request, _("Those rules are no longer saved."))
        return redirect(room)
    wanted = choice.rules, choice.saved_name, "sure" in request.POST
    try:
        transactions.change(room.pk, house_rules.switch, player.pk, *wanted)
    except Refused as refusal:
        why = templates.translate(refusal.text)
        if refusal.reason is Why.ENDS_MATCH:
            return render(request, "rules/confirm.html", {"room": room, "to": choice, "why": why})
        messages.error(request, why)
    else:
        saved_rules.remember(player, game, choice.rules)
    return redirect(room)
