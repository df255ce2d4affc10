"""Checking the shipped puzzles: against a deeper search, and their words against the checker."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from games.core.bot import Budget
from games.core.moves import Action
from games.puzzles import library, solutions, vetting
from games.puzzles.puzzle import Puzzle, find_move
from games.registry import GAMES
from games.search.analysis import Analysis
from games.search.game import SearchGame
from tools.coach_check import checking, scenes, search

SEED = 2026
SAMPLED = 100
DEEPER = Budget(seconds=10 * (vetting.BUDGET.seconds or 0))
DEEPER_BATCHES = 10


def agreement() -> None:
    """Search a sample of each game's puzzles with ten times the budget and a new seed."""
    for game_id in filter(library.entries, GAMES):
        keys = Random(SEED).sample(list(library.entries(game_id)), SAMPLED)
        puzzles = (library.load(game_id, key) for key in keys)
        differing = [puzzle.key for puzzle in puzzles if not _agrees(puzzle)]
        print(f"{game_id}: {SAMPLED - len(differing)} of {SAMPLED} agree", *differing, flush=True)


def _agrees(puzzle: Puzzle) -> bool:
    game = puzzle.game
    assert isinstance(game, SearchGame)
    default = game.master.analyse(puzzle.view, DEEPER)
    assert default
    # Every answer takes part, in larger batches, and a wrong one starts with the benefit of doubt.
    playouts = default.playouts
    playouts.candidates = sorted(puzzle.losses, key=puzzle.is_right)
    playouts.batch_size *= DEEPER_BATCHES
    budget = max(default.budget, 2 * playouts.batch_size * len(puzzle.losses))
    best = find_move(Analysis(playouts, budget, SEED).best, puzzle.losses)
    return best is not None and puzzle.is_right(best)


def explanations() -> None:
    for game_id in filter(library.entries, GAMES):
        puzzles = (library.load(game_id, key) for key in library.entries(game_id))
        faults = [fault for puzzle in puzzles for fault in explanation_faults(puzzle)]
        count = len(library.entries(game_id))
        print(f"{game_id}: {len(faults)} faults in {count} puzzles", *faults[:10], sep="\n  ")


def explanation_faults(puzzle: Puzzle) -> Iterator[str]:
    """Check what is said after the best answer, the intermediate's and one at random."""
    game, state = puzzle.game, puzzle.position()[0]
    scene, checks = scenes.Scene(game, state, puzzle.view), checking.checks_of(game)
    mistake = puzzle.read_answer(game.bot("intermediate").choose(puzzle.view) or "")
    answers: list[Action] = [puzzle.best, mistake, Random(puzzle.key).choice(list(puzzle.losses))]
    for answer in dict.fromkeys(answers):
        solution = solutions.explain(puzzle, answer)
        said = list(scenes.advice_sentences(scene, solution.options))
        if verdict := solution.verdict:
            about = replace(scene, action=answer, rival=puzzle.best, options=solution.options)
            said += [(replace(about, is_verdict=True), t) for t in (verdict.text, *verdict.reasons)]
        for part, text in (part for whole in said for part in checking.parts(*whole)):
            if fault := checking.fault_of(part, text, {**checks, **search.CHECKS}):
                yield f"{puzzle.key} {answer}: {fault}: {text}"
