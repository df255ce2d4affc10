"""Reading what a position's page sends, for puzzles and mistakes alike."""

from django.http import HttpRequest, HttpResponse

from games.core.game import AnyGame
from games.core.moves import Action
from games.core.text import Refused
from games.core.views import Preview, View
from lobby.live.messages import MAX_FIELD
from lobby.refusals import Why
from lobby.rendering import templates


def posted_action(request: HttpRequest) -> Action:
    action = request.POST.get("action", "")
    if len(action) > MAX_FIELD:
        raise Refused(Why.TOO_LONG)
    if not action.isprintable():
        raise Refused(Why.MALFORMED)
    return " ".join(action.split())


def chosen_arrangement(request: HttpRequest, game: AnyGame) -> str:
    """Return the arrangement that the table's Sort button asks for, or "" for the default."""
    name = request.GET.get("do", "").removeprefix("arrange ")
    return name if name in game.arrangements else ""


def selected(request: HttpRequest) -> list[str]:
    text = request.GET["selection"]
    return text.split() if len(text) <= MAX_FIELD and text.isprintable() else []


def named(game: AnyGame, view: View, faces: list[str]) -> Preview | None:
    return game.preview(view, faces) if faces else None


def preview_response(game: AnyGame, faces: list[str], preview: Preview | None) -> HttpResponse:
    return HttpResponse(templates.fragment(game, "preview", {"preview": preview, "faces": faces}))
