"""A player's saved sets of rules: listing, making, editing and deleting them."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.auth import PlayerRequest
from games.registry import GAMES
from lobby import rule_summary, saved_rules
from lobby.models import MOST_RULE_SETS, RULE_SET_NAME_LENGTH, RuleSet
from lobby.rule_set_forms import RuleSetForm
from lobby.views.rule_sets import addresses


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = saved_rules.signed_in(request)
    own = player.rule_sets.filter(game__in=GAMES) if player else RuleSet.objects.none()
    context = {
        "cards": [_card(saved) for saved in own],
        "games": [game for game in GAMES.values() if game.rules.declared()],
        "most": MOST_RULE_SETS,
        "length": RULE_SET_NAME_LENGTH,
    }
    return render(request, "rules/mine.html", context)


@never_cache
def new(request: HttpRequest, game_id: str) -> HttpResponse:
    game = addresses.game_or_404(game_id)
    initial = {"set_name": addresses.given_name(request)}
    form = RuleSetForm(request, game, addresses.wanted_choice(request, game), initial=initial)
    return _form_page(request, form)


@never_cache
@login_required
def edit(request: PlayerRequest, set_id: int) -> HttpResponse:
    saved = get_object_or_404(request.user.rule_sets, pk=set_id)
    game = addresses.game_or_404(saved.game)
    initial = {"set_name": saved.name, "is_default": saved.is_default}
    form = RuleSetForm(request, game, saved_rules.choice_of(game, saved), initial=initial)
    return _form_page(request, form, saved)


@require_POST
@login_required
def act(request: PlayerRequest, set_id: int) -> HttpResponse:
    """Delete a set, or choose whether Play now uses it. A repeated request changes nothing."""
    action = request.POST.get("do")
    if saved := request.user.rule_sets.filter(pk=set_id).first():
        if action == "delete":
            saved.delete()
        elif action in ("default on", "default off"):
            saved_rules.set_default(saved, action == "default on")
    return redirect("my_rules")


def _form_page(request: HttpRequest, form: RuleSetForm, old: RuleSet | None = None) -> HttpResponse:
    if (player := form.player()) and (saved := form.save_set(player, old.pk if old else None)):
        messages.success(request, _("“%(name)s” is saved in My rules.") % {"name": saved.name})
        return redirect("my_rules")
    return render(request, "rules/edit.html", {"form": form, "game": form.game, "saved": old})


def _card(saved: RuleSet) -> dict[str, object]:
    game = GAMES[saved.game]
    rules = game.rules.from_json(saved.rules)
    return {
        "saved": saved,
        "game": game,
        "title": rule_summary.title(game, rules),
        "changes": [row for row in rule_summary.rows(game, rules) if row.is_changed],
        "path": addresses.sheet_path(game, rules, saved.name),
    }
