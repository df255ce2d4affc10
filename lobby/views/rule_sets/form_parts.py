"""The parts of the rules form that follow its answers."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from lobby import saved_rules
from lobby.rule_forms import RulesForm
from lobby.views.rule_sets.addresses import game_or_404


@never_cache
def fields(request: HttpRequest, game_id: str) -> HttpResponse:
    """Render the fields of the chosen preset or saved set, holding its values."""
    game, player = game_or_404(game_id), saved_rules.signed_in(request)
    offered = saved_rules.choices(player, game)
    chosen = next((each for each in offered if each.key == request.GET.get("preset")), offered[0])
    form = RulesForm(game, chosen.rules.to_json(), player=player, name=chosen.saved_name)
    return render(request, "rules/fields.html", {"form": form})


@never_cache
def example(request: HttpRequest, game_id: str) -> HttpResponse:
    """Render what follows from the answers. It holds no input, so it never undoes any typing."""
    form = RulesForm(game_or_404(game_id), {}, request.GET, player=saved_rules.signed_in(request))
    return render(request, "rules/update.html", {"form": form, "is_update": True})
