"""The coach's words on a puzzle. The figures are the stored ones, so nothing is searched."""

from dataclasses import dataclass

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.puzzles import library
from games.puzzles.puzzle import Puzzle
from games.search import coach
from games.search.game import SearchGame

EXPLAINED_OPTIONS = 4


@dataclass(frozen=True)
class Solution:
    verdict: Verdict | None
    options: tuple[Advice, ...]
    """These are the best few answers and the player's own, with their reasons."""
    others: tuple[Advice, ...]
    """These are the remaining answers, with only their labels and pieces."""


def solution(game_id: str, key: str, answer: Action) -> Solution:
    """Explain a shipped puzzle. This is a job for a worker process."""
    return explain(library.load(game_id, key), answer)


def explain(puzzle: Puzzle, answer: Action) -> Solution:
    game, view = puzzle.game, puzzle.view
    assert isinstance(game, SearchGame)
    right = [action for action in puzzle.losses if puzzle.is_right(action)]
    wrong = [action for action in puzzle.losses if action not in right]
    # The best answer's reason compares it with the second, so that is the nearest wrong one.
    shown = [puzzle.best, wrong[0], *right[1:2], *wrong[1:]][:EXPLAINED_OPTIONS]
    shown = list(dict.fromkeys([*shown, answer]))
    rest = [action for action in puzzle.losses if action not in shown]
    described = game.describe(view, rest) if rest else []
    return Solution(
        coach.verdict_by(game, view, puzzle, answer),
        tuple(coach.options_by(game, view, puzzle, shown)),
        tuple(Advice(each.action, label=each.label, pieces=each.pieces) for each in described),
    )
