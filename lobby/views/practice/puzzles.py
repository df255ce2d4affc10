"""The daily puzzles, and the others by theme and difficulty."""

from collections import Counter
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.forms import NicknameForm
from accounts.links import shared_link
from accounts.models import Player
from games.core.moves import Action
from games.core.text import Refused, Text
from games.core.themes import Theme
from games.core.views import Preview
from games.puzzles import library
from games.puzzles.puzzle import Difficulty, Puzzle, Why, find_move
from games.registry import GAMES
from lobby.practice import mistakes, puzzles
from lobby.rendering import stills
from lobby.reviews import runner
from lobby.views.practice import answers

FILTERS = ("theme", "difficulty")


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    today = timezone.localdate()
    context = {
        "games": puzzles.games(),
        "today": today,
        "results": puzzles.results_of_day(request.user.pk, today),
        "streak": puzzles.streak(request.user.pk, today),
    }
    if isinstance(request.user, Player):
        mistakes.collect(request.user)
        context["due_mistakes"] = mistakes.due(request.user).count()
    return render(request, "practice/index.html", context)


@never_cache
def daily(request: HttpRequest, game_id: str) -> HttpResponse:
    _require_puzzles(game_id)
    today = timezone.localdate()
    key = puzzles.key_of_day(game_id, today)
    # A page that was opened before midnight answers the puzzle that it shows.
    shown = request.POST.get("puzzle") or request.GET.get("puzzle") or key
    return _page(request, _puzzle_or_404(game_id, shown), today if shown == key else None)


@never_cache
def by_key(request: HttpRequest, game_id: str, puzzle_key: str) -> HttpResponse:
    puzzle, today = _puzzle_or_404(game_id, puzzle_key), timezone.localdate()
    is_daily = puzzle_key == puzzles.key_of_day(game_id, today)
    return _page(request, puzzle, today if is_daily else None)


@never_cache
def more(request: HttpRequest, game_id: str) -> HttpResponse:
    _require_puzzles(game_id)
    left = Counter(
        (entry.theme, entry.difficulty)
        for entry in puzzles.unanswered(request.user.pk, game_id, timezone.localdate())
    )
    shipped = {entry.theme for entry in library.entries(game_id).values()}
    themes = [theme for theme in Theme if theme in shipped]
    rows = [(theme, [(each, left[theme, each]) for each in Difficulty]) for theme in themes]
    context = {"game": GAMES[game_id], "rows": rows, "left": left.total()}
    return render(request, "practice/more.html", context)


@never_cache
def next_puzzle(request: HttpRequest, game_id: str) -> HttpResponse:
    """Redirect to a puzzle that the visitor has not answered, of any `theme` and `difficulty`."""
    _require_puzzles(game_id)
    wanted = _filters(request)
    for entry in puzzles.unanswered(request.user.pk, game_id, timezone.localdate()):
        if all(getattr(entry, name) == value for name, value in wanted.items()):
            return redirect(reverse("puzzle", args=[game_id, entry.key], query=wanted))
    messages.info(request, _("There are no more puzzles of that kind."))
    return redirect("more_puzzles", game_id)


def _page(request: HttpRequest, puzzle: Puzzle, day: date | None) -> HttpResponse:
    """Show the puzzle, name a `?selection=`, or take an answer. Only the first answer counts."""
    if "selection" in request.GET:
        return _preview(request, puzzle)
    answer, refusal = puzzles.answer_of(request.user.pk, puzzle, day), None
    if request.method == "POST" and not answer:
        try:
            answer = puzzle.read_answer(answers.posted_action(request))
        except Refused as refused:
            refusal = refused.text
    if request.method == "POST" and answer and (player := _player(request)):
        puzzles.record(player.pk, puzzle, day, answer)
        return redirect(_address(puzzle, day, _filters(request)))
    arrangement = answers.chosen_arrangement(request, puzzle.game)
    context = {
        **_table(puzzle.game_id, puzzle.key, not answer, arrangement, get_language()),
        "puzzle_key": puzzle.key,
        "theme": puzzle.theme,
        "difficulty": puzzle.difficulty,
        "day": day,
        "refusal": refusal,
        "filters": urlencode(_filters(request)),
    }
    if answer:
        context |= _solution(request, puzzle, day, answer)
    elif puzzle.is_multiple_choice:
        # The order must not follow the answers' worth.
        offered = sorted(" ".join(sorted(action.split()[1:])) for action in puzzle.losses)
        context["choices"] = list(zip("ABCD", offered, strict=False))
    return render(request, "practice/puzzle.html", context, status=400 if refusal else 200)


def _player(request: HttpRequest) -> Player | None:
    """Return the visitor, as a new guest if need be. One who is refused still sees the solution."""
    newcomer = NicknameForm(request, data=None).initial
    return NicknameForm(request, data={} if request.user.pk else newcomer).player()


@lru_cache(maxsize=64)
def _table(
    game_id: str, key: str, is_asked: bool, arrangement: str, language: str
) -> dict[str, Any]:
    """Render the position, which is the same for everyone who reads that language."""
    puzzle = library.load(game_id, key)
    game, (state, log), rules = puzzle.game, puzzle.position(), puzzle.deal["rules"]
    size = max(game.sizes(game.rules.from_json(rules)))
    seats = [{"name": "", "score": game.traits.opening_score} for seat in range(size)]
    seats[puzzle.seat] |= {"name": _("You"), "avatar": stills.OWN_AVATAR}
    still = stills.Still(game, rules, state, log, puzzle.view, seats, 1, is_asked, arrangement)
    return stills.context(still)


def _solution(
    request: HttpRequest, puzzle: Puzzle, day: date | None, answer: Action
) -> dict[str, Any]:
    votes = puzzles.others_answers(request.user.pk, puzzle)
    rights = {action for action in puzzle.losses if puzzle.is_right(action)}
    context = {
        "is_answered": True,
        "answer": answer,
        "best": puzzle.best,
        "is_right": answer in rights,
        "rights": rights,
        "worths": {action: puzzle.worth(action) for action in puzzle.losses},
        "votes": votes,
        "voters": votes.total(),
        "right_voters": sum(votes[action] for action in rights),
        "streak": puzzles.streak(request.user.pk, timezone.localdate()),
        "link": shared_link(request, _address(puzzle, day, {})),
    }
    with suppress(runner.Failed):
        context["solution"] = puzzles.solution(puzzle.game_id, puzzle.key, answer)
    return context


def _preview(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    faces = answers.selected(request)
    preview = answers.named(puzzle.game, puzzle.view, faces)
    is_offered = find_move(" ".join([puzzle.best.split()[0], *faces]), puzzle.losses)
    if preview and preview.legal and puzzle.is_multiple_choice and not is_offered:
        preview = Preview(False, Text(Why.NOT_OFFERED.value))
    return answers.preview_response(puzzle.game, faces, preview)


def _address(puzzle: Puzzle, day: date | None, filters: dict[str, str]) -> str:
    if day:
        return reverse("daily_puzzle", args=[puzzle.game_id])
    return reverse("puzzle", args=[puzzle.game_id, puzzle.key], query=filters)


def _filters(request: HttpRequest) -> dict[str, str]:
    return {name: request.GET[name] for name in FILTERS if request.GET.get(name)}


def _require_puzzles(game_id: str) -> None:
    if game_id not in GAMES or not library.entries(game_id):
        raise Http404


def _puzzle_or_404(game_id: str, key: str) -> Puzzle:
    _require_puzzles(game_id)
    if key not in library.entries(game_id):
        raise Http404
    return library.load(game_id, key)
