"""Rules and their name in an address. Nothing is stored, so a link that was sent never changes."""

from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.core.game import AnyGame
from games.core.inputs import BadInput
from games.core.switches import Switches
from games.registry import GAMES
from lobby import saved_rules
from lobby.rule_set_forms import set_name_field
from lobby.saved_rules import Choice


def game_or_404(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Http404
    return GAMES[game_id]


def sheet_path(game: AnyGame, rules: Switches, name: str = "") -> str:
    query = {"name": name} if name else None
    return reverse("rule_sheet", args=[game.id, saved_rules.encode(rules)], query=query)


def form_query(rules: Switches, name: str) -> str:
    """Return the query that fills a rules form with these rules."""
    return urlencode({"rules": saved_rules.encode(rules)} | ({"name": name} if name else {}))


def given_name(request: HttpRequest) -> str:
    """Return the name in the address, or "" if it is not one that could have been saved."""
    try:
        return str(set_name_field().clean(request.GET.get("name")))
    except ValidationError:
        return ""


def wanted_choice(request: HttpRequest, game: AnyGame) -> Choice:
    """Return the rules in the address, or else those that the visitor usually starts from."""
    player = saved_rules.signed_in(request)
    if "rules" in request.GET and request.method != "POST":
        try:
            rules = saved_rules.decode(game, request.GET["rules"])
            return saved_rules.matching(player, game, rules, given_name(request))
        except BadInput:
            messages.error(request, _("The rules in this link are damaged or cut short."))
    return saved_rules.starting_choice(player, game, get_language())
