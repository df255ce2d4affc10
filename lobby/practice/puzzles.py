"""The hall's puzzles: which is today's, which comes next, and who answered what."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache, partial

from django.db.models import Count

from games.core.game import AnyGame
from games.core.moves import Action
from games.puzzles import library, solutions
from games.puzzles.library import Entry
from games.puzzles.puzzle import Puzzle
from games.registry import GAMES
from lobby.models import PuzzleAnswer
from lobby.reviews import runner


def games() -> list[AnyGame]:
    return [game for game in GAMES.values() if library.entries(game.id)]


def key_of_day(game_id: str, day: date) -> str:
    keys = list(library.entries(game_id))
    return keys[day.toordinal() % len(keys)]


def unanswered(player_id: int | None, game_id: str, today: date) -> Iterator[Entry]:
    """Yield yesterday's puzzle and then older ones, so that those of the coming days come last."""
    entries, done = list(library.entries(game_id).values()), answered_keys(player_id, game_id)
    for days_ago in range(1, len(entries)):
        entry = entries[(today.toordinal() - days_ago) % len(entries)]
        if entry.key not in done:
            yield entry


def answered_keys(player_id: int | None, game_id: str) -> set[str]:
    rows = PuzzleAnswer.objects.filter(player=player_id or 0, game=game_id)
    return set(rows.values_list("puzzle", flat=True))


def answer_of(player_id: int | None, puzzle: Puzzle, day: date | None) -> Action | None:
    """Return the player's answer on that day, or with None their latest."""
    rows = PuzzleAnswer.objects.filter(player=player_id or 0, game=puzzle.game_id)
    rows = rows.filter(puzzle=puzzle.key, **({"day": day} if day else {}))
    return rows.order_by("pk").values_list("action", flat=True).last() if player_id else None


def record(player_id: int, puzzle: Puzzle, day: date | None, action: Action) -> None:
    """Store an answer, unless the player has given one."""
    if not answer_of(player_id, puzzle, day):
        answer = PuzzleAnswer(player_id=player_id, game=puzzle.game_id, puzzle=puzzle.key, day=day)
        answer.action, answer.is_right = action, puzzle.is_right(action)
        PuzzleAnswer.objects.bulk_create([answer], ignore_conflicts=True)


def others_answers(player_id: int | None, puzzle: Puzzle) -> Counter[Action]:
    rows = PuzzleAnswer.objects.filter(game=puzzle.game_id, puzzle=puzzle.key)
    by_action = rows.exclude(player=player_id or 0).values_list("action")
    return Counter(dict(by_action.annotate(Count("player", distinct=True))))


def results_of_day(player_id: int | None, day: date) -> dict[str, bool]:
    """Return, for each game whose puzzle the player answered that day, whether they were right."""
    rows = PuzzleAnswer.objects.filter(player=player_id or 0, day=day)
    return dict(rows.values_list("game", "is_right"))


def streak(player_id: int | None, today: date) -> int:
    """Count the days in a row with an answered daily puzzle, up to today or else yesterday."""
    rows = PuzzleAnswer.objects.filter(player=player_id or 0, day__lte=today)
    days = set(rows.values_list("day", flat=True))
    latest, count = today if today in days else today - timedelta(days=1), 0
    while latest - timedelta(days=count) in days:
        count += 1
    return count


@lru_cache(maxsize=256)
def solution(game_id: str, key: str, answer: Action) -> solutions.Solution:
    """Return the coach's words on an answer, from a worker. It may raise `runner.Failed`."""
    return runner.run_job(partial(solutions.solution, game_id, key, answer))
