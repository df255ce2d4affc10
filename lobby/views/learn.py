"""Learning a game: its rules and tutorial, which need no account, and its demo match."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.vary import vary_on_headers

from accounts.forms import NicknameForm
from games.core import lessons
from games.core.game import AnyGame
from games.core.lessons import LEARNER, Exercise, Lesson
from games.core.moves import Action
from games.core.text import Refused
from games.core.views import View
from games.registry import GAMES
from lobby import rooms, saved_rules
from lobby.rendering import templates


def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/rules.html", rule_book())


def rule_book() -> dict[str, Any]:
    """Return the context that lists every game with the text of its tutorial."""
    games = [
        (game, _seat_names(game), [(each, _opening_view(game, each)) for each in game.lessons])
        for game in GAMES.values()
    ]
    return {"games": games}


@vary_on_headers("HX-Request")
def lesson(request: HttpRequest, game_id: str, number: int = 1) -> HttpResponse:
    """Render a chapter. `?exercise=2&verb=play&piece=5S` answers an exercise, and
    stores nothing.
    """
    game = GAMES.get(game_id)
    if not game or number not in range(1, len(game.lessons) + 1):
        raise Http404
    chapter = game.lessons[number - 1]
    exercises = [
        _exercise(request, game, exercise, index)
        for index, exercise in enumerate(chapter.exercises, start=1)
    ]
    context = {
        "game": game,
        "lesson": chapter,
        "number": number,
        "exercises": exercises,
        "view": _opening_view(game, chapter),
        "names": _seat_names(game),
    }
    answered = next((exercise for exercise in exercises if exercise["attempt"]), None)
    if answered and request.htmx:  # type: ignore[attr-defined]
        return render(request, "lobby/attempt.html", context | answered)
    return render(request, "lobby/lesson.html", context)


@never_cache
def demo(request: HttpRequest, game_id: str) -> HttpResponse:
    game = GAMES.get(game_id)
    if not (game and game.traits.coach):
        raise Http404
    form = NicknameForm(request)
    if player := form.player():
        try:
            usual = saved_rules.starting_rules(player, game, get_language())
            return redirect(rooms.open_demo(player, game, usual))
        except Refused as refusal:
            form.add_error(None, templates.translate(refusal.text))
    return render(request, "lobby/demo.html", {"form": form, "game": game})


def submitted_action(request: HttpRequest, view: View) -> Action:
    """Return the action that a game's `exercise` form sent."""
    verb = request.GET.get("verb", "")
    # A button such as Pass means what it says, whatever is ticked.
    is_whole = view.prompt and verb in view.prompt.actions
    return " ".join([verb, *([] if is_whole else request.GET.getlist("piece"))])


def _opening_view(game: AnyGame, chapter: Lesson) -> View:
    """Return the first exercise's view, whose marks the chapter's text draws its pieces with."""
    view: View = game.view(chapter.exercises[0].position(), LEARNER)
    return view


def _seat_names(game: AnyGame) -> dict[int, str]:
    """Return the seats' names as the learner sees them, in turn order."""
    opposite = _("Partner") if game.traits.partnerships else _("Opposite seat")
    by_direction = [_("Right opponent"), opposite, _("Left opponent")]
    by_number = [_("Seat %(number)s") % {"number": seat + 1} for seat in game.traits.seats[1:]]
    others = by_direction if len(by_direction) == len(by_number) else by_number
    return dict(enumerate([_("Your seat"), *others]))


def _exercise(
    request: HttpRequest, game: AnyGame, exercise: Exercise, index: int
) -> dict[str, Any]:
    view, attempt = game.view(exercise.position(), LEARNER), None
    if request.GET.get("exercise") == str(index):
        attempt = lessons.attempt(game, exercise, submitted_action(request, view))
    return {"index": index, "task": exercise.task, "view": view, "attempt": attempt}
