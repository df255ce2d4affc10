"""The page that shows any rules to whoever has their link, and prints on one sheet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.forms import NicknameForm
from accounts.links import shared_link
from games.core.inputs import BadInput
from games.core.text import Refused
from lobby import rule_summary, saved_rules
from lobby.rendering import templates
from lobby.views.home import play_now
from lobby.views.rule_sets import addresses


@never_cache
def sheet(request: HttpRequest, game_id: str, rules: str) -> HttpResponse:
    """Show the rules. Posting the page's form opens a table with them."""
    game, name = addresses.game_or_404(game_id), addresses.given_name(request)
    try:
        read = saved_rules.decode(game, rules)
    except BadInput:
        return render(request, "rules/damaged.html", status=404)
    form, objection = NicknameForm(request), read.objection()
    if not objection and (player := form.player()):
        try:
            return redirect(play_now(request, player, game, read, name))
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
    context = {
        "form": form,
        "game": game,
        "name": name,
        "title": rule_summary.title(game, read),
        "objection": objection,
        "rows": rule_summary.printed_rows(game, read),
        "example": game.questionnaire.example(read),
        "charts": game.questionnaire.charts(read),
        "link": shared_link(request, addresses.sheet_path(game, read, name)),
        "query": addresses.form_query(read, name),
    }
    return render(request, "rules/sheet.html", context)
