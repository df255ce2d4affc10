"""The coach's words on a puzzle. The figures are the stored ones, so nothing is searched."""

from dataclasses import dataclass, replace

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.puzzles import library
from games.puzzles.puzzle import Puzzle
from games.search import coach
from games.search.facts import Framing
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
    wrong = [action for action in puzzle.losses if not puzzle.is_right(action)]
    # The best answer's first reason compares it with the second, so that must be a wrong one.
    rival = answer if answer in wrong else wrong[0]
    shown = list(dict.fromkeys([puzzle.best, rival, answer, *puzzle.losses]))[:EXPLAINED_OPTIONS]
    rest = [action for action in puzzle.losses if action not in shown]
    described = game.describe(view, rest) if rest else []
    best, *others = coach.options_by(game, view, puzzle, shown)
    # Each other option ends on its loss, which the page shows as a figure instead.
    options = (best, *(replace(each, reasons=each.reasons[:-1]) for each in others))
    if verdict := coach.verdict_by(game, view, puzzle, answer):
        said = {reason for option in (best, *others) for reason in option.reasons}
        verdict = replace(verdict, reasons=_unsaid(verdict, said))
    return Solution(
        verdict,
        options,
        tuple(Advice(each.action, label=each.label, pieces=each.pieces) for each in described),
    )


def _unsaid(verdict: Verdict, said: set[Text]) -> tuple[Text, ...]:
    """Return what a verdict adds to the reasons of the options that are listed under it."""
    # The expert's praise of a right answer would compare it with a move that is not shown.
    if verdict.agrees:
        return ()
    quoted = [each for each in verdict.reasons if each.message == Framing.MY_WAY.value]
    if quoted:
        # The sentences before a quotation describe the player's move, as its own option does.
        return tuple(each for each in quoted if dict(each.params)["reason"] not in said)
    return tuple(each for each in verdict.reasons if each not in said)
